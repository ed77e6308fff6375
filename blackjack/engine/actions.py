"""What players do in a game, and what follows by itself."""

from dataclasses import replace
from random import Random

from blackjack.engine import duel, play
from blackjack.engine.game import Coaching, Game, NotYours
from blackjack.engine.position import Decision
from blackjack.engine.rules import Move
from blackjack.engine.table import Event, Kind
from blackjack.engine.view import position_of


def bet(game: Game, owner: str, amount: int, rng: Random) -> Game:
    name = acting_seat(game, owner)
    game = game.with_player(name, replace(game.players[name], rounds_missed=0))
    table = play.bet(replace(game.table, news=()), name, amount)
    return carry_on(replace(game, table=table), rng)


def move(game: Game, owner: str, move: Move, rng: Random) -> Game:
    acting_seat(game, owner)
    game = replace(game, table=replace(game.table, news=()))
    if not game.table.rules.betting:
        return replace(game, table=duel.play(game.table, move), tied=None)
    return carry_on(_decide(game, move, rng), rng)


def set_coaching(game: Game, owner: str, name: str | None, coaching: Coaching) -> Game:
    name = own_seat(game, owner, name)
    return game.with_player(name, replace(game.players[name], coaching=coaching))


def time_out(game: Game, rng: Random) -> Game:
    """The clock has run out: deal to those who have bet, or stand the hand in play."""
    turn = game.table.turn
    news = (Event(Kind.TIMEOUT, turn.seat if turn else None),)
    game = replace(game, table=replace(game.table, news=news))
    return carry_on(_force_move(game, rng) if turn else _deal(game, rng), rng)


def own_seat(game: Game, owner: str, name: str | None = None) -> str:
    """The seat called `name`, or else the first, provided that `owner` plays it."""
    names = game.seats_of(owner)
    if not names:
        raise NotYours("You are watching this table. Take a seat to play.")
    if name and name not in names:
        raise NotYours("That is another player's seat.")
    return name or names[0]


def acting_seat(game: Game, owner: str) -> str:
    """The seat that `owner` may act for, or a refusal that says why there is none."""
    if name := game.seat_to_act(owner):
        return name
    own = own_seat(game, owner)
    if game.table.turn:
        raise NotYours(f"It is {game.table.turn.seat}'s turn, not yours.")
    if game.table.seat(own).is_out:
        raise NotYours("You are out of points, and watching until the rematch.")
    raise NotYours("Your bet is in. The deal waits for the others.")


def carry_on(game: Game, rng: Random) -> Game:
    """Deal once nobody is awaited, and stand the hands of anyone who has left."""
    if not game.awaited() and any(seat.bet for seat in game.table.seats):
        game = _deal(game, rng)
    while game.table.turn and game.players[game.table.turn.seat].leaving:
        game = _force_move(game, rng)
    return game


def _deal(game: Game, rng: Random) -> Game:
    for name in game.yet_to_bet():
        player = game.players[name]
        game = game.with_player(name, replace(player, rounds_missed=player.rounds_missed + 1))
    return replace(game, table=play.deal(game.table, rng), decisions=())


def _force_move(game: Game, rng: Random) -> Game:
    assert game.table.turn
    return _decide(game, Move.DECLINE if game.table.turn.insuring else Move.STAND, rng, forced=True)


def _decide(game: Game, move: Move, rng: Random, forced: bool = False) -> Game:
    table = play.play(game.table, move, rng)
    assert game.table.turn
    seat = game.table.seat(game.table.turn.seat)
    decision = Decision(seat.name, seat.last_bet, position_of(game.table), move, forced)
    return replace(game, table=table, decisions=(*game.decisions, decision))

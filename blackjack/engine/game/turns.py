"""Bets and moves: a player's own, and those made for one who is gone."""

from random import Random

from msgspec.structs import replace

from blackjack.engine.game import hosting, match
from blackjack.engine.game.state import Game, Sender
from blackjack.engine.rules import Move
from blackjack.engine.table import betting
from blackjack.engine.table.flows import flow_of
from blackjack.engine.table.position import Decision
from blackjack.engine.table.state import EventType
from blackjack.engine.table.view import position_of


def bet(game: Game, sender: Sender, amount: int) -> Game:
    """The host's first bet also starts a match."""
    seat = _acting_seat(game, sender.person)
    game = replace(game, table=betting.bet(game.table, seat, amount))
    return hosting.close_lobby(game, sender) if seat == game.host else game


def play(game: Game, sender: Sender, move: Move) -> Game:
    _acting_seat(game, sender.person)
    return _decide(game, move, sender.rng)


def time_out(game: Game, rng: Random) -> Game:
    """Deal to those who have bet, or stand the hand in play."""
    if not (turn := game.table.turn):
        return _deal(game.with_event(EventType.TIMEOUT), rng)
    return _force_move(_missed(game.with_event(EventType.TIMEOUT, turn.seat), turn.seat), rng)


def stand_all(game: Game, sender: Sender) -> Game:
    while game.table.turn:
        game = _force_move(game, sender.rng)
    return game


def run_until_a_choice(game: Game, rng: Random) -> Game:
    """Deal once nobody is awaited, and stand the hands of anyone who has left or gone."""
    if game.is_held:
        return game
    if not game.awaited() and any(seat.bet for seat in game.table.seats):
        game = _deal(game, rng)
    while game.table.turn and not game.players[game.table.turn.seat].is_waited_for:
        game = _force_move(game, rng)
    return game


def _missed(game: Game, seat: int) -> Game:
    return game.with_player(seat, clocks_missed=game.players[seat].clocks_missed + 1)


def _acting_seat(game: Game, person: str) -> int:
    seat = game.seat_to_act(person)
    if seat is None:
        raise game.why_not(person)
    return seat


def _deal(game: Game, rng: Random) -> Game:
    for seat in game.yet_to_bet():
        game = _missed(game, seat)
    for seat, player in game.people.items():
        is_late = player.is_late and not game.table.seat(seat).bet
        game = game.with_player(seat, score=match.score_of(game, seat), is_late=is_late)
    return replace(game, table=betting.deal(game.table, rng), decisions=())


def _force_move(game: Game, rng: Random) -> Game:
    assert game.table.turn
    return _decide(game, Move.DECLINE if game.table.turn.insuring else Move.STAND, rng, forced=True)


def _decide(game: Game, move: Move, rng: Random, forced: bool = False) -> Game:
    before = game.table
    game = replace(game, table=flow_of(before.rules).play(before, move, rng), tied=None)
    if before.turn and (position := position_of(before)):
        seat = before.seat(before.turn.seat)
        decision = Decision(seat.id, seat.last_bet, position, move, forced)
        return replace(game, decisions=(*game.decisions, decision))
    return game

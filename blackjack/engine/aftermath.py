"""What follows any change to a game: the round's record, freed seats, a tie's deal, the clock."""

from dataclasses import replace
from random import Random

from blackjack.engine import duel
from blackjack.engine.game import Game
from blackjack.engine.record import Round
from blackjack.engine.seating import free_seats


def conclude(before: Game, game: Game, now: float, rng: Random) -> tuple[Game, Round | None]:
    """The game to store, and the round that the change finished, if it finished one."""
    finished = None
    if game.table.is_settled and _stage(game) != _stage(before):
        finished = Round.of(game.table, game.decisions)
        game = free_seats(game)
        if not game.table.rules.betting and not duel.verdict(game.table):
            game = replace(game, table=duel.deal_again(game.table, rng), tied=finished)
    return _with_clock(before, game, now), finished


def _with_clock(before: Game, game: Game, now: float) -> Game:
    """The clock starts at the first bet, and afresh for each decision."""
    if not game.room:
        return game
    deadline = game.room.deadline
    if not game.table.turn and not any(seat.bet for seat in game.table.seats):
        deadline = None
    elif deadline is None or _stage(game) != _stage(before):
        deadline = now + game.room.timer
    return replace(game, room=replace(game.room, deadline=deadline))


def _stage(game: Game) -> tuple[int, int]:
    """Changes with every deal and move, and not with bets, arrivals or departures."""
    return game.table.deals, len(game.table.moves)

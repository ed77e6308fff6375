"""Every change to a game is a command, and comes through `apply`.

A command is a function, such as `turns.play`, with all but its first two arguments filled in.
"""

from collections.abc import Callable
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from blackjack.engine.game import claims, clock, hearing, hosting, match, seating, turns
from blackjack.engine.game.state import Game, Sender
from blackjack.engine.table.flows import flow_of
from blackjack.engine.table.record import Round
from blackjack.engine.table.shoe import retire_if_due

Command = Callable[[Game, Sender], Game]


class Applied(Struct, frozen=True):
    game: Game
    finished: Round | None = None


def apply(before: Game, command: Command, sender: Sender) -> Applied:
    """Carry out the command and all that follows from it, or raise Refused.

    One with nothing to do returns `before` itself.
    """
    game, finished = command(before, sender), None
    if game is before:
        return Applied(before)
    game = hearing.mark_heard(game, sender, before.table.last_event)
    game = clock.mark_active(game, sender.person)
    game = hosting.end_abandoned_pause(game)
    game = turns.run_until_a_choice(game, sender.rng)
    if game.table.is_settled and game.stage != before.stage:
        finished = Round.of(game.table, game.decisions)
        game = _after_round(game, finished, sender.rng)
    game = claims.grant_if_deserted(game, sender)
    game = match.close_if_decided(game)
    game = hosting.announce_new_host(before, game)
    game = replace(game, table=retire_if_due(game.table, sender.rng))
    game = clock.reset_deadline(before, game, sender.now)
    game = clock.reset_patience(before, game, sender.now)
    return Applied(hearing.trim_log(game), finished)


def _after_round(game: Game, finished: Round, rng: Random) -> Game:
    game = match.count_round(game, finished)
    game = match.level_latecomers(seating.free_seats(game))
    table = flow_of(game.table.rules).after_round(game.table, rng)
    return replace(game, table=table, tied=None if table.is_settled else finished)

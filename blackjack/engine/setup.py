"""Starting a game."""

from dataclasses import dataclass, replace
from decimal import Decimal
from random import Random

from blackjack.engine import duel
from blackjack.engine.cards import Card
from blackjack.engine.game import Coaching, Game, Player, Room
from blackjack.engine.rules import CLASSIC, STARTING_POINTS, Rules
from blackjack.engine.shoe import stacked
from blackjack.engine.table import Seat, Table


@dataclass(frozen=True)
class Setup:
    rules: Rules = CLASSIC
    names: tuple[str, ...] = ("Player",)
    points: int = STARTING_POINTS
    coaching: Coaching = Coaching.AFTER
    cards: tuple[Card | None, ...] = ()
    seen: tuple[Card, ...] = ()
    shuffles: bool = True
    seed: int | None = None
    timer: int | None = None  # set for a shared table


def start(setup: Setup, game_id: str, owner: str, rng: Random) -> Game:
    return Game(
        id=game_id,
        table=_first_table(setup, rng),
        players={name: Player(owner, setup.coaching) for name in setup.names},
        starting_points=setup.points,
        room=Room(setup.timer, setup.coaching) if setup.timer else None,
    )


def start_again(game: Game, game_id: str, rng: Random) -> Game:
    """A fresh game with the same rules and players, on a random shoe."""
    setup = Setup(game.table.rules, tuple(game.players), game.starting_points)
    room = game.room and replace(game.room, deadline=None, departed={})
    return Game(game_id, _first_table(setup, rng), game.players, game.starting_points, room)


def _first_table(setup: Setup, rng: Random) -> Table:
    if setup.rules.betting:
        seats = tuple(Seat(name, Decimal(setup.points)) for name in setup.names)
        table = Table(setup.rules, seats, setup.rules.full_shoe().shuffled(rng))
    else:
        table = duel.new_table(setup.names[0], rng, setup.shuffles, setup.seed)
    if setup.cards or setup.seen:
        table = stacked(table, setup.cards, setup.seen, rng)
    return table if setup.rules.betting else duel.deal(table)

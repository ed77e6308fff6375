"""A table and the people at it. Private and shared games differ only in `room`."""

from dataclasses import dataclass, field, replace
from decimal import Decimal
from enum import StrEnum

from blackjack.engine.position import Decision
from blackjack.engine.record import Round
from blackjack.engine.rules import STARTING_POINTS, Refused
from blackjack.engine.table import Table

ROUNDS_UNTIL_AWAY = 3


class NotYours(Refused):
    """The move is someone else's to make."""


class Coaching(StrEnum):
    OFF = "off"
    AFTER = "after"
    ALWAYS = "always"


@dataclass(frozen=True)
class Player:
    owner: str  # the browser that plays this seat
    coaching: Coaching = Coaching.AFTER
    rounds_missed: int = 0
    leaving: bool = False  # gone, with a hand still to be settled

    @property
    def is_away(self) -> bool:
        return self.rounds_missed >= ROUNDS_UNTIL_AWAY


@dataclass(frozen=True)
class Room:
    timer: int
    coaching: Coaching  # what newcomers start with
    deadline: float | None = None
    departed: dict[str, Decimal] = field(default_factory=dict)  # points by owner, for a return


@dataclass(frozen=True)
class Game:
    id: str
    table: Table
    players: dict[str, Player]  # by seat name, longest seated first
    starting_points: int = STARTING_POINTS
    room: Room | None = None
    decisions: tuple[Decision, ...] = ()  # of the round on the felt
    tied: Round | None = None  # the Duel game that this one follows
    replay: str | None = None  # the link of the last finished round

    def seats_of(self, owner: str) -> list[str]:
        return [name for name, p in self.players.items() if p.owner == owner and not p.leaving]

    def yet_to_bet(self) -> list[str]:
        if self.table.turn:
            return []
        return [seat.name for seat in self.table.seats if not seat.bet and not seat.is_out]

    def awaited(self) -> list[str]:
        """Those whose bets the deal waits for."""
        return [name for name in self.yet_to_bet() if not self.players[name].is_away]

    def seat_to_act(self, owner: str) -> str | None:
        """The seat for which `owner` can bet or move right now."""
        able = [self.table.turn.seat] if self.table.turn else self.yet_to_bet()
        return next((name for name in self.seats_of(owner) if name in able), None)

    def turn_number(self, owner: str) -> str:
        """Names the choice facing `owner`, so that a form can be used only once.

        It never repeats, and nothing that another player does while betting changes it.
        """
        table, names = self.table, self.seats_of(owner)
        bets = sum(bool(seat.bet) for seat in table.seats if seat.name in names)
        moves = sum(event.seat in names for event in table.moves)
        return f"{self.id}.{table.deals}.{table.mode}.{bets}.{moves}"

    def with_player(self, name: str, player: Player) -> "Game":
        return replace(self, players=self.players | {name: player})

"""One step of a replay, and the plot of a history."""

import shlex

from markupsafe import Markup
from msgspec import Struct
from msgspec.structs import replace

from blackjack.engine.sealing import Sealed
from blackjack.engine.table.record import Round
from blackjack.engine.table.view import TableView, view_table
from blackjack.history.service import Proof
from blackjack.table.motion import Motion
from blackjack.table.results import result_lines

RULES_OF_DEALING = (
    *("decks", "has_bets", "has_blackjack", "has_hole_card"),
    *("hits_soft_17", "both_bust_push", "splits_in_turn"),
)


class ReplayPage(Struct, frozen=True):
    link: str
    round: Round  # without its shoes' secrets, which only a retired shoe's proof may have
    step: int
    table: TableView
    result: str
    proofs: list[Proof]
    motion: Motion = Motion()

    @property
    def facts(self) -> dict[str, object]:
        """All that static/history/redeal.js needs to deal the round again."""
        places = {seat.id: place for place, seat in enumerate(self.round.seats)}
        return {
            "rules": {name: getattr(self.round.rules, name) for name in RULES_OF_DEALING},
            "seats": len(places),
            "moves": [
                (places.get(one.seat or 0), one.hand, one.move) for one in self.round.actions
            ],
        }

    def command(self, shoe: Sealed) -> str:
        options = ["--secret", shoe.secret, "--decks", str(self.round.rules.decks)]
        return shlex.join(
            ["blackjack", "verify", *options, *(["--phrase", shoe.phrase] if shoe.phrase else [])]
        )


def replay_page(link: str, facts: Round, proofs: list[Proof], step: int | None) -> ReplayPage:
    positions = facts.positions()
    last = len(positions) - 1
    step = last if step is None else min(max(step, 0), last)
    result = Markup(" ").join(result_lines(view_table(positions[last]), None))
    return ReplayPage(
        link, replace(facts, sealed=()), step, view_table(positions[step]), result, proofs
    )


class Plot(Struct, frozen=True):
    """Points won and expected, as coordinates on a square of 100 by 100."""

    won: str
    expected: str
    zero: float
    highest: float
    lowest: float


def plot_of(course: list[tuple[int, float, float]]) -> Plot:
    rounds, won, expected = zip(*course, strict=True)
    highest: float = max(won + expected)
    lowest: float = min(won + expected)

    def y(points: float) -> float:
        return round(100 * (highest - points) / (highest - lowest or 1), 1)

    def line(values: tuple[float, ...]) -> str:
        marks = zip(rounds, values, strict=True)
        return " ".join(f"{100 * played / rounds[-1]:.1f},{y(points)}" for played, points in marks)

    return Plot(line(won), line(expected), y(0), highest, lowest)

"""The odds of a position, and the strategy chart, perhaps beside another."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from blackjack.coach.advice import advise
from blackjack.coach.chart import Cell, Chart, Row
from blackjack.coach.indices import IndexPlay
from blackjack.coach.odds import opening_position
from blackjack.coach.thumbs import Thumb, thumb_for, thumbs_of
from blackjack.coach.working import working_of
from blackjack.engine.cards import Hand, Rank
from blackjack.engine.counts import System
from blackjack.engine.rules import INSURANCE_MOVES, Move, Rules
from blackjack.engine.table.position import Category
from blackjack.web.addresses import url_with_rules
from blackjack.web.inputs.cards import TypedPosition


def odds_page(rules: Rules, typed: TypedPosition) -> dict[str, object]:
    hand, up, seen, is_total = typed
    position = opening_position(rules, hand, up, seen)
    can_insure = rules.can_insure and up.rank is Rank.ACE and len(hand) == 2
    cards = {"hand": hand.codes, "up": up.code, "seen": Hand(seen).codes or None}
    table = url_with_rules("reference.try_position", rules, **cards)
    return {
        "position": position,
        "is_total": is_total,
        "advice": advise(rules, position),
        "working": working_of(rules, position),
        "insurance": advise(rules, replace(position, moves=INSURANCE_MOVES))
        if can_insure
        else None,
        "table": table if len(position.moves) > 1 else None,  # where to play it
    }


class Mark(NamedTuple):
    move: Move
    fallback: Move | None = None


class DrawnCell(NamedTuple):
    cell: Cell
    play: Mark
    theirs: Mark | None  # the other chart's, if it differs
    rule: int  # its place among the rules of thumb, where the last is to hit


class StrategyPage(Struct, frozen=True, dict=True):
    rules: Rules
    chart: Chart
    compared: Rules | None = None
    other: Chart | None = None  # with nothing compared, a casino's beside one of our own games
    system: System | None = None
    index_plays: Sequence[IndexPlay] = ()

    @cached_property
    def sections(self) -> dict[Category, dict[Row, list[DrawnCell]]]:
        sections: dict[Category, dict[Row, list[DrawnCell]]] = {}
        for row, cells in self.chart.rows.items():
            drawn = [self._drawn(cell, place) for place, cell in enumerate(cells)]
            sections.setdefault(row.category, {})[row] = drawn
        return sections

    @property
    def differences(self) -> int:
        rows = (cells for section in self.sections.values() for cells in section.values())
        return sum(bool(drawn.theirs) for cells in rows for drawn in cells)

    @property
    def legend(self) -> list[Mark]:
        charts = [self.chart, *([self.other] if self.other and self.compared else [])]
        plays = {Mark(cell.best, cell.fallback) for chart in charts for cell in chart.cells}
        return sorted(plays, key=lambda play: (list(Move).index(play.move), play.fallback or ""))

    @cached_property
    def thumbs(self) -> list[Thumb]:
        return thumbs_of(self.chart)

    def _drawn(self, cell: Cell, place: int) -> DrawnCell:
        play = theirs = Mark(cell.best, cell.fallback)
        if self.other:
            other = self.other.rows[cell.row][place]
            theirs = Mark(other.best, other.fallback) if self.compared else Mark(other.best)
        rule = [*self.thumbs, None].index(thumb_for(self.thumbs, cell, cell.best))
        return DrawnCell(cell, play, None if theirs == play else theirs, rule)

"""A person's statistics. Their older rounds' sums are kept, so a page adds up only the rest."""

from collections import defaultdict
from contextlib import suppress
from decimal import Decimal
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from blackjack.coach.counter import curve_of
from blackjack.coach.luck import Run
from blackjack.engine.counts import SYSTEMS
from blackjack.engine.presets import rules_for
from blackjack.engine.table.position import Category
from blackjack.history.store import History
from blackjack.storage.database import Database, Rows
from blackjack.storage.documents import Document
from blackjack.storage.people import Caller
from blackjack.storage.progress import Topic
from blackjack.storage.versioned import Conflict
from blackjack.web.charts import EDGES_VERSION, Charts

# Rounds that are always added up afresh. Those before them have long been committed.
LATEST = 300


class Totals(Struct, frozen=True):
    """One player's counted rounds, summed."""

    name: str
    latest: int = 0  # the id of their latest round, counted or not
    wins: int = 0
    losses: int = 0
    decisions: dict[Category, int] = {}
    played_best: dict[Category, int] = {}
    run: Run = Run()

    @property
    def rounds(self) -> int:
        return self.run.rounds

    @property
    def gain(self) -> Decimal:
        return Decimal(f"{self.run.gain:.1f}")


class Ledger(Struct, frozen=True):
    coach: str = EDGES_VERSION  # whose edges were summed
    up_to: int = 0  # a round's id
    plays: int = 0
    players: tuple[Totals, ...] = ()


# It can always be summed again from the rounds, so linking a device simply drops it.
LEDGER = Topic(Document("ledger", Ledger), Ledger(), lambda own, _: own)


def hand_over(database: Database, person: str, to: str) -> None:
    LEDGER.forget(database, [person, to])


def totals_of(caller: Caller, charts: Charts) -> list[Totals]:
    """One for each name played under, the most recent first."""
    history, (stored, ledger) = History(caller), LEDGER.load(caller.database, caller.person)
    ledger = ledger if ledger.coach == EDGES_VERSION else Ledger()
    rows = history.plays_after(ledger.up_to)
    if len(rows) > 2 * LATEST:
        older = [row for row in rows if row.round < rows[-LATEST].round]
        ledger, rows = _added(ledger, older, charts), rows[len(older) :]
        with suppress(Conflict), caller.writing():
            # The count differs if any were deleted, or brought by a link, since they were read.
            if history.count_up_to(ledger.up_to) == ledger.plays:
                stored.save(ledger)
    return sorted(_added(ledger, rows, charts).players, key=lambda one: (-one.latest, one.name))


def _added(ledger: Ledger, rows: Rows, charts: Charts) -> Ledger:
    players, by_name = {one.name: one for one in ledger.players}, defaultdict(list)
    for row in rows:
        by_name[row.name].append(row)
    for name, played in by_name.items():
        was, counted = players.get(name, Totals(name)), [row for row in played if row.counted]
        columns = dict(zip(played[0]._fields, zip(*counted, strict=True), strict=False))
        decisions, best = (
            {one: sums.get(one, 0) + sum(columns.get(f"{one}_{what}", ())) for one in Category}
            for what, sums in (("decisions", was.decisions), ("best", was.played_best))
        )
        players[name] = Totals(
            name,
            latest=played[-1].round,
            wins=was.wins + sum(gain > 0 for gain in columns.get("gain_tenths", ())),
            losses=was.losses + sum(gain < 0 for gain in columns.get("gain_tenths", ())),
            decisions=decisions,
            played_best=best,
            run=was.run.extended(_parts(counted, charts)),
        )
    up_to = rows[-1].round if rows else ledger.up_to
    return replace(
        ledger, up_to=up_to, plays=ledger.plays + len(rows), players=(*players.values(),)
    )


def _parts(rows: list[Any], charts: Charts) -> list[tuple[float, float, float, float]]:
    """Each round's gain, edge, betting and cost of mistakes, in points."""
    edges = {key: charts.edge(key) for key in {row.rules for row in rows}}
    curves = {
        (key, system): charts.of(curve_of, rules_for(key), SYSTEMS[system])
        for key, system in {(row.rules, row.system) for row in rows}
        if system
    }

    def parts(row: Any) -> tuple[float, float, float, float]:
        edge = row.bet * edges[row.rules]
        curve = curves.get((row.rules, row.system))
        betting = row.bet * float(curve.gain_at(row.richness)) if curve else 0
        return row.gain_tenths / 10, edge, betting, row.cost

    return list(map(parts, rows))

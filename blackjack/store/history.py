"""Reading and deleting a browser's history."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from decimal import Decimal
from itertools import groupby

from sqlalchemy import ColumnElement, Connection, delete, exists, func, select

from blackjack.engine.position import Category
from blackjack.engine.record import Round
from blackjack.engine.table import Seat
from blackjack.store import documents
from blackjack.store.database import Database
from blackjack.store.schema import mistakes, plays, rounds

BATCH = 500

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Entry:
    id: int
    link: str
    finished: datetime
    round: Round
    seats: tuple[Seat, ...]  # those that this browser played


@dataclass(frozen=True)
class Tally:
    """One player's counted rounds, summed."""

    name: str
    rounds: int
    wins: int
    losses: int
    gain: Decimal
    decisions: dict[Category, int]
    played_best: dict[Category, int]


def find_round(database: Database, link: str) -> Round | None:
    rows = database.read(select(rounds.c.document).where(rounds.c.link == link))
    return documents.decode(rows[0].document, Round) if rows else None


def forget(connection: Connection, owners: Sequence[str]) -> None:
    """Delete these histories. A shared round stays while anyone else has it in theirs."""
    connection.execute(delete(mistakes).where(mistakes.c.owner.in_(owners)))
    theirs = delete(plays).where(plays.c.owner.in_(owners)).returning(plays.c.round)
    ids = connection.execute(theirs).scalars().all()
    unclaimed = delete(rounds).where(~exists().where(plays.c.round == rounds.c.id))
    for start in range(0, len(ids), BATCH):
        connection.execute(unclaimed.where(rounds.c.id.in_(ids[start : start + BATCH])))


class History:
    def __init__(self, database: Database, owner: str) -> None:
        self.database = database
        self.owner = owner
        self.is_mine = plays.c.owner == owner

    def entries(
        self, limit: int, before: int | None = None, name: str | None = None
    ) -> list[Entry]:
        """Newest first, from just before the entry with that id."""
        mine = [self.is_mine, *([plays.c.name == name] if name else [])]
        older = [plays.c.round < before] if before else []
        page = select(plays.c.round).where(*mine, *older).distinct().order_by(plays.c.round.desc())
        query = select(rounds, plays.c.name).join(plays)
        query = query.where(*mine, plays.c.round.in_(page.limit(limit).correlate(None)))
        rows = self.database.read(query.order_by(plays.c.round.desc()))
        entries = []
        for (id_, link, finished, document), seats in groupby(rows, lambda row: row[:4]):
            try:
                facts = documents.decode(document, Round)
            except documents.Unreadable as error:
                log.error("Round %s can't be read, and is left out: %s", id_, error)
                continue
            names = {row.name for row in seats}
            played = tuple(seat for seat in facts.seats if seat.name in names)
            entries.append(Entry(id_, link, datetime.fromtimestamp(finished, UTC), facts, played))
        return entries

    def all_entries(self) -> Iterator[Entry]:
        before = None
        while batch := self.entries(BATCH, before):
            yield from batch
            before = batch[-1].id

    def tallies(self) -> list[Tally]:
        """One for each name played under, the most recent first."""

        def count(condition: ColumnElement[bool]) -> ColumnElement[int]:
            return func.count().filter(condition)

        counts = [f"{category}_{of}" for category in Category for of in ("decisions", "best")]
        query = select(
            plays.c.name,
            func.count().label("rounds"),
            count(plays.c.gain_tenths > 0).label("wins"),
            count(plays.c.gain_tenths < 0).label("losses"),
            *(func.sum(plays.c[name]).label(name) for name in ("gain_tenths", *counts)),
        )
        query = query.where(self.is_mine, plays.c.counted).group_by(plays.c.name)
        return [
            Tally(
                row.name,
                row.rounds,
                row.wins,
                row.losses,
                Decimal(row.gain_tenths) / 10,
                {category: getattr(row, f"{category}_decisions") for category in Category},
                {category: getattr(row, f"{category}_best") for category in Category},
            )
            for row in self.database.read(
                query.order_by(func.max(plays.c.round).desc(), plays.c.name)
            )
        ]

    def results(self, name: str) -> list[tuple[float, float, float]]:
        """Each counted round's gain, edge and cost of mistakes, in points, oldest first."""
        query = select(plays.c.gain_tenths, plays.c.edge, plays.c.cost).order_by(plays.c.round)
        rows = self.database.read(query.where(self.is_mine, plays.c.counted, plays.c.name == name))
        return [(tenths / 10, edge, cost) for tenths, edge, cost in rows]

    def delete(self) -> None:
        with self.database.transaction() as connection:
            forget(connection, [self.owner])

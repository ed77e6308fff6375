"""Games that have a row of their own, and which shoes are still being dealt from."""

from collections.abc import Sequence

from sqlalchemy import BigInteger, Column, Double, Table, Text, delete, select, union_all

from blackjack.engine.game.state import Game
from blackjack.storage.database import Database, metadata
from blackjack.storage.documents import GAME, Versioned
from blackjack.storage.people import BATCH, idle_rows, sessions

TABLE_DAYS = 30

# Shared tables, and positions that are being tried.
shared_tables = Table(
    "shared_tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", BigInteger, nullable=False),
    Column("touched", Double, nullable=False, index=True),
    Column("deadline", Double),  # copied from the document, so that a poll needn't decode it
    Column("document", Text, nullable=False),
    Column("seal", Text, index=True),
)


def stored_table(database: Database, code: str) -> Versioned[Game]:
    return Versioned(database, shared_tables, GAME, id=code)


def is_live(database: Database, seal: str) -> bool:
    """Whether any game can still deal from that shoe."""
    holders = (select(rows.c.id).where(rows.c.seal == seal) for rows in (sessions, shared_tables))
    return bool(database.read(union_all(*holders)))


def sweep(database: Database, _expired_people: Sequence[str]) -> bool:
    idle = idle_rows(database, shared_tables, TABLE_DAYS)
    database.write(delete(shared_tables).where(shared_tables.c.id.in_(idle)))
    return len(idle) == BATCH

"""Limits on how often one address can do something, shared by all workers and servers."""

import math
import time

from msgspec import Struct
from sqlalchemy import Column, Double, Integer, Table, Text, delete, select

from blackjack.storage.database import Database, metadata
from blackjack.storage.tokens import hashed

TAG_LENGTH = 6  # hex digits
WINDOW = 60  # seconds, from the first hit

counters = Table(
    "counters",
    metadata,
    Column("id", Text, primary_key=True),
    Column("hits", Integer, nullable=False),
    Column("expires", Double, nullable=False),
)

# One row, drawn by the migration that made it.
salt = Table("salt", metadata, Column("value", Text, primary_key=True))


class TooMany(Exception):
    def __init__(self, seconds_to_wait: int) -> None:
        self.seconds_to_wait = seconds_to_wait


class Limit(Struct, frozen=True):
    name: str
    most: int  # in one window

    def count(self, database: Database, address: str | None) -> None:
        """Count one hit, and refuse it if that is one too many."""
        with database.transaction():
            _hit(database, f"{self.name} {_tag(database, address)}")
            self._refuse_above(self.most, database, address)

    def count_once(self, database: Database, address: str | None, what: str) -> None:
        """The same, but a repeat within the window is free."""
        with database.transaction():
            if _hit(database, f"{self.name} {_tag(database, address)} {what}"):
                self.count(database, address)

    def check(self, database: Database, address: str | None) -> None:
        """Refuse an address that has used up its hits, without counting another."""
        self._refuse_above(self.most - 1, database, address)

    def _refuse_above(self, hits: int, database: Database, address: str | None) -> None:
        is_it = counters.c.id == hashed(f"{self.name} {_tag(database, address)}")
        for row in database.read(select(counters).where(is_it)):
            if row.hits > hits and (wait := row.expires - time.time()) > 0:
                raise TooMany(math.ceil(wait))


def _hit(database: Database, name: str) -> bool:
    """Add to a counter, and say whether that opened its window."""
    is_it, now = counters.c.id == hashed(name), time.time()
    database.write(delete(counters).where(is_it, counters.c.expires <= now))
    is_first = not database.read(select(counters.c.id).where(is_it))
    row = {"id": hashed(name), "hits": 1, "expires": now + WINDOW}
    database.add(counters, row, summing=("hits",))
    return is_first


def _tag(database: Database, address: str | None) -> str:
    """So short that 256 IPv4 addresses share each: even with the salt, it names nobody."""
    return hashed(f"{database.read(select(salt))[0].value} {address}")[:TAG_LENGTH]

"""Save-if-unchanged: of two requests that change one row, only the first is kept."""

from functools import cache
from typing import Generic, TypeVar

from sqlalchemy import Executable, Table, bindparam, select, update

from blackjack.storage.database import Database, Names, Rows
from blackjack.storage.documents import Document

T = TypeVar("T")


class Conflict(Exception):
    """Another request got there first. web/app.py answers this one again from the start."""


class Stale(Exception):
    """A form was made for an earlier state, and changes nothing."""


class Versioned(Generic[T]):
    """A row with a `version` and a `document`, as it was when this request read it."""

    def __init__(
        self,
        database: Database,
        table: Table,
        kind: Document[T],
        found: Rows | None = None,
        **key: str,
    ) -> None:
        """It is read now, unless another query has `found` it."""
        self._database, self._table, self._kind, self._key = database, table, kind, key
        self._load, self._swap = _statements(table, tuple(key))
        self._wanted = {f"wanted_{name}": value for name, value in key.items()}
        if found is None:
            found = database.read(self._load, **self._wanted)
        self.row = found[0]._asdict() if found else {}

    @property
    def version(self) -> int:
        return int(self.row.get("version", 0))

    def value(self) -> T | None:
        return self._kind.decode(self.row["document"]) if self.row.get("document") else None

    def save(self, value: T, **columns: object) -> None:
        self.save_columns(document=self._kind.encode(value), **columns)

    def save_columns(self, **columns: object) -> None:
        """Change the row as it was read, or raise Conflict."""
        changes = {**columns, "version": self.version + 1}
        is_saved = self._database.write(self._swap, **self._wanted, read=self.version, **changes)
        if not is_saved and not self.row:
            is_saved = len(self._database.add(self._table, {**self._key, **changes}))
        if not is_saved:
            raise Conflict
        self.row |= changes


@cache
def _statements(table: Table, key: Names) -> tuple[Executable, Executable]:
    is_it = [table.c[name] == bindparam(f"wanted_{name}") for name in key]
    is_unchanged = table.c.version == bindparam("read")
    return select(table).where(*is_it), update(table).where(*is_it, is_unchanged)

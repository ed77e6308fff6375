"""Backups. One is a SQLite file, whatever it was made from, so the usual migrations upgrade it."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import sqlalchemy as sa

from blackjack.storage.database import Database, NewerFormat, NotOurs, revision_of, upgrade
from blackjack.storage.people import DAY, PLAYER_DAYS

BATCH = 1000
MARK = b"BJbk"
CONTINUE_ROUND_IDS = "SELECT setval(pg_get_serial_sequence('rounds', 'id'), max(id)) FROM rounds"
COUNTED = {
    "sessions": "players",
    "rounds": "rounds",
    "shared_tables": "shared tables",
    "challenges": "challenges",
}

CLOCKS_DIFFER = 60  # seconds, between servers
PLAYERS = sa.text("SELECT id, version, touched FROM sessions WHERE touched >= :since")
Holdings = dict[str, int]


class NotDone(Exception):
    """Nothing has been changed."""


def back_up(database: Database, file: Path) -> Holdings:
    """Copy the database at its own revision. An older `file` becomes FILE.previous."""
    _check_apart(database, file)
    if not file.parent.is_dir():
        raise NotDone(f"There is no folder {file.parent}.")
    with database.snapshot() as source:
        if not revision_of(source):
            raise NotDone(f"There is no Blackjack site in {database.describe()}.")
        if file.exists():
            _check_replaceable(file, source, database)
        return _write(source, file)


def _check_replaceable(file: Path, source: sa.Connection, database: Database) -> None:
    """A player's row only moves on, until it expires. If one has gone back, so has the site."""
    if not _is_marked(file):
        raise NotDone(f"{file} is there already, and isn't a backup.")
    current = {row.id: row for row in source.execute(PLAYERS, {"since": 0})}

    def has_gone_back(was: Any) -> bool:
        now = current.get(was.id)
        return not now or now.version < was.version or now.touched < was.touched - CLOCKS_DIFFER

    with _opened(file) as earlier, suppress(sa.exc.DatabaseError):  # a damaged one is no loss
        held = earlier.execute(PLAYERS, {"since": time.time() - PLAYER_DAYS * DAY})
        if lost := sum(map(has_gone_back, held)):
            raise NotDone(
                f"{file} has play that {database.describe()} lacks (players: {lost:,}), so it "
                "stays. If the site has lost its data, restore it. Otherwise use another name."
            )


def _write(source: sa.Connection, file: Path) -> Holdings:
    with TemporaryDirectory(dir=file.parent) as folder:
        with _opened(draft := Path(folder) / "backup") as target:
            try:
                upgrade(target, revision_of(source) or "head")
                tables = _tables_in(target)
            except NewerFormat:
                tables = _plain_copies(_our_tables(source), target)
            holdings = _copy(source, target, tables)
            target.exec_driver_sql(f"PRAGMA application_id = {int.from_bytes(MARK)}")
        draft.chmod(0o600)  # it holds every live shoe
        if file.exists():
            file.replace(file.with_name(f"{file.name}.previous"))
        draft.replace(file)
    return holdings


def restore(database: Database, file: Path, replaces: bool) -> tuple[Holdings, Path | None]:
    """Replace all of ours in one transaction. Also returns the backup of any players replaced."""
    _check_apart(database, file)
    if database.is_being_served():
        raise NotDone(f"A server is using {database.describe()}. Stop it first.")
    with TemporaryDirectory() as folder, _opened(_copy_of(file, Path(folder))) as source:
        _check(source, file)
        upgrade(source)
        with database.sole_connection() as target:
            kept = None
            if _has_players(target):
                if not _has_players(source):
                    raise NotDone(f"{file} has no players, and {database.describe()} has some.")
                if not replaces:
                    raise NotDone(f"There are players in {database.describe()}. Add --replace.")
                kept = file.with_name(f"{file.name}.replaced-{datetime.now():%Y%m%d-%H%M%S-%f}")
                _write(target, kept)
            _bring_to_this_release(target)
            names = {table.name for table in _tables_in(source)}
            tables = [table for table in _tables_in(target) if table.name in names]
            holdings = _copy(source, target, tables)
            if not database.is_sqlite:
                target.exec_driver_sql(CONTINUE_ROUND_IDS)
    return holdings, kept


def _check_apart(database: Database, file: Path) -> None:
    own = Path(str(database.url.database)).resolve()
    parts = (f"{own}{ending}" for ending in ("", "-wal", "-shm", "-journal", ".lock"))
    if database.is_sqlite and str(file.resolve()) in parts:
        raise NotDone(f"{file} belongs to the database itself.")


def _is_marked(file: Path) -> bool:
    """Whether SQLite's header has a backup's mark, and no live site's write-ahead log."""
    with file.open("rb") as opened:
        header = opened.read(72)
    return header[68:] == MARK and header[18] == 1


def _copy_of(file: Path, folder: Path) -> Path:
    """Copy through SQLite, which also reads the latest moves from a site's -wal file."""
    copy = folder / "backup"
    with (
        closing(sqlite3.connect(file)) as source,
        closing(sqlite3.connect(copy)) as target,
        suppress(sqlite3.DatabaseError),  # which leaves it empty, and so refused
    ):
        source.backup(target)
    return copy


def _has_players(connection: sa.Connection) -> bool:
    if not sa.inspect(connection).has_table("plays"):  # so a `sessions` is another program's
        return False
    held = (table for table in _tables_in(connection) if table.name in COUNTED)
    return any(connection.execute(sa.select(table).limit(1)).first() for table in held)


def _check(source: sa.Connection, file: Path) -> None:
    try:
        is_whole = source.exec_driver_sql("PRAGMA integrity_check").scalar() == "ok"
        is_backup = is_whole and revision_of(source)
    except (sa.exc.DatabaseError, NotOurs):
        is_backup = False
    except NewerFormat:
        raise NotDone(f"{file} is from a newer release than this one.") from None
    if not is_backup:
        raise NotDone(f"{file} isn't a Blackjack backup, or is damaged.")


def _bring_to_this_release(target: sa.Connection) -> None:
    try:
        upgrade(target)
    except NewerFormat:
        for table in reversed(_our_tables(target)):
            table.drop(target)
        upgrade(target)


def _our_tables(connection: sa.Connection) -> list[sa.Table]:
    """Under a newer release: those that we know, any with our prefix, and any that need those."""
    with _opened(Path(":memory:")) as empty:
        upgrade(empty)
        names = set(sa.inspect(empty).get_table_names())
    found = sa.MetaData()
    found.reflect(connection)
    for table in found.sorted_tables:
        needs_ours = any(key.column.table.name in names for key in table.foreign_keys)
        if needs_ours or table.name.startswith("blackjack_"):
            names.add(table.name)
    return [table for table in found.sorted_tables if table.name in names]


def _plain_copies(tables: list[sa.Table], target: sa.Connection) -> list[sa.Table]:
    """Their columns alone, which is all that their own release needs to restore them."""
    copies = sa.MetaData()
    for table in tables:
        sa.Table(table.name, copies, *(sa.Column(c.name, c.type.as_generic()) for c in table.c))
    copies.create_all(target)
    return copies.sorted_tables


def _copy(source: sa.Connection, target: sa.Connection, tables: list[sa.Table]) -> Holdings:
    for table in reversed(tables):
        target.execute(table.delete())
    for table in tables:
        rows = source.execute(sa.select(table).execution_options(yield_per=BATCH)).mappings()
        for batch in rows.partitions():
            target.execute(sa.insert(table), list(map(dict, batch)))
    counted = {table.name: table for table in tables if table.name in COUNTED}
    return {
        label: target.execute(sa.select(sa.func.count()).select_from(counted[name])).scalar_one()
        for name, label in COUNTED.items()
        if name in counted
    }


def _tables_in(connection: sa.Connection) -> list[sa.Table]:
    found = sa.MetaData()
    found.reflect(connection)
    return [table for table in found.sorted_tables if table.name != "alembic_version"]


@contextmanager
def _opened(file: Path) -> Iterator[sa.Connection]:
    url = sa.URL.create("sqlite", database=str(file))
    with sa.create_engine(url, poolclass=sa.NullPool).begin() as connection:
        yield connection

"""Backups. One is a SQLite file, whatever it was made from, so the usual migrations upgrade it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import sqlalchemy as sa

from blackjack.storage.database import Database, NewerFormat, revision_of, upgrade

BATCH = 1000
MARK = b"BJbk"
CONTINUE_ROUND_IDS = "SELECT setval(pg_get_serial_sequence('rounds', 'id'), max(id)) FROM rounds"
COUNTED = {
    "sessions": "players",
    "rounds": "rounds",
    "shared_tables": "shared tables",
    "challenges": "challenges",
}

Holdings = dict[str, int]


class NotDone(Exception):
    """Nothing has been changed."""


def back_up(database: Database, file: Path) -> Holdings:
    """Copy the database at its own revision. An older `file` stays until the new one is whole."""
    _check_apart(database, file)
    if not file.parent.is_dir():
        raise NotDone(f"There is no folder {file.parent}.")
    with TemporaryDirectory(dir=file.parent) as folder, database.snapshot() as source:
        if not (revision := revision_of(source)):
            raise NotDone(f"There is no Blackjack site in {database.describe()}.")
        if file.exists() and not _has_players(source):
            raise NotDone(f"Nobody has played in {database.describe()}, so {file} stays.")
        if file.exists() and not _is_marked(file):
            raise NotDone(f"{file} is there already, and isn't a backup.")
        with _opened(draft := Path(folder) / "backup") as target:
            upgrade(target, revision)
            holdings = _copy(source, target, _tables_in(target))
            target.exec_driver_sql(f"PRAGMA application_id = {int.from_bytes(MARK)}")
        draft.chmod(0o600)  # it holds every live shoe
        draft.replace(file)
    return holdings


def restore(database: Database, file: Path, replaces: bool) -> Holdings:
    """Replace all that the database holds, in one transaction."""
    _check_apart(database, file)
    if database.is_being_served():
        raise NotDone(f"A server is using {database.describe()}. Stop it first.")
    with TemporaryDirectory() as folder, _opened(_copy_of(file, Path(folder))) as source:
        _check(source, file)
        upgrade(source)
        with database.sole_connection() as target:
            if _has_players(target) and not _has_players(source):
                raise NotDone(f"{file} has no players, and {database.describe()} has some.")
            _upgrade(database, target, replaces)
            ours = {table.name for table in _tables_in(source)}
            tables = [table for table in _tables_in(target) if table.name in ours]
            for table in reversed(tables):
                target.execute(table.delete())
            holdings = _copy(source, target, tables)
            if not database.is_sqlite:
                target.exec_driver_sql(CONTINUE_ROUND_IDS)
    return holdings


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
    held = (table for table in _tables_in(connection) if table.name in COUNTED)
    return any(connection.execute(sa.select(table).limit(1)).first() for table in held)


def _check(source: sa.Connection, file: Path) -> None:
    try:
        is_whole = source.exec_driver_sql("PRAGMA integrity_check").scalar() == "ok"
        is_backup = is_whole and revision_of(source)
    except sa.exc.DatabaseError:
        is_backup = False
    except NewerFormat:
        raise NotDone(f"{file} is from a newer release than this one.") from None
    if not is_backup:
        raise NotDone(f"{file} isn't a Blackjack backup, or is damaged.")


def _upgrade(database: Database, target: sa.Connection, replaces: bool) -> None:
    if not replaces and _has_players(target):
        raise NotDone(f"There are players in {database.describe()}. Add --replace to wipe them.")
    try:
        upgrade(target)
    except NewerFormat:  # going back a release, whose own tables we can't know by name
        tables = _tables_in(target)
        if not (replaces and {"sessions", "plays"} <= {table.name for table in tables}):
            raise NotDone(
                f"Another program, or a newer release, uses {database.describe()}."
            ) from None
        for table in reversed(tables):
            table.drop(target)
        target.exec_driver_sql("DROP TABLE alembic_version")
        upgrade(target)


def _copy(source: sa.Connection, target: sa.Connection, tables: list[sa.Table]) -> Holdings:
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

"""What is particular to SQLite."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path

from filelock import FileLock
from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, event, text
from sqlalchemy.dialects.sqlite import insert as insert  # for database.py

# A transaction that reads first would fail, not wait, if another then wrote before it.
BEGIN = text("BEGIN IMMEDIATE")
OLDEST = (3, 35)  # with RETURNING
# A commit waits for the disk, which on macOS takes `fullfsync`. For the last, see `checkpoint`.
DURABLE = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA wal_autocheckpoint = 0"
CHECKPOINT_EVERY = 400  # uses of a connection, which write about 4 MB
CHECKPOINT_WAITS = 0.1  # seconds
PRIVATE = 0o600  # as the file holds every live shoe
NEEDS_ROOM = ()  # any write does, as it is added to the log


def engine_for(url: URL, patience: int, **options: object) -> Engine:
    if sqlite3.sqlite_version_info < OLDEST:
        raise ValueError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and 3.35 is the oldest that works. "
            "Use a newer Python, or PostgreSQL."
        )
    engine, uses = create_engine(url, connect_args={"timeout": patience}, **options), count(1)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.executescript(f"{DURABLE}; PRAGMA foreign_keys = ON")

    @event.listens_for(engine, "checkin")
    def keep_the_log_short(*_: object) -> None:
        if next(uses) % CHECKPOINT_EVERY == 0:
            checkpoint(url)

    return engine


def checkpoint(url: URL) -> None:
    """Move the write-ahead log into the file, unless someone is writing.

    Up to 3.51.2, a checkpoint that races a write can corrupt the file, and SQLite's own may race:
    see https://sqlite.org/wal.html#the_wal_reset_bug. So ours runs under the write lock.
    """
    with (
        suppress(sqlite3.Error),  # a later one will do
        closing(sqlite3.connect(str(url.database), timeout=CHECKPOINT_WAITS)) as lock,
        closing(sqlite3.connect(str(url.database))) as mover,
    ):
        lock.execute("BEGIN IMMEDIATE")
        mover.executescript(f"{DURABLE}; PRAGMA wal_checkpoint(PASSIVE)")


def is_being_served(url: URL) -> bool:
    """Under a write-ahead log, the file can be had alone only if nobody else has it open."""
    if not Path(str(url.database)).exists():
        return False
    with closing(sqlite3.connect(str(url.database), timeout=0)) as connection:
        try:
            connection.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        except sqlite3.DatabaseError as error:
            return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False


@contextmanager
def sole_connection(url: URL) -> Iterator[Connection]:
    path = Path(str(url.database))
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(PRIVATE)
    for file in (path, Path(f"{path}-wal"), Path(f"{path}-shm")):
        with suppress(FileNotFoundError, PermissionError):  # only its owner can change a file's
            file.chmod(PRIVATE)
    # A file lock, because switching to WAL fails rather than waits when two try at once.
    with FileLock(f"{path}.lock"), create_engine(url, poolclass=NullPool).begin() as connection:
        for pragma in (*DURABLE.split(";"), "PRAGMA journal_mode = WAL"):
            connection.exec_driver_sql(pragma)
        connection.exec_driver_sql("BEGIN")  # the driver would leave DDL out of the transaction
        yield connection


@contextmanager
def snapshot(url: URL) -> Iterator[Connection]:
    Path(str(url.database)).stat()  # connecting would make an empty one
    with create_engine(url, poolclass=NullPool).begin() as connection:
        connection.exec_driver_sql("BEGIN")
        yield connection

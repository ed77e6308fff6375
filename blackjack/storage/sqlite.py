"""What is particular to SQLite."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock
from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, event, text
from sqlalchemy.dialects.sqlite import insert as insert  # for database.py

# A transaction that reads first would fail, not wait, if another then wrote before it.
BEGIN = text("BEGIN IMMEDIATE")
OLDEST = (3, 35)  # with RETURNING


def engine_for(url: URL, patience: int, **options: object) -> Engine:
    if sqlite3.sqlite_version_info < OLDEST:
        raise ValueError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and 3.35 is the oldest that works. "
            "Use a newer Python, or PostgreSQL."
        )
    engine = create_engine(url, connect_args={"timeout": patience}, **options)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA foreign_keys = ON")
        # Survives any crash of the server. Only a power cut can lose the last moves.
        connection.execute("PRAGMA synchronous = NORMAL")

    return engine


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
    # A file lock, because switching to WAL fails rather than waits when two try at once.
    with FileLock(f"{path}.lock"), create_engine(url, poolclass=NullPool).begin() as connection:
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        connection.exec_driver_sql("BEGIN")  # the driver would leave DDL out of the transaction
        yield connection


@contextmanager
def snapshot(url: URL) -> Iterator[Connection]:
    Path(str(url.database)).stat()  # connecting would make an empty one
    with create_engine(url, poolclass=NullPool).begin() as connection:
        connection.exec_driver_sql("BEGIN")
        yield connection

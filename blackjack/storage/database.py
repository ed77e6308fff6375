"""Connecting, migrating, and turning every database fault into one exception."""

import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection
from sqlalchemy.dialects.postgresql import Insert

PATIENCE = 3  # seconds to wait for a connection, a lock or a statement
CONNECTIONS = 8  # the most that a worker opens to PostgreSQL, and keeps open
A_MOMENT = 0.5  # seconds
COMMIT = sa.text("COMMIT")

# Each feature adds its own tables. A change to one needs a revision in migrations/versions/.
metadata = sa.MetaData()

Rows = Sequence[sa.Row[*tuple[Any, ...]]]
Values = Mapping[str, object]
Names = tuple[str, ...]
SCRIPTS = str(Path(__file__).parents[1] / "migrations")


class _OpenTransaction(threading.local):
    connection: sa.Connection | None = None


class Unavailable(Exception):
    """The database is stopped, locked or full. The message holds no stored data."""


class NewerFormat(Exception):
    """A later release wrote this, so this one must leave it alone."""


class NotOurs(ValueError):
    """Another program's Alembic revision is where ours would go."""


class Missing(Exception):
    """Nothing is stored under that name, so its page is a 404."""


class Database:
    def __init__(self, address: str) -> None:
        self.url = parse_address(address)
        self.up_since = time.time()  # as far as this process knows
        self._last_fault = 0.0
        self._open = _OpenTransaction()
        self._upsert = cache(self._build_upsert)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        # Imported by name, so that SQLite users don't load PostgreSQL's driver.
        kind = "sqlite" if self.is_sqlite else "postgres"
        self._dialect = import_module(f"blackjack.storage.{kind}")
        # Outside `transaction`, a statement commits by itself. That saves PostgreSQL two round
        # trips, and SQLite holds its one write lock without waiting for Python's.
        self.engine: sa.Engine = self._dialect.engine_for(
            self.url,
            PATIENCE,
            isolation_level="AUTOCOMMIT",
            pool_size=CONNECTIONS,
            max_overflow=CONNECTIONS // 2 if self.is_sqlite else 0,
            pool_timeout=PATIENCE,
            pool_use_lifo=True,  # the last one used has the warmest cache
            hide_parameters=True,
        )

    def migrate(self) -> None:
        """Bring the schema up to date. Any number of workers may do this at once."""
        with self.sole_connection() as connection:
            upgrade(connection)

    @contextmanager
    def sole_connection(self) -> Iterator[sa.Connection]:
        """A transaction that no other starting worker has at the same time."""
        with faults_reported(), self._dialect.sole_connection(self.url) as connection:
            yield connection

    @contextmanager
    def snapshot(self) -> Iterator[sa.Connection]:
        """Reads the database as it was at one moment, for as long as it likes."""
        with faults_reported(), self._dialect.snapshot(self.url) as connection:
            yield connection

    def is_being_served(self) -> bool:
        """Whether a server has it open, as one does from its first request or health check."""
        with faults_reported():
            return bool(self._dialect.is_being_served(self.url))

    def check_room(self) -> None:
        """Within a transaction that writes, fail if the disk is full."""
        for statement in self._dialect.NEEDS_ROOM:
            self.write(statement)

    def describe(self) -> str:
        """The database in words, without its password."""
        if self.is_sqlite:
            return f"the SQLite file {Path(str(self.url.database)).resolve()}"
        host = self.url.host or "this computer"
        port = f":{self.url.port}" if self.url.port else ""
        return f"the PostgreSQL database {self.url.database} on {host}{port}"

    def read(self, query: sa.Executable, **values: object) -> Rows:
        with self._connection() as connection:
            return self._run_on_live(connection, query, values).all()

    def write(self, statement: sa.Executable, **values: object) -> int:
        """Run one statement, and return how many rows it changed."""
        with self._connection() as connection:
            return connection.execute(statement, values).rowcount

    def add(
        self, table: sa.Table, *rows: Values, replacing: Names = (), summing: Names = ()
    ) -> Rows:
        """Insert the rows, and return the keys of those written.

        A row that is there already changes only in the columns named.
        """
        if not rows:
            return []
        with self._connection() as connection:
            return connection.execute(self._upsert(table, replacing, summing), rows).all()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All that this thread reads and writes meanwhile is kept or undone together."""
        if self._open.connection:
            yield
            return
        with self._connection() as connection:
            self._run_on_live(connection, self._dialect.BEGIN, {})
            self._open.connection = connection
            try:
                yield
                connection.execute(COMMIT)
            finally:  # closing the connection undoes whatever wasn't committed
                self._open.connection = None

    def refuse_after_fault(self, waiting_since: float) -> None:
        """Spares a request that queued behind a failing one from waiting just as long."""
        now = time.time()
        if waiting_since < self._last_fault <= now and now > waiting_since + A_MOMENT:
            raise Unavailable("it failed while this request was waiting")

    @contextmanager
    def _connection(self) -> Iterator[sa.Connection]:
        if self._open.connection:
            yield self._open.connection
            return
        asked_at = time.time()
        with self._faults_noted():
            connection = self.engine.connect()
        with faults_reported(), connection:
            self.refuse_after_fault(asked_at)
            with self._faults_noted():
                yield connection

    @contextmanager
    def _faults_noted(self) -> Iterator[None]:
        try:
            with faults_reported():
                yield
        except Unavailable:
            self.up_since = self._last_fault = time.time()
            raise

    def _run_on_live(
        self, connection: sa.Connection, statement: sa.Executable, values: Values
    ) -> sa.CursorResult[Any]:
        """A restart of the database leaves dead connections in the pool: replace them and go on."""
        began = time.monotonic()
        try:
            return connection.execute(statement, values)
        except sa.exc.DBAPIError as error:
            is_stale = error.connection_invalidated and time.monotonic() < began + A_MOMENT
            if not is_stale or self._open.connection:
                raise
            self.up_since = time.time()
            connection.rollback()
            return connection.execute(statement, values)

    def _build_upsert(self, table: sa.Table, replacing: Names, summing: Names) -> sa.Executable:
        add: Insert = self._dialect.insert(table)
        changes: dict[str, object] = {name: add.excluded[name] for name in replacing}
        changes |= {name: table.c[name] + add.excluded[name] for name in summing}
        if changes:
            add = add.on_conflict_do_update(index_elements=table.primary_key, set_=changes)
        else:
            add = add.on_conflict_do_nothing()
        return add.returning(*table.primary_key)


def parse_address(address: str) -> sa.URL:
    try:
        url = sa.make_url(address)
    except (sa.exc.ArgumentError, ValueError):
        url = sa.URL.create("unknown")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    is_file = url.database not in (None, "", ":memory:") and not url.host
    if url.get_backend_name() == "sqlite" and is_file:
        if "?" in address and (not url.query or "/" in address.partition("?")[2]):
            raise ValueError("In DATABASE_URL, write a ? that is part of a path as %3F.")
        return url
    raise ValueError("DATABASE_URL must be sqlite:///path/to/file, postgres://… or postgresql://…")


@contextmanager
def faults_reported() -> Iterator[None]:
    try:
        yield
    except sa.exc.DBAPIError as error:
        # Only the first line: PostgreSQL's details can quote a row, hidden cards and all.
        raise Unavailable(str(error.orig).partition("\n")[0]) from None
    except sa.exc.TimeoutError:
        raise Unavailable("every connection is busy") from None


def revision_of(connection: Connection) -> str | None:
    """None if it has no Blackjack site yet. NewerFormat if it is a later release's."""
    current = MigrationContext.configure(connection).get_current_revision()
    if current and not {"sessions", "plays"} <= set(sa.inspect(connection).get_table_names()):
        raise NotOurs("Another program keeps its migrations in this database. Use an empty one.")
    known = {script.revision for script in ScriptDirectory(SCRIPTS).walk_revisions()}
    if current and current not in known:
        raise NewerFormat(f"A newer release has upgraded this database (to {current}).")
    return current


def upgrade(connection: Connection, to: str = "head") -> None:
    revision_of(connection)
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", SCRIPTS.replace("%", "%%"))
    command.upgrade(config, to)

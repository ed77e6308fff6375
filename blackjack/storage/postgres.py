"""What is particular to PostgreSQL.

Nothing is set for a session, as a pooler may give each transaction to another one.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import psycopg
from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, event, func, select, text
from sqlalchemy.dialects.postgresql import insert as insert  # for database.py

# So that a server which hangs in mid-transaction doesn't keep its locks.
BEGIN = text("BEGIN; SET LOCAL idle_in_transaction_session_timeout = '15s'")
# Without an encoding, a SQL_ASCII database would answer with bytes. PgBouncer keeps prepared
# statements only from 1.21, and only if it is set to.
CONNECTING: dict[str, Any] = {"client_encoding": "utf8", "prepare_threshold": None}
SERVER = "blackjack"
SERVERS = text(
    "SELECT count(*) FROM pg_stat_activity "
    f"WHERE datname = current_database() AND application_name = '{SERVER}'"
)
# A row can fit into a gap when the disk is full. These spill into a new file, which can't.
NEEDS_ROOM = (
    text("SET LOCAL work_mem = '64kB'"),
    text("SELECT count(*) FROM generate_series(1, 20000)"),
)
MIGRATION_LOCK = 0xB1AC  # any number that nothing else locks
CANCELLING = 0.25  # seconds


def engine_for(url: URL, patience: int, **options: object) -> Engine:
    class Impatient(psycopg.Connection[Any]):
        """It times each statement itself, as a frozen server couldn't."""

        def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
            try:
                return super().wait(gen, interval, timeout or patience)
            except psycopg.errors._WaitTimeout:
                # Or else a write that waits for a lock would still be made once it got it.
                with suppress(psycopg.Error):
                    self.cancel_safe(timeout=CANCELLING)
                self.close()
                raise psycopg.OperationalError("it took too long to answer") from None

    timeout = url.query.get("connect_timeout", patience)
    settings = CONNECTING | {"connect_timeout": timeout, "application_name": SERVER}
    engine = create_engine(url, connect_args=settings, **options)
    event.listen(
        engine, "do_connect", lambda _, __, given, named: Impatient.connect(*given, **named)
    )
    return engine


def is_being_served(url: URL) -> bool:
    """A pooler keeps connections after their server has gone, so through one it can't be told."""
    with _patient_engine(url).connect() as connection:
        driver: Any = connection.connection.driver_connection
        # A pooler tells its clients a process id of its own making.
        is_direct = connection.scalar(select(func.pg_backend_pid())) == driver.info.backend_pid
        return is_direct and bool(connection.scalar(SERVERS))


@contextmanager
def sole_connection(url: URL) -> Iterator[Connection]:
    with _patient_engine(url).begin() as connection:
        connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
        yield connection


@contextmanager
def snapshot(url: URL) -> Iterator[Connection]:
    with _patient_engine(url).begin() as connection:
        connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        yield connection


def _patient_engine(url: URL) -> Engine:
    return create_engine(url, poolclass=NullPool, connect_args=CONNECTING | {"connect_timeout": 10})

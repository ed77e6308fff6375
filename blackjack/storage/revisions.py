"""Which revision of the schema a database has, and bringing it to a later one."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from blackjack.storage.documents import NewerFormat

SCRIPTS = str(Path(__file__).parents[1] / "migrations")


def revision_of(connection: Connection) -> str | None:
    """None if it isn't one of ours. NewerFormat if it is a later release's."""
    current = MigrationContext.configure(connection).get_current_revision()
    known = {script.revision for script in ScriptDirectory(SCRIPTS).walk_revisions()}
    if current and current not in known:
        raise NewerFormat(f"A newer release has upgraded this database (to {current}).")
    return current


def upgrade(connection: Connection, to: str = "head") -> None:
    revision_of(connection)
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", SCRIPTS.replace("%", "%%"))
    command.upgrade(config, to)

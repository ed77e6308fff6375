"""Run by Alembic, on the connection that storage/database.py has locked for it."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()

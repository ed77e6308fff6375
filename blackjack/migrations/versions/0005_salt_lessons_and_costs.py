"""A salt for addresses, the lessons that were passed, and no cost for a move that nobody chose."""

import secrets
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

from blackjack.storage.database import NewerFormat
from blackjack.storage.documents import ROUND, Unreadable

revision = "0005"
down_revision = "0004"

# In every format, a decision that was forced has a `true` in its round's document.
PERHAPS_FORCED = """
SELECT owner, round, name, document FROM plays JOIN rounds ON rounds.id = round
WHERE cost > 0 AND document LIKE '%true%'
"""
KEY = ("owner", "round", "name")
SET_COST = "UPDATE plays SET cost = :cost WHERE owner = :owner AND round = :round AND name = :name"


def upgrade() -> None:
    salt = op.create_table("salt", sa.Column("value", sa.Text, primary_key=True))
    op.bulk_insert(salt, [{"value": secrets.token_hex()}])
    op.execute("DELETE FROM counters")

    # Only the latest lesson was stored, so those before it count as passed.
    op.add_column("lesson_tables", sa.Column("passed", sa.Text, nullable=False, server_default=""))
    op.execute("UPDATE lesson_tables SET passed = substr('0 1 2 3 4 5 6 7 8', 1, 2 * lesson)")

    _drop_costs_of_forced_moves(op.get_bind())
    op.execute("DELETE FROM progress WHERE topic = 'ledger'")  # which is summed again from plays


def _drop_costs_of_forced_moves(connection: sa.Connection) -> None:
    corrected = []
    for play in connection.execute(
        sa.text(PERHAPS_FORCED).execution_options(yield_per=500)
    ).mappings():
        with suppress(Unreadable, NewerFormat):
            facts = ROUND.decode(play["document"])
            theirs = [
                made for made in facts.decisions if facts.seat(made.seat).name == play["name"]
            ]
            cost = sum(made.cost for made in theirs if not made.forced)
            corrected.append({name: play[name] for name in KEY} | {"cost": cost})
    if corrected:
        connection.execute(sa.text(SET_COST), corrected)

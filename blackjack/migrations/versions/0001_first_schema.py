"""The first schema."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, ForeignKey, Integer, Text

revision = "0001"
down_revision = None

Serial = BigInteger().with_variant(Integer, "sqlite")


def _owner() -> Column[str]:
    return Column("owner", Text, ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.create_table(
        "sessions",
        Column("id", Text, primary_key=True),
        Column("version", BigInteger, nullable=False),
        Column("touched", Double, nullable=False, index=True),
        Column("document", Text),
    )
    op.create_table(
        "shared_tables",
        Column("id", Text, primary_key=True),
        Column("version", BigInteger, nullable=False),
        Column("touched", Double, nullable=False, index=True),
        Column("deadline", Double),
        Column("document", Text, nullable=False),
    )
    op.create_table(
        "set_aside",
        _owner(),
        Column("version", BigInteger, primary_key=True),
        Column("document", Text, nullable=False),
    )
    op.create_table(
        "rounds",
        Column("id", Serial, primary_key=True),
        Column("link", Text, nullable=False, unique=True),
        Column("finished", Double, nullable=False),
        Column("document", Text, nullable=False),
    )
    op.create_table(
        "plays",
        _owner(),
        Column("round", Serial, ForeignKey("rounds.id"), primary_key=True, index=True),
        Column("name", Text, primary_key=True),
        Column("counted", Boolean, nullable=False),
        Column("gain_tenths", BigInteger, nullable=False),
        Column("edge", Double, nullable=False),
        Column("cost", Double, nullable=False),
        *(
            Column(f"{category}_{count}", Integer, nullable=False)
            for category in ("hard", "soft", "pair", "insurance")
            for count in ("decisions", "best")
        ),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "mistakes",
        _owner(),
        Column("id", Text, primary_key=True),
        Column("name", Text, nullable=False),
        Column("cost", Double, nullable=False),
        Column("right_visits", Integer, nullable=False),
        Column("answered", Double, nullable=False),
        Column("document", Text, nullable=False),
    )
    op.create_table(
        "counters",
        Column("id", Text, primary_key=True),
        Column("hits", Integer, nullable=False),
        Column("expires", Double, nullable=False),
    )

"""The columns that only the first two formats used go into what replaced them."""

import time
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

from blackjack.history import Mistake
from blackjack.learn.trainer import memory
from blackjack.learn.trainer.memory import TRAINING
from blackjack.learn.trainer.service import absorbed, memory_of
from blackjack.storage.database import NewerFormat
from blackjack.storage.documents import ROUND, SITUATION, Unreadable

revision = "0004"
down_revision = "0003"

WITHOUT_RULES = """
SELECT owner, round, name, document FROM plays JOIN rounds ON rounds.id = round WHERE rules IS NULL
"""
SET_RULES = """
UPDATE plays SET rules = :rules, bet = :bet WHERE owner = :owner AND round = :round AND name = :name
"""
TRAINING_OF = "SELECT document FROM progress WHERE owner = :owner AND topic = 'training'"
SET_TRAINING = """
INSERT INTO progress (owner, topic, version, document) VALUES (:owner, 'training', 1, :document)
ON CONFLICT (owner, topic) DO UPDATE SET document = excluded.document
"""


def upgrade() -> None:
    connection = op.get_bind()
    _name_the_rules_of_plays(connection)
    op.drop_column("plays", "edge")
    _remember_right_answers(connection)
    op.execute("DELETE FROM mistakes WHERE right_visits > 1")  # which were never asked again
    op.drop_column("mistakes", "right_visits")
    op.drop_column("mistakes", "answered")


def _name_the_rules_of_plays(connection: sa.Connection) -> None:
    """Format 1 stored a play's edge in place of its rules and bet. A damaged one gets no edge."""
    for play in connection.execute(sa.text(WITHOUT_RULES)).mappings().all():
        found: dict[str, object] = {"rules": "casino", "bet": 0}
        with suppress(Unreadable, NewerFormat):
            facts = ROUND.decode(play["document"])
            bets = {seat.name: seat.last_bet for seat in facts.seats}
            found = {"rules": facts.rules_key, "bet": bets.get(play["name"], 0)}
        connection.execute(sa.text(SET_RULES), {**play, **found})


def _remember_right_answers(connection: sa.Connection) -> None:
    """A mistake that was put right once becomes a memory with one right answer."""
    put_right, now = sa.text("SELECT * FROM mistakes WHERE right_visits = 1"), time.time()
    for row in connection.execute(put_right).all():
        stored = connection.scalar(sa.text(TRAINING_OF), {"owner": row.owner})
        with suppress(Unreadable, NewerFormat):
            mistake = Mistake(row.id, row.name, SITUATION.decode(row.document), row.cost)
            training = TRAINING.kind.decode(stored) if stored else TRAINING.blank
            if training.absorbed.get(mistake.id) != mistake.cost:
                training = absorbed(training, mistake, now)
                training = memory.remembered(training, memory_of(mistake), None, now)
                document = TRAINING.kind.encode(training)
                connection.execute(
                    sa.text(SET_TRAINING), {"owner": row.owner, "document": document}
                )

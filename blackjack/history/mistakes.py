"""The situations that a player got wrong. The trainer turns them into questions."""

import logging
from hashlib import sha256

import sqlalchemy as sa
from msgspec import Struct

from blackjack.engine.table.position import Category, Judge, Situation
from blackjack.storage import documents
from blackjack.storage.database import Database, Values, metadata
from blackjack.storage.people import owner_column

mistakes = sa.Table(
    "mistakes",
    metadata,
    owner_column(),
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("cost", sa.Double, nullable=False),
    sa.Column("document", sa.Text, nullable=False),
)

log = logging.getLogger(__name__)


class Mistake(Struct, frozen=True):
    id: str
    name: str
    situation: Situation  # the latest time that it was played wrong
    cost: float


def note_mistake(database: Database, person: str, name: str, situation: Situation) -> None:
    """Add to the cost of the situation, by which the trainer knows that it was made again."""
    position = situation.decision.position
    total = None if position.category is Category.INSURANCE else position.hand.hard_total
    alike = f"{name} {situation.rules_key} {position.category} {total} {position.up.pips}"
    if situation.decision.grade and situation.decision.grade.judge is Judge.COUNT:
        alike += " by the count"  # which is another thing to learn than the chart's move
    row = {
        "owner": person,
        "id": sha256(alike.encode()).hexdigest()[:16],
        "name": name,
        "cost": situation.decision.cost,
        "document": documents.SITUATION.encode(situation),
    }
    _add(database, row)


def hand_over(database: Database, person: str, to: str) -> None:
    theirs = sa.delete(mistakes).where(mistakes.c.owner == person).returning(mistakes)
    _add(database, *(row._asdict() | {"owner": to} for row in database.read(theirs)))


def _add(database: Database, *rows: Values) -> None:
    database.add(mistakes, *rows, replacing=("document",), summing=("cost",))


def mistakes_of(database: Database, person: str) -> list[Mistake]:
    """Any that can't be read are logged, kept, and passed over."""
    found = []
    theirs = sa.select(mistakes).where(mistakes.c.owner == person)
    for row in database.read(theirs.order_by(mistakes.c.id)):
        try:
            situation = documents.SITUATION.decode(row.document)
        except (documents.Unreadable, documents.NewerFormat) as error:
            log.error("Mistake %s can't be read, and is left out: %s", row.id, error)
        else:
            found.append(Mistake(row.id, row.name, situation, row.cost))
    return found

"""The situations that a player got wrong, and their progress at practising them."""

import time
from dataclasses import dataclass
from functools import cache
from hashlib import sha256

from sqlalchemy import ColumnElement, Connection, Executable, case, func, or_, select, update

from blackjack.engine.position import Category, Decision
from blackjack.engine.rules import Rules, key_of
from blackjack.store import documents
from blackjack.store.database import Database
from blackjack.store.schema import mistakes

VISITS_TO_RETIRE = 2
VISIT_GAP = 30 * 60  # seconds between right answers that make them separate visits


@dataclass(frozen=True)
class Situation:
    rules: Rules
    decision: Decision  # the latest time that it was played wrong


@dataclass(frozen=True)
class Mistake:
    id: str
    situation: Situation
    cost: float
    right_visits: int
    answered: float


def note_mistake(
    database: Database, connection: Connection, owner: str, rules: Rules, decision: Decision
) -> None:
    """Add to the cost of the decision's situation, and start its practice afresh."""
    position = decision.position
    total = None if position.category is Category.INSURANCE else position.hand.hard_total
    alike = f"{decision.seat} {key_of(rules)} {position.category} {total} {position.up.pips}"
    row = {
        "owner": owner,
        "id": sha256(alike.encode()).hexdigest()[:16],
        "name": decision.seat,
        "cost": decision.cost,
        "right_visits": 0,
        "answered": 0,
        "document": documents.encode(Situation(rules, decision)),
    }
    connection.execute(_note(database), row)


@cache
def _note(database: Database) -> Executable:
    add = database.upsert(mistakes)
    again = {name: add.excluded[name] for name in ("right_visits", "answered", "document")}
    return add.on_conflict_do_update(
        index_elements=["owner", "id"], set_=again | {"cost": mistakes.c.cost + add.excluded.cost}
    )


class Mistakes:
    """One browser's mistakes."""

    def __init__(self, database: Database, owner: str) -> None:
        self.database = database
        self.is_mine = mistakes.c.owner == owner

    def count(self, name: str | None) -> int:
        """How many are still to be retired."""
        return int(self.database.read(select(func.count()).where(*self._open(name)))[0][0])

    def next_due(self, name: str | None) -> Mistake | None:
        """The costliest that is due. Any just answered wrong come after the rest."""
        visit_began = time.time() - VISIT_GAP
        due = or_(mistakes.c.right_visits == 0, mistakes.c.answered < visit_began)
        just_asked = case((mistakes.c.answered >= visit_began, mistakes.c.answered), else_=0)
        return self._first(*self._open(name), due, order=(just_asked, mistakes.c.cost.desc()))

    def find(self, mistake_id: str) -> Mistake | None:
        return self._first(self.is_mine, mistakes.c.id == mistake_id)

    def answer(self, mistake: Mistake, right: bool) -> None:
        now = time.time()
        new_visit = not mistake.right_visits or now - mistake.answered >= VISIT_GAP
        visits = mistake.right_visits + new_visit if right else 0
        change = update(mistakes).values(right_visits=visits, answered=now)
        unanswered = mistakes.c.answered == mistake.answered
        self.database.write(change.where(self.is_mine, mistakes.c.id == mistake.id, unanswered))

    def _open(self, name: str | None) -> list[ColumnElement[bool]]:
        named = [mistakes.c.name == name] if name else []
        return [self.is_mine, mistakes.c.right_visits < VISITS_TO_RETIRE, *named]

    def _first(
        self, *where: ColumnElement[bool], order: tuple[ColumnElement[float], ...] = ()
    ) -> Mistake | None:
        for row in self.database.read(select(mistakes).where(*where).order_by(*order).limit(1)):
            situation = documents.decode(row.document, Situation)
            return Mistake(row.id, situation, row.cost, row.right_visits, row.answered)
        return None

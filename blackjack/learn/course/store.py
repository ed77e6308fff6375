"""How far a person has got in the course."""

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import bindparam, select, union_all

from blackjack.engine.presets import CASINO, key_of
from blackjack.engine.rules import Rules
from blackjack.learn.lessons.store import lesson_tables
from blackjack.learn.trainer.store import TRAINING
from blackjack.storage.database import Database
from blackjack.storage.documents import Document
from blackjack.storage.people import Caller
from blackjack.storage.progress import Progress, Topic, progress


class Run(Struct, frozen=True):
    """The latest go at a stage."""

    stage: str
    seed: int
    asked: int
    right: int


class Standing(Struct, frozen=True):
    rules: str  # the key of those last studied
    passed: tuple[str, ...]  # stages' keys
    run: Run | None
    review: tuple[float, int]  # when the latest began, and how many it has asked


def _merged(own: Standing, other: Standing) -> Standing:
    passed, later = tuple(dict.fromkeys(own.passed + other.passed)), own if own.run else other
    return Standing(later.rules, passed, later.run, max(own.review, other.review))


STANDING = Topic(
    Document("standing", Standing), Standing(key_of(CASINO), (), None, (0, 0)), _merged
)

HAS_BEGUN = union_all(
    select(lesson_tables.c.owner).where(lesson_tables.c.owner == bindparam("person")),
    select(progress.c.owner).where(
        progress.c.owner == bindparam("person"), progress.c.topic == TRAINING.kind.name
    ),
)


def choose_rules(caller: Caller, rules: Rules) -> None:
    standing = Progress(caller, STANDING)
    if standing.value.rules != key_of(rules):
        standing.save(replace(standing.value, rules=key_of(rules)))


def has_begun(database: Database, person: str) -> bool:
    return bool(database.read(HAS_BEGUN, person=person))

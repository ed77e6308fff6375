"""How far a learner has got in the course, and under which rules."""

from msgspec import Struct

from blackjack.storage.documents import Document
from blackjack.storage.progress import Topic


class Run(Struct, frozen=True):
    """The latest go at a stage."""

    seed: int
    asked: int
    right: int


class Standing(Struct, frozen=True):
    rules: str | None  # the key of those that they chose to study
    passed: tuple[str, ...]  # stages' keys
    runs: dict[str, Run]  # by the stage's key
    review: tuple[float, int]  # when the latest began, and how many it has asked


def _merged(own: Standing, other: Standing) -> Standing:
    """Of two goes at one stage, the one that is further on."""
    passed = tuple(dict.fromkeys(own.passed + other.passed))
    runs = sorted([*other.runs.items(), *own.runs.items()], key=lambda keyed: keyed[1].asked)
    return Standing(own.rules or other.rules, passed, dict(runs), max(own.review, other.review))


STANDING = Topic(Document("standing", Standing), Standing(None, (), {}, (0, 0)), _merged)

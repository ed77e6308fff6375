"""What a person remembers of the chart."""

from msgspec import Struct

from blackjack.storage.documents import Document
from blackjack.storage.progress import Topic


class Memory(Struct, frozen=True, array_like=True):
    """The memory of one answer: a cell of a chart, and its move."""

    stability: float  # as FSRS defines it
    difficulty: float  # likewise
    reviewed: int  # when
    owed: int  # right answers still due after a wrong one
    due: int  # the number of the question at which it comes back, if any are owed
    loss: float  # in stakes, of the last wrong answer
    lapses: int


class Training(Struct, frozen=True):
    memories: dict[str, Memory]  # the latest answered last
    absorbed: dict[str, float]  # the cost of each table mistake when it was last taken in
    answered: int
    streak: int
    best_streak: int
    last_answer: str  # its memory's key


def _merged(own: Training, other: Training) -> Training:
    both = [*other.memories.items(), *own.memories.items()]
    by_time = sorted(both, key=lambda keyed: keyed[1].reviewed)
    return Training(
        dict(by_time),
        other.absorbed | own.absorbed,
        own.answered + other.answered,
        own.streak,
        max(own.best_streak, other.best_streak),
        own.last_answer,
    )


TRAINING = Topic(Document("training", Training), Training({}, {}, 0, 0, 0, ""), _merged)

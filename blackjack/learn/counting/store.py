"""A person's countdowns of a deck."""

from msgspec import Struct

from blackjack.storage.documents import Document
from blackjack.storage.progress import Topic

BESTS_KEPT = 3


class Countdowns(Struct, frozen=True):
    countdown: tuple[int, float] | None  # the seed of the one under way, and when it began
    best_times: dict[str, tuple[float, ...]]  # by counting system, quickest first


def merged(own: Countdowns, other: Countdowns) -> Countdowns:
    """The best times of both, with no countdown under way."""
    times = {
        name: tuple(
            sorted(own.best_times.get(name, ()) + other.best_times.get(name, ()))[:BESTS_KEPT]
        )
        for name in own.best_times | other.best_times
    }
    return Countdowns(None, times)


COUNTDOWNS = Topic(Document("countdowns", Countdowns), Countdowns(None, {}), merged)

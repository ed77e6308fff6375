"""Counting down a deck against the server's clock, and a person's best times."""

import time

from msgspec import Struct

from blackjack.engine.counts import System
from blackjack.learn.counting.drills import countdown
from blackjack.storage.documents import Document, Stale
from blackjack.storage.people import Caller
from blackjack.storage.progress import Progress, Topic
from blackjack.table.host import RNG

BESTS_KEPT = 3


class Countdowns(Struct, frozen=True):
    countdown: tuple[int, float] | None  # the seed of the one under way, and when it began
    best_times: dict[str, tuple[float, ...]]  # by counting system, quickest first


def merged(own: Countdowns, other: Countdowns) -> Countdowns:
    """The best times of both, with no countdown under way."""
    times = {}
    for name in own.best_times | other.best_times:
        both = own.best_times.get(name, ()) + other.best_times.get(name, ())
        times[name] = tuple(sorted(both)[:BESTS_KEPT])
    return Countdowns(None, times)


COUNTDOWNS = Topic(Document("countdowns", Countdowns), Countdowns(None, {}), merged)


def start_countdown(caller: Caller) -> None:
    progress = Progress(caller, COUNTDOWNS)
    progress.save(Countdowns((RNG.getrandbits(48), time.time()), progress.value.best_times))


def end_countdown(
    caller: Caller, system: System, stamp: str | None, said: int
) -> tuple[int, float]:
    """The right count, and the seconds taken. Each countdown is answered once."""
    progress = Progress(caller, COUNTDOWNS)
    if not progress.value.countdown or stamp != str(progress.value.countdown[0]):
        raise Stale
    seed, began = progress.value.countdown
    right, seconds = system.total(countdown(seed)), round(time.time() - began, 1)
    timed = Countdowns(None, {system.name: (seconds,)} if said == right else {})
    progress.save(merged(progress.value, timed))
    return right, seconds

"""How well a player knows each answer, and so which to ask next.

FSRS follows each memory from day to day. Within a sitting it sees no forgetting, so a wrong answer
is brought back by the count of questions instead.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import lru_cache

import fsrs
from msgspec import Struct
from msgspec.structs import replace

from blackjack.learn.trainer.syllabus import Item
from blackjack.storage.documents import Document
from blackjack.storage.people import DAY
from blackjack.storage.progress import Topic

SCHEDULER = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
RETURNS = (12, 3)  # questions until a wrong answer is asked for the last time, and for the first
MOST_DELAYS = 4  # times that the wait for a wrong answer is made four times as long
LATELY = 0.1  # the weight of the latest answer in a running average
MIXED = 3  # questions before a row or a block is asked again, so that the last answer is no clue
VARIED = 10  # questions within which every move with something left to learn is asked
OBVIOUS = 0.2  # a gap in stakes, beyond which few players would choose wrongly
FADING = 0.1  # the chance of having forgotten, at which a cell stops showing as known


class Memory(Struct, frozen=True, array_like=True):
    """The memory of one answer: a cell of a chart, and its move."""

    stability: float  # as FSRS defines it
    difficulty: float  # likewise
    reviewed: int  # when
    owed: int  # right answers still due after a wrong one
    due: int  # the number of the question at which it comes back, if any are owed
    loss: float  # in stakes, of the last wrong answer
    lapses: int

    @property
    def was_wrong(self) -> bool:
        """When it was last asked."""
        return self.owed == len(RETURNS)


class Training(Struct, frozen=True):
    memories: dict[str, Memory]  # the latest answered last
    absorbed: dict[str, float]  # the cost of each table mistake when it was last taken in
    answered: int
    streak: int
    best_streak: int
    last_answer: str  # its memory's key
    wavering: float  # how often, lately, an answer that had been right was then wrong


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
        max(own.wavering, other.wavering),
    )


TRAINING = Topic(Document("training", Training), Training({}, {}, 0, 0, 0, "", 0), _merged)


def remembered(training: Training, key: str, loss: float | None, now: float) -> Training:
    """Update a memory after an answer: right if `loss` is None, and otherwise wrong by that."""
    was = training.memories.get(key)
    card = _card(was.stability, was.difficulty) if was else fsrs.Card(0)
    # Never Easy: an answer that is right at first sight may have been taught a moment ago.
    rating = fsrs.Rating.Good if loss is None else fsrs.Rating.Again
    card, _ = SCHEDULER.review_card(card, rating, _after(_days_since(was, now) if was else 0))
    owed, last_loss, lapses = (max(was.owed - 1, 0), was.loss, was.lapses) if was else (0, 0, 0)
    wait = RETURNS[owed - 1]
    if loss is not None:
        # One that is missed again waits longer, or a few would crowd out all the rest.
        is_missed_again = was and was.was_wrong
        wait = RETURNS[-1] * 4 ** min(lapses, MOST_DELAYS) if is_missed_again else RETURNS[-1]
        owed, last_loss, lapses = len(RETURNS), round(loss, 3), lapses + 1
    memory = Memory(
        stability=round(card.stability or 0, 3),
        difficulty=round(card.difficulty or 0, 2),
        reviewed=int(now),
        owed=owed,
        due=training.answered + wait if owed else 0,
        loss=last_loss,
        lapses=lapses,
    )
    others = {other: kept for other, kept in training.memories.items() if other != key}
    return replace(training, memories=others | {key: memory})


def slipped(training: Training, key: str, loss: float, now: float) -> Training:
    """Note a mistake made at the table, so that it is asked next."""
    training = remembered(training, key, loss, now)
    memory = replace(training.memories[key], owed=1, due=0)
    return replace(training, memories=training.memories | {key: memory})


def answered(training: Training, key: str, loss: float | None, now: float) -> Training:
    streak = training.streak + 1 if loss is None else 0
    best = max(streak, training.best_streak)
    wavering, was = training.wavering, training.memories.get(key)
    if was and not was.was_wrong:
        wavering += LATELY * ((loss is not None) - wavering)
    training = remembered(training, key, loss, now)
    training = replace(training, last_answer=key, wavering=round(wavering, 3))
    return replace(training, answered=training.answered + 1, streak=streak, best_streak=best)


def next_item(training: Training, items: Sequence[Item], costs: dict[str, float]) -> Item:
    """A missed question that is due again, or else the one whose errors are costing most."""
    memories, keys = training.memories, list(training.memories)
    resting = [item for item in items if item.key in keys[-MIXED:]]
    lately = {key.rpartition(" ")[2] for key in keys[-VARIED:]}
    by_block: defaultdict[str, float] = defaultdict(float)
    for item in items:
        by_block[item.block[0]] += 0 if item.key in memories else costs[item.key]

    def urgency(item: Item) -> tuple[int, float, float]:
        memory = memories.get(item.key)
        if memory and memory.owed:
            return 2 if memory.due <= training.answered else -2, -memory.due, costs[item.key]
        if any(item.cell.row == recent.cell.row or item.key in recent.block for recent in resting):
            return -1, costs[item.key], 0
        if item.is_corner and not memory:
            return item.move not in lately, by_block[item.block[0]], 0
        return 0, costs[item.key], -memory.reviewed if memory else 0

    return max(items, key=urgency)


def expected_costs(training: Training, items: Sequence[Item], now: float) -> dict[str, float]:
    """A guess at what each item's errors cost, which only puts the questions in order.

    An unasked one is judged by how close the call is, and by its block.
    """
    met = [(item, memory) for item in items if (memory := training.memories.get(item.key))]
    asked = Counter(item.block[0] for item, _ in met)
    missed = Counter(item.block[0] for item, memory in met if memory.lapses)

    def cost(item: Item) -> float:
        if memory := training.memories.get(item.key):
            return _doubt(memory, now) * (memory.loss or item.loss * _prior(item))
        block = item.block[0]
        return item.loss * (missed[block] + _prior(item)) / (asked[block] + 1)

    return {item.key: item.frequency * cost(item) for item in items}


def is_due(memory: Memory | None, now: float) -> bool:
    return bool(memory and _doubt(memory, now) > FADING)


def due_items(training: Training, items: Sequence[Item], now: float) -> list[Item]:
    """Those that were missed or are fading, and any unasked in a block where one was missed."""
    memories = training.memories
    missed = {item.block for item in items if item.key in memories and memories[item.key].lapses}
    return [
        item
        for item in items
        if (is_due(memories[item.key], now) if item.key in memories else item.block in missed)
    ]


def _prior(item: Item) -> float:
    return 0.5 / (1 + (item.loss / OBVIOUS) ** 3)


def _doubt(memory: Memory, now: float) -> float:
    if memory.owed:
        return memory.owed / len(RETURNS)
    return _forgotten(memory.stability, _days_since(memory, now))


def _days_since(memory: Memory, now: float) -> int:
    """FSRS counts whole days, and would itself count 23 hours as none."""
    return max(round((now - memory.reviewed) / DAY), 0)


@lru_cache(maxsize=4096)
def _forgotten(stability: float, days: int) -> float:
    return 1 - SCHEDULER.get_card_retrievability(_card(stability, 5), _after(days))


def _card(stability: float, difficulty: float) -> fsrs.Card:
    return fsrs.Card(0, fsrs.State.Review, None, stability, difficulty, _after(0), _after(0))


def _after(days: int) -> datetime:
    return datetime.fromtimestamp(days * DAY, UTC)

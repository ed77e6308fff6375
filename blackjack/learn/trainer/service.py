"""One person's training. Their mistakes at the table feed the same memories as the chart does."""

import time
from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from blackjack.coach.odds import opening_position
from blackjack.engine.rules import Rules
from blackjack.history import Mistake, mistakes_of
from blackjack.learn.trainer import memory
from blackjack.learn.trainer.questions import Answer, Question, memory_of
from blackjack.learn.trainer.store import TRAINING, Training
from blackjack.learn.trainer.syllabus import Item
from blackjack.storage.people import Caller
from blackjack.storage.progress import Progress
from blackjack.storage.versioned import Stale


class Trainer:
    def __init__(self, caller: Caller) -> None:
        self.caller, self.now = caller, time.time()
        self._progress = Progress(caller, TRAINING)
        self._mistakes = mistakes_of(caller.database, caller.person)
        self.training = self._progress.value
        for mistake in self._mistakes:
            if self.training.absorbed.get(mistake.id) != mistake.cost:
                self.training = absorbed(self.training, mistake, self.now)

    def ask(self, rules: Rules, item: Item) -> Question:
        """The same cards until it is answered."""
        hand, up = item.deal(rules, Random(f"{self.caller.person} {self.training.answered}"))
        return Question(rules, opening_position(rules, hand, up))

    def costs(self, items: Sequence[Item]) -> dict[str, float]:
        return memory.expected_costs(self.training, items, self.now)

    def is_due(self, key: str) -> bool:
        return memory.is_due(self.training.memories.get(key), self.now)

    def due_mistakes(self, name: str | None = None) -> list[Mistake]:
        """One for each memory, the costliest first, but any that was just missed comes last."""
        named = sorted(
            (one for one in self._mistakes if name in (None, one.name)), key=lambda one: one.cost
        )
        due = {key: one for one in named if self.is_due(key := memory_of(one))}

        def place(key: str) -> tuple[int, float]:
            wait = self.training.memories[key].due - self.training.answered
            return max(wait, 0), -due[key].cost

        return [due[key] for key in sorted(due, key=place)]

    def mistake(self, mistake_id: str) -> Mistake:
        for mistake in self._mistakes:
            if mistake.id == mistake_id:
                return mistake
        raise Stale

    def record(self, answer: Answer, stamp: str | None) -> bool:
        """False for the second half of a double tap. Any other used form is Stale."""
        training = self.training
        if stamp == str(training.answered):
            self.training = memory.answered(training, answer.key, answer.loss, self.now)
            self._progress.save(self.training)
            return True
        is_last = stamp == str(training.answered - 1) and answer.key == training.last_answer
        if is_last and (answer.loss is None) == bool(training.streak):
            return False
        raise Stale


def absorbed(training: Training, mistake: Mistake, now: float) -> Training:
    """The training, with a mistake from the table made due."""
    decision = mistake.situation.decision
    training = memory.slipped(training, memory_of(mistake), decision.cost / decision.bet, now)
    return replace(training, absorbed=training.absorbed | {mistake.id: mistake.cost})

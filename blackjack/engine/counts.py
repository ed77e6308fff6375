"""Counting systems, and a count."""

import math
from collections.abc import Iterable

from msgspec import Struct

from blackjack.engine.cards import Card

# KO's, by the decks. Those for 3, 5 and 7 are ours: docs/learning.md has the source of the rest.
KEY_COUNTS = (2, 1, 0, -1, -3, -4, -5, -6)
PIVOT = 4


class System(Struct, frozen=True):
    name: str
    title: str
    tags: tuple[int, ...]  # of aces, twos ... tens

    @property
    def level(self) -> int:
        return max(self.tags)

    @property
    def imbalance(self) -> int:
        """What one whole deck counts."""
        return 4 * sum(self.tags) + 12 * self.tags[-1]

    def total(self, cards: Iterable[Card]) -> int:
        return sum(self.tags[card.pips - 1] for card in cards)

    def start(self, decks: int) -> int:
        """What a player counts from. It is added only when a count is shown or typed."""
        return self.imbalance * (1 - decks)

    def step(self, count: int, decks: int) -> int:
        """The place on a ramp: the true count, or for KO 1 at the key and 4 at the pivot."""
        if not self.imbalance:
            return count
        key = KEY_COUNTS[decks - 1]
        return 1 + 3 * (count + self.start(decks) - key) // (PIVOT - key)

    def richness(self, count: float, decks: int) -> float:
        """The true count that `count` stands for. An unbalanced one is taken at mid-shoe."""
        return 2 * (count / decks - self.imbalance / 2) if self.imbalance else count

    def count_at(self, richness: float, decks: int) -> float:
        return decks * (richness + self.imbalance) / 2 if self.imbalance else richness


_ALL = (
    System("hi-lo", "Hi-Lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)),
    System("ko", "KO", (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1)),
    System("hi-opt-1", "Hi-Opt I", (0, 0, 1, 1, 1, 1, 0, 0, 0, -1)),
    System("hi-opt-2", "Hi-Opt II", (0, 1, 1, 2, 2, 1, 1, 0, 0, -2)),
    System("omega-2", "Omega II", (0, 1, 1, 2, 2, 2, 1, 0, -1, -2)),
    System("zen", "Zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2)),
)
SYSTEMS = {system.name: system for system in _ALL}
USUAL_SYSTEM = "hi-lo"


class Count(Struct, frozen=True, array_like=True):
    """The count of the cards that one player has seen since the shuffle."""

    name: str  # of its system
    decks: int
    running: int = 0
    seen: int = 0

    def __post_init__(self) -> None:
        if self.name not in SYSTEMS:
            raise ValueError("No counting system has that name")

    @property
    def system(self) -> System:
        return SYSTEMS[self.name]

    @property
    def richness(self) -> float:
        """The true count before rounding, with any imbalance taken out: 0 for a neutral shoe."""
        expected = self.system.imbalance * self.seen / 52
        return 52 * (self.running - expected) / max(52 * self.decks - self.seen, 1)

    @property
    def true(self) -> int | None:
        return None if self.system.imbalance else math.floor(self.richness)

    @property
    def played_by(self) -> int:
        return self.running if self.true is None else self.true

    @property
    def running_as_told(self) -> int:
        return self.running + self.system.start(self.decks)

    @property
    def as_told(self) -> int:
        return self.played_by + self.system.start(self.decks)

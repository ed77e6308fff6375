"""The deck."""

from collections.abc import Iterable
from random import Random, SystemRandom

from blackjack.engine.cards import ALL_CARDS, Card, Cards


class EmptyDeckError(IndexError):
    """There is no card left to deal."""


class Deck(Cards):
    """Cards to deal from, top card first. A new deck holds all 52, in rising order."""

    def __init__(self, cards: Iterable[Card] = ALL_CARDS) -> None:
        super().__init__(cards)

    def shuffled(self, rng: Random | None = None) -> "Deck":
        """The same cards in an unbiased order, by default from the system's randomness."""
        cards = list(self)
        (rng or SystemRandom()).shuffle(cards)
        return Deck(cards)

    def deal(self) -> tuple[Card, "Deck"]:
        """The top card, and the deck without it."""
        if not self:
            raise EmptyDeckError("The deck is empty: there is no card left to deal.")
        return self[0], Deck(self._cards[1:])

"""Free Blackjack. The names below are the whole public library; see docs/library.md."""

from blackjack.engine.cards import Card, Hand, Rank, Suit
from blackjack.engine.deck import Deck, EmptyDeckError

__all__ = ["Card", "Deck", "EmptyDeckError", "Hand", "Rank", "Suit"]

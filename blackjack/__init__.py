"""Free Blackjack. The names below are the whole public library; see docs/library.md."""

from blackjack.engine.cards import Card, Deck, EmptyDeckError, Hand, Rank, Suit

__all__ = ["Card", "Deck", "EmptyDeckError", "Hand", "Rank", "Suit"]

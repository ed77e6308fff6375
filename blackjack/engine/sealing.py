"""The sealed shuffle: an order that is fixed by a secret whose hash is shown beforehand."""

from collections.abc import Iterable
from hashlib import sha256
from random import Random
from typing import NamedTuple

from msgspec import Struct

from blackjack.engine.cards import Card, Deck

LONGEST_PHRASE = 100


class Sealed(Struct, frozen=True, array_like=True):
    """One shoe's part in a round."""

    secret: str
    phrase: str
    offset: int = 0  # cards dealt from it before the round
    refill: Deck | None = None  # the cards that were shuffled, if not a full shoe

    def __repr__(self) -> str:
        return "Sealed(…)"  # so that no error can put the secret in a log


class Promise(NamedTuple):
    """All that fixes a round's cards, but for the secret."""

    seal: str
    phrase: str
    offset: int

    @property
    def stamp(self) -> str:
        return seal_of(repr(tuple(self)))[:16]


def new_secret(rng: Random) -> str:
    return rng.randbytes(32).hex()


def refill_of(first: Sealed, number: int, cards: Deck) -> Sealed:
    """It shares the first shoe's secret, so the seal that was shown fixes its order too."""
    return Sealed(first.secret, f"{first.phrase}:refill {number}", refill=cards)


def seal_of(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def sealed_order(cards: Iterable[Card], secret: str, phrase: str) -> Deck:
    def rank(numbered: tuple[int, Card]) -> bytes:
        return sha256(f"{secret}:{phrase}:{numbered[0]}".encode()).digest()

    return Deck(card for _, card in sorted(enumerate(cards), key=rank))

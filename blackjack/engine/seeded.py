"""Duel's seeded shuffle, which deals as a C program on the GNU C library would."""

from collections import deque
from collections.abc import Iterator
from itertools import islice

from blackjack.engine.cards import ALL_CARDS
from blackjack.engine.deck import Deck

MAX_SEED = 2**31 - 1


def c_rand(seed: int) -> Iterator[int]:
    """What rand() returns after srand(seed): each word is the sum of those 3 and 31 back."""
    first = [(seed or 1) * pow(16807, i, MAX_SEED) % MAX_SEED for i in range(31)]
    first[0] = seed or 1
    words = deque(first + first[:3], maxlen=31)

    def numbers() -> Iterator[int]:
        while True:
            words.append((words[-31] + words[-3]) % 2**32)
            yield words[-1] >> 1

    return islice(numbers(), 310, None)  # srand() discards the first 310


def seeded_deck(seed: int, earlier_decks: int = 0) -> Deck:
    """The next deck of a seed's stream. The shuffle is slightly biased: use it nowhere else."""
    cards = list(ALL_CARDS)
    numbers = islice(c_rand(seed), 52 * earlier_decks, 52 * (earlier_decks + 1))
    for i, number in enumerate(numbers):
        cards[i], cards[number % 52] = cards[number % 52], cards[i]
    return Deck(cards)

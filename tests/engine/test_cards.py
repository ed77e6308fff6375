import ctypes
import platform
import subprocess
import sys
from collections import Counter
from itertools import islice
from random import Random

import pytest

from blackjack import Card, Deck, EmptyDeckError, Hand, Rank, Suit
from blackjack.engine.table.duel import c_rand


@pytest.mark.parametrize("text", ["TS", "ts", "10S", "10♠", "10♠️", "１０ｓ", " T ♠ ", "🔟♠️"])
def test_a_card_is_parsed_as_people_type_it(text):
    assert Card.parse(text) == Card(Rank.TEN, Suit.SPADES)


@pytest.mark.parametrize("text", ["", "K", "1S", "11H", "KX", "KSS"])
def test_anything_else_is_no_card(text):
    with pytest.raises(ValueError, match="isn't a card"):
        Card.parse(text)


def test_a_card_needs_a_real_rank():
    with pytest.raises(ValueError, match="Rank"):
        Card(15, Suit.CLUBS)


def test_cards_compare_by_rank_then_suit():
    assert str(Hand(sorted(Hand.parse("AC KS 2H 2C")))) == "2♣ 2♥ K♠ A♣"


def test_any_card_can_be_drawn():
    rng = Random(1)
    assert {Card.random(rng) for _ in range(1000)} == set(Deck())


@pytest.mark.parametrize(
    ("cards", "total", "soft"),
    [("", 0, False), ("AS KS", 21, True), ("AS AD", 12, True), ("AS AD TS", 12, False)],
)
def test_a_hand_scores_itself(cards, total, soft):
    assert (Hand.parse(cards).total, Hand.parse(cards).is_soft) == (total, soft)


def test_a_deck_deals_52_different_cards_and_then_says_that_it_is_empty():
    deck, dealt = Deck().shuffled(), set()
    while deck:
        card, deck = deck.deal()
        dealt.add(card)
    assert len(dealt) == 52
    with pytest.raises(EmptyDeckError, match="empty"):
        deck.deal()


def chi_square(counts, cells):
    expected = counts.total() / cells
    return (
        sum((n - expected) ** 2 for n in [*counts.values(), *[0] * (cells - len(counts))])
        / expected
    )


def test_the_shuffle_is_uniform():
    # Each bound is passed by chance about once in 10,000. Swapping with any card breaks the first.
    rng, four = Random(21), Deck.parse("AS KS QS JS")
    assert chi_square(Counter(four.shuffled(rng) for _ in range(24_000)), 24) < 57
    places = Counter(pair for _ in range(3000) for pair in enumerate(Deck().shuffled(rng)))
    assert chi_square(places, 52 * 52) < 2940


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="needs the GNU C library")
def test_the_seeded_stream_is_the_c_librarys():
    libc, rng = ctypes.CDLL("libc.so.6"), Random(0)
    for seed in [0, 1, 500, 2**31 - 2, 2**31 - 1, *(rng.randrange(2**31) for _ in range(200))]:
        libc.srand(seed)
        assert list(islice(c_rand(seed), 160)) == [libc.rand() for _ in range(160)], seed


def test_the_library_loads_without_flask_or_numpy():
    code = "import sys, blackjack.cli; print({'flask', 'numpy', 'sqlalchemy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"

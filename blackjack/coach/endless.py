"""A round's results on an endless shoe, with any mix of cards.

It leaves out resplits and the effect of the cards dealt, so its edge is only for how the edge
changes. Each result r is carried as exp(i * angle * r), averaged. Two split hands then simply
multiply, and the mean, the variance and every result's chance can be read off at the end.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from blackjack.coach.chart import UP_CARDS, Row, chart_move
from blackjack.coach.dealer import CARD_WORTH
from blackjack.coach.draws import Floats
from blackjack.coach.odds import full_shoe
from blackjack.coach.payoffs import BUST, ENDINGS, payoffs
from blackjack.engine.cards import Hand
from blackjack.engine.rules import DEALER_STANDS_ON, Move, Rules
from blackjack.engine.table.legal import Choice, legal_moves
from blackjack.engine.table.payoff import Ending, Holding
from blackjack.engine.table.position import Category, Position

Waves = NDArray[np.complex128]
# The move in a position: one for all the mixes of cards, or one for each.
Strategy = Callable[[Position], Sequence[Move]]

IS_BLACKJACK = np.array([[ending.is_dealt_21] for ending in ENDINGS])
SMALL_ANGLE = 1e-3
TENTHS = 128  # of a bet: more than lie between a round's worst result and its best
ALL_STAKES = 3  # the spare stakes for a split and two doubles


class Sum(NamedTuple):
    """All that matters of a hand once it has drawn."""

    pips: int = 0
    has_ace: bool = False

    @property
    def total(self) -> int:
        return self.pips + 10 if self.has_ace and self.pips <= 11 else self.pips

    @property
    def row(self) -> Row:
        return Row(Category.SOFT if self.total > self.pips else Category.HARD, self.total)

    def plus(self, pips: int) -> "Sum":
        return Sum(self.pips + pips, self.has_ace or pips == 1)


def by_the_chart(rules: Rules) -> Strategy:
    return lambda position: [chart_move(rules, position)]


def moments(rules: Rules, strategy: Strategy, shares: Floats) -> tuple[Floats, Floats]:
    """The mean result and its mean square, in bets, for each column of `shares`."""
    waves = _round(rules, strategy, shares, np.array([SMALL_ANGLE]), ALL_STAKES)
    return waves.imag / SMALL_ANGLE, 2 * (1 - waves.real) / SMALL_ANGLE**2


def chances(rules: Rules, spare_stakes: int) -> dict[int, float]:
    """Of each result, in tenths of a bet, by the chart and with a full shoe's mix."""
    shares = (full_shoe(rules) / full_shoe(rules).sum())[:, None]
    angles = 10 * 2 * np.pi * np.arange(TENTHS) / TENTHS
    found = np.fft.fft(_round(rules, by_the_chart(rules), shares, angles, spare_stakes)).real
    results = range(-TENTHS // 2, TENTHS // 2)
    return {result: float(found[result]) / TENTHS for result in results if found[result] > 1e-9}


def _round(rules: Rules, strategy: Strategy, shares: Floats, angles: Floats, spare: int) -> Waves:
    parts = [
        shares[up - 1] * _against(rules, strategy, shares, angles, spare, up) for up in UP_CARDS
    ]
    waves: Waves = np.sum(parts, 0)
    return waves


def _against(
    rules: Rules, strategy: Strategy, shares: Floats, angles: Floats, spare: int, up: int
) -> Waves:
    """Until the last line, every array has a row for each of the dealer's ENDINGS."""

    def paid(results: Floats | float) -> Waves:
        return np.exp(1j * angles * results * np.ones((len(ENDINGS), shares.shape[1])))

    def drawing(worth: Callable[[int], Waves]) -> Waves:
        total: Waves = np.sum([share * worth(pips) for pips, share in enumerate(shares, 1)], 0)
        return total

    @cache
    def dealer(held: Sum, cards: int) -> Waves:
        is_soft_17 = held.total == DEALER_STANDS_ON > held.pips
        if held.total < DEALER_STANDS_ON or (is_soft_17 and rules.hits_soft_17):
            return drawing(lambda pips: dealer(held.plus(pips), min(cards + 1, 3)))
        is_blackjack = rules.has_blackjack and (held.total, cards) == (21, 2)
        reached = Ending(min(held.total, BUST), is_blackjack)
        is_reached: Waves = paid(0) * np.array([[ending == reached] for ending in ENDINGS])
        return is_reached

    @cache
    def ending_on(holding: Holding) -> Waves:
        return paid(payoffs(rules, holding)[:, None])

    @cache
    def played(held: Sum, move: Move | None = None) -> Waves:
        if move is Move.HIT:
            return drawing(lambda pips: played(held.plus(pips)))
        if move is Move.DOUBLE:
            return drawing(lambda pips: ending_on(Holding(held.plus(pips).total, is_doubled=True)))
        if move or held.total >= 21:
            return ending_on(Holding(held.total, is_surrendered=move is Move.SURRENDER))
        return chosen(_hand_of(held), (Move.HIT, Move.STAND), lambda move: played(held, move))

    def chosen(hand: Hand, moves: tuple[Move, ...], worth: Callable[[Move], Waves]) -> Waves:
        position = Position(hand, Hand([CARD_WORTH[up]]), (), moves)
        made = strategy(position) if len(moves) > 1 else moves
        total: Waves = np.sum(
            [worth(move) * (np.array(made) == move) for move in sorted(set(made))], 0
        )
        return total

    @cache
    def two_cards(first: int, second: int, is_split: bool) -> Waves:
        def worth(move: Move) -> Waves:
            if move is Move.SPLIT:
                both = drawing(lambda pips: two_cards(first, pips, True)) ** 2
                return one_bet_to_a_blackjack(both) if rules.takes_original_bets_only else both
            return played(Sum().plus(first).plus(second), move)

        hand = Hand((CARD_WORTH[first], CARD_WORTH[second]))
        can_pay = spare >= (ALL_STAKES if is_split else 1)
        choice = Choice(hand, CARD_WORTH[up], rules.most_hands if is_split else 1, can_pay=can_pay)
        return chosen(hand, legal_moves(rules, choice), worth)

    def dealt(first: int, second: int) -> Waves:
        if {first, second} == {1, 10} and rules.has_blackjack:
            return ending_on(Holding(21, is_dealt_21=True))
        waves = two_cards(min(first, second), max(first, second), False)
        return one_bet_to_a_blackjack(waves) if rules.has_hole_card else waves

    def one_bet_to_a_blackjack(waves: Waves) -> Waves:
        return np.where(IS_BLACKJACK, paid(-1), waves)

    results = drawing(lambda first: drawing(lambda second: dealt(first, second)))
    averaged: Waves = (dealer(Sum().plus(up), 1) * results).sum(axis=0)
    return averaged


@cache
def _hand_of(held: Sum) -> Hand:
    """Three cards with that total, which is in its own row of the chart."""
    if held.total > held.pips:
        return Hand(CARD_WORTH[pips] for pips in (1, 1, held.pips - 2))
    third = max(held.pips - 12, 2)
    return Hand(CARD_WORTH[pips] for pips in (2, third, held.pips - 2 - third))

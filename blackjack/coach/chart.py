"""The strategy chart and the player's edge, from a full shoe. Each cell is worked out alone."""

from collections import Counter, defaultdict
from collections.abc import Collection
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from blackjack.coach.dealer import CARD_WORTH, blackjack_chance
from blackjack.coach.odds import opening_position
from blackjack.coach.shipped import values_of
from blackjack.engine.cards import ALL_CARDS, Card, Hand, Rank, Suit
from blackjack.engine.rules import Move, Rules
from blackjack.engine.table.position import Category, Grade, Position

RANK_PIPS = {card.rank: card.pips for card in ALL_CARDS}
UP_CARDS = (*range(2, 11), 1)  # by pips, in a chart's order


class Row(NamedTuple):
    category: Category
    number: int  # the total or, of a pair, each card's pips

    @staticmethod
    def of(hand: Hand) -> "Row":
        if len(hand) == 2 and hand[0].rank == hand[1].rank:
            return Row(Category.PAIR, hand[0].pips)
        return Row(Category.SOFT if hand.is_soft else Category.HARD, hand.total)

    @property
    def label(self) -> str:
        if self.category is Category.PAIR:
            return ",".join(2 * _card(self.number, Suit.SPADES).code[0])
        return f"A,{self.number - 11}" if self.category is Category.SOFT else str(self.number)


ROWS = (
    *(Row(Category.HARD, total) for total in range(5, 21)),
    *(Row(Category.SOFT, total) for total in range(13, 21)),
    *(Row(Category.PAIR, pips) for pips in range(1, 11)),
)
BLACKJACK = Row(Category.SOFT, 21)  # no choice, and so no row, but part of the edge


class Deal(Struct, frozen=True):
    """One kind of opening deal."""

    hand: Hand
    up: Card
    chance: float
    unplayed: float  # the chance that the dealer peeks, and has blackjack
    grade: Grade

    @property
    def worth(self) -> float:
        lost = 0 if self.hand.is_blackjack else self.unplayed
        return (1 - self.unplayed) * self.grade.values[self.grade.best] - lost


class Cell(Struct, frozen=True):
    row: Row
    deals: tuple[Deal, ...]
    values: dict[Move, float]  # averaged over the deals

    @property
    def up(self) -> Card:
        return self.deals[0].up

    @property
    def best(self) -> Move:
        return self.best_of(self.values)

    @property
    def fallback(self) -> Move | None:
        """The move to make where a double or a surrender isn't allowed."""
        if self.best not in (Move.DOUBLE, Move.SURRENDER):
            return None
        return self.best_of(set(self.values) - {self.best})

    @property
    def hand(self) -> Hand:
        """The likeliest two cards in the cell that are played its way."""
        return max(self.deals, key=lambda deal: (deal.grade.best is self.best, deal.chance)).hand

    def best_of(self, moves: Collection[Move]) -> Move:
        return max((move for move in self.values if move in moves), key=self.values.__getitem__)


class Chart(Struct, frozen=True):
    rows: dict[Row, list[Cell]]  # a cell for each of UP_CARDS
    edge: float  # the expected gain per unit bet with best play, insurance never taken

    @property
    def cells(self) -> list[Cell]:
        return [cell for cells in self.rows.values() for cell in cells]

    @property
    def exceptions(self) -> list[Deal]:
        """Two cards that are better played otherwise than their total."""
        return [d for cell in self.cells for d in cell.deals if d.grade.best is not cell.best]


def chart_of(rules: Rules) -> Chart:
    rows = {row: [cell_of(rules, row, up) for up in UP_CARDS] for row in (*ROWS, BLACKJACK)}
    edge = sum(d.chance * d.worth for cells in rows.values() for cell in cells for d in cell.deals)
    return Chart({row: rows[row] for row in ROWS}, edge)


def chart_move(rules: Rules, position: Position) -> Move:
    """What the chart says, of the moves that are allowed. It needs only that one cell."""
    if position.category is Category.INSURANCE:
        return Move.DECLINE
    if position.hand.total == 21:
        return Move.STAND
    return cell_of(rules, Row.of(position.hand), position.up.pips).best_of(position.moves)


@lru_cache(maxsize=8192)
def cell_of(rules: Rules, row: Row, up: int) -> Cell:
    chances = opening_chances(rules.decks)[row, up]
    deals = tuple(_deal(rules, hand, _card(up, Suit.CLUBS), p) for hand, p in chances.items())
    values = {
        move: sum(deal.chance * deal.grade.values[move] for deal in deals) / sum(chances.values())
        for move in deals[0].grade.values
    }
    return Cell(row, deals, values)


def _deal(rules: Rules, hand: Hand, up: Card, chance: float) -> Deal:
    position = opening_position(rules, hand, up)
    blackjack = float(blackjack_chance(rules, up.pips, np.array([position.unseen]))[0])
    grade = Grade(values_of(rules, position))
    return Deal(hand, up, chance, blackjack if rules.has_hole_card else 0, grade)


@cache
def opening_chances(decks: int) -> dict[tuple[Row, int], dict[Hand, float]]:
    """The chance of each opening hand, by cell. K,K is a pair, so it is kept apart from K,Q."""
    size, each = 52 * decks, 4 * decks
    ways: defaultdict[tuple[Row, int], Counter[Hand]] = defaultdict(Counter)
    for first, second in product(Rank, repeat=2):
        hand = _typical(first, second)
        for up in Rank:
            count = each * (each - (second == first)) * (each - (up == first) - (up == second))
            ways[Row.of(hand), RANK_PIPS[up]][hand] += count
    orders = size * (size - 1) * (size - 2)
    return {cell: {hand: n / orders for hand, n in hands.items()} for cell, hands in ways.items()}


def _typical(first: Rank, second: Rank) -> Hand:
    low, high = sorted((RANK_PIPS[first], RANK_PIPS[second]))
    if low == high and first != second:
        return Hand([_card(10, Suit.SPADES), Card(Rank.KING, Suit.HEARTS)])
    return Hand([_card(low, Suit.SPADES), _card(high, Suit.HEARTS)])


def _card(pips: int, suit: Suit) -> Card:
    return Card(Rank.TEN if pips == 10 else CARD_WORTH[pips].rank, suit)

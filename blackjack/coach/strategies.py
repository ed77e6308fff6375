"""The exact edge of any strategy that goes by its cards' values, the up card and the moves."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

import numpy as np

from blackjack.coach.chart import Row, cell_of, chart_move, opening_chances
from blackjack.coach.dealer import CARD_WORTH
from blackjack.coach.draws import PIPS, draws_within
from blackjack.coach.odds import opening_position
from blackjack.coach.tree import Plan, Tree, most_hands, split_worths
from blackjack.engine.cards import Card, Hand
from blackjack.engine.rules import HIT_OR_STAND, Move, Rules
from blackjack.engine.table.legal import Choice, legal_moves
from blackjack.engine.table.payoff import Holding
from blackjack.engine.table.position import Position

Strategy = Callable[[Hand, Card, tuple[Move, ...]], Move]

ON_TWO_CARDS = (Move.STAND, Move.HIT, Move.DOUBLE)  # in the order of a split hand's choices


class Habit(NamedTuple):
    """A move in one cell of the chart."""

    row: Row
    up: int
    moves: tuple[Move, ...]
    move: Move

    def advised(self, rules: Rules) -> Move:
        return cell_of(rules, self.row, self.up).best_of(self.moves)

    def loss(self, rules: Rules) -> float:
        """In stakes, beside the chart's move. It is the cell's average, whatever the cards."""
        values = cell_of(rules, self.row, self.up).values
        return values[self.advised(rules)] - values.get(self.move, values[self.advised(rules)])


@dataclass
class Appraisal:
    edge: float = 0
    # About how often each is made in a round, but for split hands.
    habits: defaultdict[Habit, float] = field(default_factory=lambda: defaultdict(float))


def chart_strategy(rules: Rules, hand: Hand, up: Card, moves: tuple[Move, ...]) -> Move:
    return chart_move(rules, Position(hand, Hand([up]), (), moves))


def appraise(rules: Rules, strategy: Strategy) -> Appraisal:
    @cache
    def ask(hand: Hand, up: Card, moves: tuple[Move, ...]) -> Move:
        return strategy(hand, up, moves) if len(moves) > 1 else Move.STAND

    found = Appraisal()
    for (_, up), hands in opening_chances(rules.decks).items():
        for hand, chance in hands.items():
            position = opening_position(rules, hand, CARD_WORTH[up])
            found.edge += chance * _opening(rules, ask, position, chance, found)
    return found


def _opening(
    rules: Rules, ask: Strategy, position: Position, chance: float, found: Appraisal
) -> float:
    """What the deal is worth, before any check for blackjack. Its habits are noted in `found`."""
    hand, up = position.hand, position.up
    move = ask(hand, up, position.moves)
    plan = _plan(ask, hand, up, {0: move})
    tree = Tree(rules, hand, up.pips, np.array(position.unseen), plan)
    played = float(tree.played[0])
    if rules.has_blackjack and hand.is_blackjack:
        return tree.worth(Holding(hand.total, is_dealt_21=True))
    if hand.total < 21:
        found.habits[Habit(Row.of(hand), up.pips, position.moves, move)] += chance * played
        _note_draws(found, tree, plan, position, chance * played)
    match move:
        case Move.SPLIT:
            worth = _split(rules, ask, position)
        case Move.SURRENDER:
            worth = tree.worth(Holding(hand.total, is_surrendered=True))
        case _:
            worth = (tree.stand, tree.hit, tree.double(np.array([0])))[ON_TWO_CARDS.index(move)][0]
    return float(worth) - (1 - played)


def _plan(ask: Strategy, hand: Hand, up: Card, first_moves: dict[int, Move]) -> Plan:
    """Asks about each hand that those moves, in their rows of the draws, can lead to."""
    draws = draws_within(21 - hand.hard_total)
    hits, reached = np.zeros((2, len(draws.pips) + 1), bool)  # the extra row, -1, is a bust
    asked = hits.copy()
    for row, move in first_moves.items():
        reached[row], hits[row] = True, move is Move.HIT
        reached[draws.successors[row]] |= move in (Move.HIT, Move.DOUBLE)
        asked[draws.successors[row]] |= move is Move.HIT
    for row in range(len(draws.pips)):
        if asked[row] and (held := _grown(hand, row)).total < 21:
            hits[row] = ask(held, up, HIT_OR_STAND) is Move.HIT
            asked[draws.successors[row]] |= hits[row]
    return Plan(hits[:-1], (reached | asked)[:-1])


def _split(rules: Rules, ask: Strategy, position: Position) -> float:
    card, up = position.hand[0], position.up
    half, limit = Hand([card]), most_hands(rules, position)
    rows = draws_within(21 - card.pips).successors[0].tolist()

    def second_move(pips: int, hands_held: int) -> Move:
        hand = half + (card if pips == card.pips else CARD_WORTH[pips])
        return ask(hand, up, legal_moves(rules, Choice(hand, up, hands_held)))

    def worths(moves: list[Move]) -> tuple[float, float]:
        plan = _plan(ask, half, up, dict(zip(rows, moves, strict=True)))
        tree = Tree(rules, half, up.pips, np.array(position.unseen), plan, is_split_off=True)
        choices = np.array([ON_TWO_CARDS.index(move) for move in moves])
        return split_worths(rules, position, tree, plan, choices)

    unsplittable = [second_move(pips, rules.most_hands) for pips in PIPS.tolist()]
    never, always = worths(unsplittable)
    again = second_move(card.pips, 2)
    if again is Move.SPLIT and limit > 2:
        return always
    if again is unsplittable[card.pips - 1]:
        return never
    # It plays a pair that it could split again otherwise than one that it couldn't.
    unsplittable[card.pips - 1] = again
    share_of_twins = position.twins / position.unseen[card.pips - 1]
    return never + (worths(unsplittable)[0] - never) * share_of_twins


def _note_draws(
    found: Appraisal, tree: Tree, plan: Plan, position: Position, chance: float
) -> None:
    reach = np.zeros(len(plan.hits) + 1)
    reach[0] = chance
    for row in np.flatnonzero(plan.reachable).tolist():
        if row and reach[row] and tree.totals[row] < 21:
            move = Move.HIT if plan.hits[row] else Move.STAND
            habit = Habit(Row.of(_grown(position.hand, row)), position.up.pips, HIT_OR_STAND, move)
            found.habits[habit] += reach[row]
        if plan.hits[row]:
            reach[tree.draws.successors[row]] += reach[row] * tree.next_card[row]


@cache
def _grown(hand: Hand, row: int) -> Hand:
    """With that row's cards, and in order of value, so that equal hands are asked about once."""
    drawn = np.repeat(PIPS, draws_within(21 - hand.hard_total).cards[row]).tolist()
    return Hand(CARD_WORTH[pips] for pips in sorted([*(card.pips for card in hand), *drawn]))

"""Each move's value as a sum, for a reader to check: every line is a chance times a worth."""

from typing import NamedTuple

import numpy as np

from blackjack.coach import dealer
from blackjack.coach.draws import PIPS
from blackjack.coach.payoffs import payoffs
from blackjack.coach.tree import Tree, split_values
from blackjack.engine.cards import Hand
from blackjack.engine.rules import Move, Rules
from blackjack.engine.table.payoff import Holding
from blackjack.engine.table.position import Position


class Line(NamedTuple):
    what: str | Hand  # an ending, or the hand after one more card
    chance: float
    worth: float


class Working(NamedTuple):
    dealers: dict[str, float]  # the chance of each final total, a bust, and a blackjack
    sums: dict[Move, list[Line]]


def working_of(rules: Rules, position: Position) -> Working:
    """Like the values, it allows for the dealer having checked for blackjack."""
    hand, unseen = position.hand, np.array(position.unseen)
    tree = Tree(rules, hand, position.up.pips, unseen)
    played = float(tree.played[0])
    chances = (tree.dealer_totals[0] / played).tolist()
    totals = dict(zip(dealer.TOTALS.tolist(), chances, strict=True))
    busts = float(tree.dealer_busts[0]) / played
    blackjack = 1 - float(tree.no_blackjack[0]) / played
    paid = payoffs(rules, Holding(hand.total, is_dealt_21=hand.is_blackjack))
    ends = tree.endings[0] / played
    standing = [
        Line("win", float(ends[paid > 0].sum()), float(paid.max())),
        Line("push", float(ends[paid == 0].sum()), 0),
        Line("lose", float(ends[paid < 0].sum()), -1),
    ]
    surrender = tree.worth(Holding(hand.total, is_surrendered=True)) / played
    sums = {Move.STAND: standing, Move.SURRENDER: [Line("surrender", 1, surrender)]}
    if Move.HIT in position.moves:
        draws = [_draw(rules, position, pips, played) for pips in PIPS[unseen > 0].tolist()]
        sums[Move.HIT] = [hit for hit, _ in draws]
        sums[Move.DOUBLE] = [double for _, double in draws]
    if Move.SPLIT in position.moves:
        never, always = (value / played for value in split_values(rules, position, unseen))
        again = [Line("again", 1, always - never)] if always > never else []
        first_bet = tree.worth_of_the_first_bet / played
        each = (never - first_bet) / 2
        sums[Move.SPLIT] = [Line("first", 1, each + first_bet), Line("second", 1, each), *again]
    endings = {str(total): chance for total, chance in totals.items()}
    endings |= {"bust": busts, "blackjack": blackjack}
    return Working(endings, {move: sums[move] for move in position.moves})


def _draw(rules: Rules, position: Position, pips: int, played: float) -> tuple[Line, Line]:
    """One more card: for a hit, after which the hand is played best, and for a double."""
    unseen, held = np.array(position.unseen), position.hand + dealer.CARD_WORTH[pips]
    left = unseen - (pips == PIPS)
    tree = Tree(rules, position.hand if held.is_bust else held, position.up.pips, left)
    still_played = float(tree.played[0])
    chance = float(unseen[pips - 1] / unseen.sum()) * still_played / played
    ends, doubled = (tree.worth(Holding(held.total, is_doubled=twice)) for twice in (False, True))
    best = ends if held.is_bust else max(ends, float(tree.hit[0]))
    scale = still_played or 1
    return Line(held, chance, best / scale), Line(held, chance, doubled / scale)

"""The worth of standing and hitting on every hand that one can grow into, and of a split.

Where the dealer peeks, a blackjack counts as zero here, wherever it falls. Dividing by the chance
that the hand is played, which odds.py does last, then conditions everything on there being none,
the player's draws included. With no hole card every hand is played, and a blackjack counts.
"""

from functools import cached_property
from math import perm
from typing import NamedTuple

import numpy as np

from blackjack.coach import dealer
from blackjack.coach.dealer import CARD_WORTH
from blackjack.coach.draws import ACE, PIPS, Counts, Flags, Floats, draws_within
from blackjack.coach.payoffs import BUST, payoffs, payoffs_by_total
from blackjack.engine.cards import Hand
from blackjack.engine.rules import Rules, SplitAces
from blackjack.engine.table.payoff import Holding
from blackjack.engine.table.position import Position

# Always resplitting, up to so many hands, is worth a sum over k, the further pair cards gone.
# Each term is (a * any_card + b * unpaired) times the chance of drawing k pair cards in a row,
# where any_card is the worth of one hand and unpaired leaves out its pairing again. The (a, b)
# come from listing the orders in which second cards pair (p) or don't (1 - p), by powers of p.
RESPLITS = {
    2: [(2, 0)],
    3: [(0, 2), (5, -1), (-2, 0)],
    4: [(0, 2), (0, 4), (14, -6), (-14, 2), (4, 0)],
}


class Plan(NamedTuple):
    """How a hand is played, for each row of its draws."""

    hits: Flags
    reachable: Flags  # the rows that matter


class Tree:
    """Arrays with one row for each set of cards that `hand` can draw without busting.

    Given `following`, the hand isn't played best but hits wherever that plan does.
    """

    def __init__(
        self,
        rules: Rules,
        hand: Hand,
        up: int,
        unseen: Counts,
        following: Plan | None = None,
        is_split_off: bool = False,
    ) -> None:
        self._rules, self._is_split_off = rules, is_split_off
        self.draws = draws_within(21 - hand.hard_total)
        hard = hand.hard_total + self.draws.pips
        has_ace = (self.draws.cards[:, ACE] > 0) | any(card.pips == 1 for card in hand)
        self.totals = hard + 10 * (has_ace & (hard <= 11))

        left = unseen - self.draws.cards
        needed = left.min(axis=1) >= 0
        if following:
            needed &= following.reachable
        left = np.maximum(left, 0)
        self.next_card: Floats = left / np.maximum(left.sum(axis=1, keepdims=True), 1)

        self.dealer_totals = np.zeros((len(left), len(dealer.TOTALS)))
        self.dealer_totals[needed] = dealer.total_chances(rules, up, left[needed])
        self.no_blackjack = 1 - dealer.blackjack_chance(rules, up, left)
        self.played = self.no_blackjack if rules.has_hole_card else np.ones(len(left))
        self.dealer_busts = self.no_blackjack - self.dealer_totals.sum(axis=1)
        blackjacks = self.played - self.no_blackjack
        self.endings = np.column_stack([self.dealer_totals, self.dealer_busts, blackjacks])

        self.stand, self.bust = self._standing_and_busting(is_doubled=False)
        self.hit = self._hit_values(following.hits if following else None)
        self.hits: Flags = following.hits if following else self.hit > self.stand

    def _hit_values(self, hits: Flags | None) -> Floats:
        """Backwards from the fullest hands: a hit is worth a bust, plus what surviving adds."""
        hit = self.bust.copy()
        over_bust = np.zeros(len(hit) + 1)  # the extra row, -1, is a bust
        for rows in reversed(self.draws.levels):
            hit[rows] += np.vecdot(self.next_card[rows], over_bust[self.draws.successors[rows]])
            if hits is None:
                played = np.maximum(hit[rows], self.stand[rows])
            else:
                played = np.where(hits[rows], hit[rows], self.stand[rows])
            over_bust[rows] = played - self.bust[rows]
        return hit

    def double(self, rows: Counts) -> Floats:
        stand, bust = self._standing_and_busting(is_doubled=True)
        over_bust = np.append(stand - bust, 0)[self.draws.successors[rows]]
        doubled: Floats = bust[rows] + np.vecdot(self.next_card[rows], over_bust)
        return doubled

    def worth(self, holding: Holding) -> float:
        """Of ending on that, with no more cards drawn."""
        return float(self.endings[0] @ payoffs(self._rules, holding))

    @property
    def worth_of_the_first_bet(self) -> float:
        """What holding it adds to a hand that was valued as split off, whatever that hand draws."""
        return self.worth(Holding(BUST)) - self.worth(Holding(BUST, is_split_off=True))

    def _standing_and_busting(self, is_doubled: bool) -> tuple[Floats, Floats]:
        paid = payoffs_by_total(self._rules, is_doubled, self._is_split_off)
        return np.vecdot(self.endings, paid[self.totals]), self.endings @ paid[BUST]

    @cached_property
    def plan(self) -> Plan:
        """For a split hand that plays this way, and so reaches two cards, a double, or hits."""
        successors = self.draws.successors
        reached = np.zeros(len(successors) + 1, bool)
        reached[successors[0]] = reached[successors[successors[0]]] = True
        for rows in self.draws.levels:
            reached[successors[rows][reached[rows] & self.hits[rows]]] = True
        return Plan(self.hits, reached[:-1])


def most_hands(rules: Rules, position: Position) -> int:
    """How many hands this pair can become, as far as the seat's hands and points allow."""
    if position.hand[0].pips == 1 and rules.split_aces is SplitAces.ONCE:
        return 2
    return 1 + min(position.spare_hands, position.spare_stakes)


def plays_on(rules: Rules, position: Position) -> bool:
    """Whether the halves of this pair may do more than stand."""
    return position.hand[0].pips != 1 or rules.split_aces is SplitAces.PLAY


def split_values(rules: Rules, position: Position, unseen: Counts) -> tuple[float, float]:
    """Never resplitting, and always. Each hand knows its own cards and the other pair card."""
    card, up = position.hand[0], position.up.pips
    best_play = Tree(rules, Hand([card]), up, unseen, is_split_off=True)
    two_cards = best_play.draws.successors[0]

    # A 21 must stand. The others choose once, and keep to it in every term.
    free = (best_play.totals[two_cards] < 21) & plays_on(rules, position)
    can_double = rules.double_after_split and position.spare_stakes > 1
    may_double = [rules.may_double(Hand([card, CARD_WORTH[pips]])) for pips in PIPS.tolist()]
    allowed = np.array([np.ones_like(free), free, free & can_double & may_double])
    choice = np.where(allowed, _choices(best_play, two_cards), -np.inf).argmax(axis=0)

    return split_worths(rules, position, best_play, best_play.plan, choice)


def split_worths(
    rules: Rules, position: Position, first: Tree, plan: Plan, choice: Counts
) -> tuple[float, float]:
    """The same, for hands that follow `plan` after standing, hitting or doubling on two cards.

    `first` is the tree of one half that plays so, and `choice` is 0, 1 or 2 for each second card.
    """
    card, up, unseen = position.hand[0], position.up.pips, np.array(position.unseen)
    column, two_cards = card.pips - 1, first.draws.successors[0]
    terms = []
    for gone, (a, b) in enumerate(RESPLITS[most_hands(rules, position)][: position.twins + 1]):
        left = unseen - gone * (np.arange(10) == column)
        tree = Tree(rules, Hand([card]), up, left, plan, is_split_off=True) if gone else first
        worth = np.choose(choice, _choices(tree, two_cards))
        any_card = tree.next_card[0] @ worth
        unpaired = any_card - worth[column] * (position.twins - gone) / max(left.sum(), 1)
        chance = perm(position.twins, gone) / perm(int(unseen.sum()), gone)
        terms.append((any_card, chance * (a * any_card + b * unpaired)))
    first_bet = 0 if position.is_split_off else first.worth_of_the_first_bet
    return float(2 * terms[0][0]) + first_bet, float(sum(term for _, term in terms)) + first_bet


def _choices(tree: Tree, rows: Counts) -> np.ndarray:
    return np.array([tree.stand[rows], tree.hit[rows], tree.double(rows)])

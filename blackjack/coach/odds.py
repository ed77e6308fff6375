"""What every legal move is worth. docs/coach.md gives the method and its limits."""

from collections.abc import Iterable

import numpy as np
from msgspec import Struct

from blackjack.coach import dealer
from blackjack.coach.draws import PIPS, TEN, Counts
from blackjack.coach.tree import Tree, most_hands, plays_on, split_values
from blackjack.engine.cards import Card, Hand
from blackjack.engine.refusals import Cause, Refused
from blackjack.engine.rules import Move, Rules
from blackjack.engine.table.legal import Choice, legal_moves
from blackjack.engine.table.payoff import Holding
from blackjack.engine.table.position import Category, Position

MOST_PIPS_IN_A_HAND = 30


class Odds(Struct, frozen=True):
    values: dict[Move, float]  # expected gain per unit of the first stake
    estimate: bool = False
    hit_busts: float = 0.0
    dealer_busts: float = 0.0  # if the player stands
    stand_wins: float = 0.0


def odds_of(rules: Rules, position: Position) -> Odds:
    if position.category is Category.INSURANCE:
        return Odds({Move.INSURE: insurance_value(position), Move.DECLINE: 0.0})
    unseen = np.array(position.unseen)
    tree = Tree(rules, position.hand, position.up.pips, unseen, is_split_off=position.is_split_off)
    played, total = float(tree.played[0]), position.hand.total
    if not played:
        raise Refused(Cause.NEVER_PLAYED)

    def worth(move: Move) -> float:
        match move:
            case Move.STAND if position.hand.is_blackjack:
                return tree.worth(Holding(total, is_dealt_21=True))
            case Move.STAND:
                return float(tree.stand[0])
            case Move.HIT:
                return float(tree.hit[0])
            case Move.DOUBLE:
                return float(tree.double(np.array([0]))[0])
            case Move.SPLIT:
                return max(split_values(rules, position, unseen))
        return tree.worth(Holding(total, is_surrendered=True))

    survives = tree.next_card[0] @ np.append(tree.played, 0)[tree.draws.successors[0]]
    outscores = tree.dealer_totals[0] @ (total > dealer.TOTALS)
    return Odds(
        values={move: worth(move) / played for move in position.moves},
        estimate=_could_run_out(rules, position) or _could_run_short(rules, position),
        hit_busts=1 - float(survives) / played,
        dealer_busts=float(tree.dealer_busts[0]) / played,
        stand_wins=float(tree.dealer_busts[0] + outscores) / played,
    )


def ten_share(position: Position) -> float:
    return position.unseen[TEN] / sum(position.unseen)


def insurance_value(position: Position) -> float:
    """Half a stake at 2:1 on the dealer's other card being worth ten."""
    return (3 * ten_share(position) - 1) / 2


def _could_run_out(rules: Rules, position: Position) -> bool:
    """Whether the round could use every unseen card, which the method counts as a dealer bust."""
    hands = most_hands(rules, position) if Move.SPLIT in position.moves else 1
    players = MOST_PIPS_IN_A_HAND * (hands + position.waiting_hands) - position.hand.hard_total
    return int(PIPS @ position.unseen) <= players + 16 - position.up.pips


def _could_run_short(rules: Rules, position: Position) -> bool:
    """Whether the seat can pay for some of the doubles after a split, but not for all."""
    if Move.SPLIT not in position.moves or not plays_on(rules, position):
        return False
    enough = 2 * most_hands(rules, position) - 1
    return rules.double_after_split and 1 < position.spare_stakes < enough


def full_shoe(rules: Rules) -> Counts:
    return rules.decks * np.where(PIPS == 10, 16, 4)


def opening_position(rules: Rules, hand: Hand, up: Card, seen: Iterable[Card] = ()) -> Position:
    """An unsplit hand, with ample points, and only these cards gone from a full shoe."""
    gone = [*hand, up, *seen]
    unseen = full_shoe(rules) - np.bincount([card.pips - 1 for card in gone], minlength=10)
    twins = rules.decks * (16 if rules.pairs_by_value and hand[0].pips == 10 else 4)
    twins -= sum(rules.pairs(card, hand[0]) for card in gone)
    return Position(
        hand=hand,
        dealer=Hand([up]),
        unseen=tuple(np.maximum(unseen, 0).tolist()),
        moves=legal_moves(rules, Choice(hand, up)),
        twins=max(twins, 0),
        spare_hands=rules.most_hands - 1,
    )

"""What a finished hand wins. The table pays by this, and the coach computes from it."""

from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple

from blackjack.engine.rules import Rules

HALF = Decimal("0.5")


class Reason(StrEnum):
    BLACKJACK = "blackjack"
    DEALER_BLACKJACK = "dealer blackjack"
    BOTH_BLACKJACK = "both blackjack"
    BUST = "bust"
    DEALER_BUST = "dealer bust"
    BOTH_BUST = "both bust"
    HIGHER = "higher"
    LOWER = "lower"
    EQUAL = "equal"
    FIRST_BET_ONLY = "first bet only"  # a dealer's blackjack gave a double or a split back
    SURRENDER = "surrender"


class Holding(NamedTuple):
    """All that matters of a player's hand once it has been played."""

    total: int
    is_dealt_21: bool = False
    is_doubled: bool = False
    is_split_off: bool = False  # it isn't the hand that holds its seat's first bet
    is_surrendered: bool = False


class Ending(NamedTuple):
    """The dealer's."""

    total: int
    is_dealt_21: bool = False


def payoff(rules: Rules, holding: Holding, ending: Ending) -> Decimal:
    """For each point at stake on the hand."""
    match reason_for(rules, holding, ending):
        case Reason.BLACKJACK:
            return rules.blackjack_pays or Decimal(1)
        case Reason.DEALER_BUST | Reason.HIGHER:
            return Decimal(1)
        case Reason.BOTH_BLACKJACK | Reason.BOTH_BUST | Reason.EQUAL:
            return Decimal(0)
        case Reason.SURRENDER:
            return -HALF
        case Reason.FIRST_BET_ONLY:  # which is half of a doubled stake
            return Decimal(0) if holding.is_split_off else -HALF
    return Decimal(-1)


def reason_for(rules: Rules, holding: Holding, ending: Ending) -> Reason:
    if reason := early_reason(rules, holding, ending):
        return reason
    if holding.total > 21:
        return Reason.BOTH_BUST if ending.total > 21 else Reason.BUST
    if ending.total > 21:
        return Reason.DEALER_BUST
    if holding.total == ending.total:
        return Reason.EQUAL
    return Reason.HIGHER if holding.total > ending.total else Reason.LOWER


def early_reason(rules: Rules, holding: Holding, ending: Ending) -> Reason | None:
    """What decides the hand whatever the dealer draws to two cards, if anything does."""
    dealer_has_blackjack = rules.has_blackjack and ending.is_dealt_21
    if holding.is_surrendered:
        return Reason.SURRENDER
    if dealer_has_blackjack and has_stake_to_return(rules, holding):
        return Reason.FIRST_BET_ONLY
    if holding.total > 21 and not rules.both_bust_push:
        return Reason.BUST
    if dealer_has_blackjack:
        return Reason.BOTH_BLACKJACK if holding.is_dealt_21 else Reason.DEALER_BLACKJACK
    return Reason.BLACKJACK if rules.has_blackjack and holding.is_dealt_21 else None


def has_stake_to_return(rules: Rules, holding: Holding) -> bool:
    """If the dealer makes a blackjack."""
    return rules.takes_original_bets_only and (holding.is_doubled or holding.is_split_off)

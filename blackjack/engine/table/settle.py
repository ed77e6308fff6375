"""The end of a round: the dealer's draws, outcomes and payouts."""

from decimal import Decimal
from random import Random

from msgspec.structs import replace

from blackjack.engine.cards import Hand
from blackjack.engine.rules import Rules
from blackjack.engine.table.shoe import draw
from blackjack.engine.table.state import EventType, Outcome, Reason, Result, Seat, SeatHand, Table

INSURANCE_PAYS = 2

OUTCOMES = {
    Reason.BLACKJACK: Outcome.BLACKJACK,
    Reason.DEALER_BUST: Outcome.WIN,
    Reason.HIGHER: Outcome.WIN,
    Reason.BOTH_BLACKJACK: Outcome.PUSH,
    Reason.BOTH_BUST: Outcome.PUSH,
    Reason.EQUAL: Outcome.PUSH,
    Reason.DEALER_BLACKJACK: Outcome.LOSE,
    Reason.BUST: Outcome.LOSE,
    Reason.LOWER: Outcome.LOSE,
    Reason.SURRENDER: Outcome.SURRENDER,
}


def finish_round(table: Table, rng: Random) -> Table:
    """Play the dealer's hand, if any result still depends on it, and pay."""
    rules = table.rules
    if _second_card_matters(table):
        table = _dealer_draws(table, rng)
    if any(
        _early_reason(rules, seat, hand, table.dealer) is None
        for seat in table.seats
        for hand in seat.hands
    ):
        while rules.dealer_hits(table.dealer):
            table = _dealer_draws(table, rng)
    table = settle(table)
    for seat in table.seats:
        if seat.hands:
            table = table.with_event(EventType.PAID, seat, amount=seat.gain)
            table = table.with_event(EventType.OUT, seat) if seat.is_out else table
    return table


def _second_card_matters(table: Table) -> bool:
    """With no hole card, settling insurance or a blackjack needs the dealer's second card."""
    if table.rules.has_hole_card or table.up.pips not in (1, 10):
        return False
    return any(seat.hands and (seat.insurance or seat.was_dealt_21) for seat in table.seats)


def _dealer_draws(table: Table, rng: Random) -> Table:
    card, table = draw(table, rng)
    return replace(table, dealer=table.dealer + card)


def settle(table: Table) -> Table:
    seats = tuple(_paid(table.rules, seat, table.dealer) for seat in table.seats)
    return replace(table, seats=seats, turns=()).with_event(EventType.SETTLE, holding=table.dealer)


def _paid(rules: Rules, seat: Seat, dealer: Hand) -> Seat:
    hands = tuple(replace(hand, result=_result(rules, seat, hand, dealer)) for hand in seat.hands)
    insurance_gain = seat.insurance * INSURANCE_PAYS if dealer.is_blackjack else -seat.insurance
    seat = replace(seat, hands=hands, insurance_gain=insurance_gain)
    return replace(seat, points=seat.points + seat.staked + seat.gain)


def _result(rules: Rules, seat: Seat, hand: SeatHand, dealer: Hand) -> Result:
    reason = _early_reason(rules, seat, hand, dealer) or _showdown(hand.cards, dealer)
    outcome = OUTCOMES[reason]
    rate = {
        Outcome.BLACKJACK: rules.blackjack_pays or 1,
        Outcome.WIN: 1,
        Outcome.PUSH: 0,
        Outcome.SURRENDER: Decimal("-0.5"),
        Outcome.LOSE: -1,
    }[outcome]
    return Result(outcome, reason, Decimal(hand.bet * rate))


def _early_reason(rules: Rules, seat: Seat, hand: SeatHand, dealer: Hand) -> Reason | None:
    """What decides the hand whatever the dealer draws, if anything does."""
    if hand.cards.is_bust and not rules.both_bust_push:
        return Reason.BUST
    if rules.has_blackjack:
        if dealer.is_blackjack:
            return Reason.BOTH_BLACKJACK if seat.was_dealt_21 else Reason.DEALER_BLACKJACK
        if seat.was_dealt_21:
            return Reason.BLACKJACK
    return Reason.SURRENDER if hand.surrendered else None


def _showdown(cards: Hand, dealer: Hand) -> Reason:
    if cards.is_bust:
        return Reason.BOTH_BUST if dealer.is_bust else Reason.BUST
    if dealer.is_bust:
        return Reason.DEALER_BUST
    if cards.total == dealer.total:
        return Reason.EQUAL
    return Reason.HIGHER if cards.total > dealer.total else Reason.LOWER

"""The end of a round: the dealer's draws, outcomes and payouts."""

from random import Random

from msgspec.structs import replace

from blackjack.engine.cards import Hand
from blackjack.engine.rules import Rules
from blackjack.engine.table.payoff import (
    Ending,
    Holding,
    Reason,
    early_reason,
    has_stake_to_return,
    payoff,
    reason_for,
)
from blackjack.engine.table.shoe import draw
from blackjack.engine.table.state import EventType, Outcome, Result, Seat, Table

INSURANCE_PAYS = 2
NAMED_OUTCOMES = {Reason.BLACKJACK: Outcome.BLACKJACK, Reason.SURRENDER: Outcome.SURRENDER}


def finish_round(table: Table, rng: Random) -> Table:
    """Play the dealer's hand, if any result still depends on it, and pay."""
    rules, holdings = table.rules, [held for seat in table.seats for held in _holdings(seat)]
    if _second_card_matters(table, holdings):
        table = _dealer_draws(table, rng)
    if not all(early_reason(rules, holding, _ending(table.dealer)) for holding in holdings):
        while rules.dealer_hits(table.dealer):
            table = _dealer_draws(table, rng)
    table = settle(table)
    for seat in table.seats:
        if seat.hands:
            table = table.with_event(EventType.PAID, seat, amount=seat.gain)
            table = table.with_event(EventType.OUT, seat) if seat.is_out else table
    return table


def _second_card_matters(table: Table, holdings: list[Holding]) -> bool:
    """With no hole card, whether anything hangs on the dealer's making a blackjack."""
    if table.rules.has_hole_card or table.up.pips not in (1, 10):
        return False
    if any(seat.hands and seat.insurance for seat in table.seats):
        return True
    return any(held.is_dealt_21 or has_stake_to_return(table.rules, held) for held in holdings)


def _dealer_draws(table: Table, rng: Random) -> Table:
    card, table = draw(table, rng)
    return replace(table, dealer=table.dealer + card)


def settle(table: Table) -> Table:
    seats = tuple(_paid(table.rules, seat, table.dealer) for seat in table.seats)
    return replace(table, seats=seats, turns=()).with_event(EventType.SETTLE, holding=table.dealer)


def _paid(rules: Rules, seat: Seat, dealer: Hand) -> Seat:
    hands = tuple(
        replace(hand, result=_result(rules, holding, _ending(dealer), hand.bet))
        for hand, holding in zip(seat.hands, _holdings(seat), strict=True)
    )
    insurance_gain = seat.insurance * INSURANCE_PAYS if dealer.is_blackjack else -seat.insurance
    seat = replace(seat, hands=hands, insurance_gain=insurance_gain)
    return replace(seat, points=seat.points + seat.staked + seat.gain)


def _result(rules: Rules, holding: Holding, ending: Ending, stake: int) -> Result:
    reason, rate = reason_for(rules, holding, ending), payoff(rules, holding, ending)
    outcome = Outcome.PUSH
    if rate:
        outcome = NAMED_OUTCOMES.get(reason, Outcome.WIN if rate > 0 else Outcome.LOSE)
    return Result(outcome, reason, stake * rate + 0)  # adding 0 turns Duel's -0 into 0


def _holdings(seat: Seat) -> list[Holding]:
    return [
        Holding(
            hand.cards.total,
            is_dealt_21=seat.was_dealt_21,
            is_doubled=hand.bet > seat.last_bet,
            is_split_off=index > 0,
            is_surrendered=hand.surrendered,
        )
        for index, hand in enumerate(seat.hands)
    ]


def _ending(dealer: Hand) -> Ending:
    return Ending(dealer.total, dealer.is_blackjack)

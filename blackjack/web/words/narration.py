"""What just happened, and how the round came out."""

from collections.abc import Iterator

from blackjack.engine.duel import VERDICTS
from blackjack.engine.rules import Move, payout
from blackjack.engine.table import Event, Kind, Reason
from blackjack.engine.view import HandView, SeatView, View
from blackjack.web.words.terms import counted, listed, points

DONE = {
    Move.HIT: "hit",
    Move.STAND: "stood",
    Move.DOUBLE: "doubled",
    Move.SPLIT: "split",
    Move.SURRENDER: "surrendered",
    Move.INSURE: "took insurance",
    Move.DECLINE: "declined insurance",
}


def who(name: str | None, you: str | None) -> str:
    """`you` is the seat that the page speaks to, if there is just one."""
    return "The dealer" if name is None else "You" if name == you else name


def tell(event: Event, view: View, you: str | None) -> str | None:
    subject = who(event.seat, you)
    seat = next((seat for seat in view.seats if seat.name == event.seat), None)
    match event.kind:
        case Kind.BET if seat and seat.bet:
            return f"{subject} bet {seat.bet:,}."
        case Kind.SHUFFLE if view.rules.dealt_down:
            return "The shoe was reshuffled."
        case Kind.REFILL:
            return "The shoe ran out, so more cards were shuffled in."
        case Kind.DEAL:
            return "The cards are dealt."
        case Kind.NO_BLACKJACK:
            lost = any(seat.insurance for seat in view.seats)
            return "The dealer checked: no blackjack" + (", so insurance is lost." if lost else ".")
        case Kind.TIMEOUT:
            return "Time ran out."
        case Kind.JOIN:
            return f"{subject} sat down."
        case Kind.LEAVE:
            return f"{subject} left the table."
        case Kind.MOVE:
            hand = seat.hands[event.hand] if seat and view.rules.betting else None
            return f"{subject} {deed(event)}{_upshot(event, hand)}."
    return None


def deed(event: Event) -> str:
    assert event.move
    drawn = [f"the {card.name.lower()}" for card in event.drawn]
    return DONE[event.move] + (f" and drew {listed(drawn)}" if drawn else "")


def _upshot(event: Event, hand: HandView | None) -> str:
    if hand is None:
        return ""
    match event.move:
        case Move.STAND:
            return f" on {hand.showing.total}"
        case Move.HIT | Move.DOUBLE if hand.showing.is_bust:
            return f": bust on {hand.showing.total}"
        case Move.HIT | Move.DOUBLE if not hand.in_play:
            return f", making {hand.showing.total}"
    return ""


def results(view: View, you: str | None) -> Iterator[str]:
    """The settled round. A seated player is told of their own seat; others, of every seat."""
    if not view.rules.betting:
        result = view.seats[0].hands[0].result
        assert result
        yield VERDICTS.get(result.reason, "A tie") + "."
        return
    dealer = view.dealer.showing
    if not (view.rules.has_blackjack and dealer.is_blackjack):
        drew = "busted on" if dealer.is_bust else "drew to" if len(dealer) > 2 else "had"
        yield f"The dealer {drew} {dealer.total}."
    played = [seat for seat in view.seats if seat.hands]
    for seat in [seat for seat in played if seat.name == you] or played:
        yield _seat_result(view, seat, you)


def _seat_result(view: View, seat: SeatView, you: str | None) -> str:
    reasons = [_why(view, hand) for hand in seat.hands]
    if seat.insurance:
        verb = "paid" if seat.insurance_gain > 0 else "cost"
        reasons.append(f"insurance {verb} {points(abs(seat.insurance_gain))}")
    sum_up = f"{'won' if seat.gain > 0 else 'lost'} {counted(abs(seat.gain))}"
    out = " That was the last of the points." if seat.is_out else ""
    return (
        f"{who(seat.name, you)} {sum_up if seat.gain else 'broke even'}: {'; '.join(reasons)}.{out}"
    )


def _why(view: View, hand: HandView) -> str:
    assert hand.result
    mine, dealers = hand.showing.total, view.dealer.showing.total
    if hand.result.reason is Reason.BLACKJACK:
        return f"blackjack pays {payout(view.rules)}"
    return {
        Reason.DEALER_BLACKJACK: "the dealer had blackjack",
        Reason.BOTH_BLACKJACK: "two blackjacks are a push",
        Reason.BUST: f"{mine} is a bust",
        Reason.DEALER_BUST: f"{mine} beats a bust",
        Reason.BOTH_BUST: "both bust, which is a push",
        Reason.HIGHER: f"{mine} beats {dealers}",
        Reason.LOWER: f"{mine} loses to {dealers}",
        Reason.EQUAL: f"{mine} each is a push",
        Reason.SURRENDER: "surrender returns half the stake",
    }[hand.result.reason]

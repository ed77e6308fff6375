"""Where a player stands, and what they can type or press."""

from blackjack.engine.table import Mode
from blackjack.engine.view import SeatView, View
from blackjack.web.words.terms import a_rank, counted, listed, points, total


def to_act(view: View, seat: SeatView, you: str | None) -> str:
    """For the seat whose choice it is. Players who share a device are called by name."""
    text = _bet(seat) if view.mode is Mode.BET else _move(view, seat)
    return text if seat.name == you else f"{seat.name}, {text[0].lower()}{text[1:]}"


def _bet(seat: SeatView) -> str:
    return (
        f"You have {counted(seat.points)}. "
        f"Tap a chip, type a bet, or press Submit to bet {seat.repeat_bet:,}."
    )


def _move(view: View, seat: SeatView) -> str:
    assert view.turn
    choices = listed(view.moves, "or").capitalize()
    if not view.rules.betting:
        return f"Round {view.round}, your turn. {choices}?"
    hand = seat.hands[view.turn.hand]
    if view.mode is Mode.INSURANCE:
        return (
            f"You're on {total(hand.showing)} against an ace. Insurance costs "
            f"{points(hand.bet / 2)} and pays 2:1 if the dealer has blackjack. {choices}?"
        )
    which = f" with hand {view.turn.hand + 1} of {len(seat.hands)}" if len(seat.hands) > 1 else ""
    against = a_rank(view.dealer.showing[0])
    return f"You're on {total(hand.showing)}{which} against {against}. {choices}?"


def game_over(view: View, you: str | None, host: str | None) -> str:
    if not view.rules.betting:
        return "Press Submit to play again."
    if host is None:
        return "Game over. Press Submit for a fresh game."
    if host == you:
        return "Game over. Press Submit for a rematch."
    return f"Game over. {host} can start a rematch."


def waiting(view: View, you: str | None, awaited: list[str]) -> str:
    """For anyone at a shared table who has nothing to do just now."""
    names = [view.turn.seat] if view.turn else awaited
    others = f"Waiting for {listed(names)}{'' if view.turn else ' to bet'}." if names else ""
    if you is None:
        return f"You are watching. {others}".strip()
    seat = view.seat(you)
    if seat.is_out:
        return f"You are out, and watching until the rematch. {others}".strip()
    if view.turn and not seat.hands:
        return f"You aren't in this round, and can bet on the next. {others}"
    return others

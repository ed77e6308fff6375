"""What can be typed into the Submit box."""

from collections.abc import Sequence

from blackjack.engine.rules import Move, Refused
from blackjack.engine.view import SeatView
from blackjack.web.inputs.text import quoted, tidy, whole_number
from blackjack.web.words.terms import listed

LETTERS = {Move.HIT: "H", Move.STAND: "S", Move.DOUBLE: "D", Move.SPLIT: "P", Move.SURRENDER: "R"}
MOVES = {
    **{move.value: move for move in Move},
    **{letter.lower(): move for move, letter in LETTERS.items()},
    "stay": Move.STAND,
    "double down": Move.DOUBLE,
    **dict.fromkeys(("y", "yes"), Move.INSURE),
    **dict.fromkeys(("n", "no"), Move.DECLINE),
}
ALL_IN = ("all", "all in", "all-in")
AGAIN = ("", "rematch")


def read_bet(text: str, seat: SeatView) -> int:
    word = _word(text)
    if not tidy(text):
        return seat.repeat_bet
    if word in ALL_IN:
        return seat.max_bet
    if word in MOVES:
        raise Refused(f"You can't {MOVES[word]} yet: no hand is in play. Place a bet first.")
    amount = whole_number(text)
    if amount is None:
        raise Refused(
            f"{quoted(text)} isn't a number. Bet a whole number from 1 to {seat.max_bet:,}, or all."
        )
    return amount


def read_move(text: str, legal: Sequence[Move]) -> Move:
    if move := MOVES.get(_word(text)):
        return move
    choices = listed(legal, "or")
    if not tidy(text):
        raise Refused(f"Choose a move: {choices}.")
    raise Refused(f"{quoted(text)} isn't a move. Choose {choices}.")


def _word(text: str) -> str:
    """Phones add a full stop after a double space, and people an exclamation mark."""
    return tidy(text).rstrip(".!")

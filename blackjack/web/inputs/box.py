"""What can be typed into the Submit box."""

import re
from collections.abc import Sequence

from blackjack.engine.refusals import Cause, Refused
from blackjack.engine.rules import Move
from blackjack.engine.table.state import Seat, Table
from blackjack.web.inputs.text import tidy, whole_number
from blackjack.web.inputs.vocabulary import phrase_meant, words_meant
from blackjack.web.language import in_english, memoized
from blackjack.web.words.refusals import Misreading
from blackjack.web.words.terms import LETTERS, letter, word

MOVES = {move.value: move for move in Move}
MANNERS = re.compile(r"^(i'll|please),? |,? please$")


def asks_for_help(text: str) -> bool:
    return meaning(text) == "help" or set(tidy(text)) - {"¿"} == {"?"}


def asks_to_go_again(text: str) -> bool:
    return not tidy(text) or meaning(text) == "deal"


def read_bet(text: str, table: Table, seat: Seat) -> int:
    meant = meaning(meaning(text).removeprefix("bet").removesuffix(" points"))
    if asks_to_go_again(meant):
        return table.repeat_bet(seat)
    if meant == "all":
        return table.max_bet(seat)
    if meant == "half":
        return min(max(int(seat.points) // 2, 1), table.max_bet(seat))
    if move := move_meant(meant):
        raise Refused(Cause.NO_HAND, move=move)
    if meant.isdecimal() and not any(map(str.isnumeric, text)):  # it was spelt out
        return int(meant)
    amount = whole_number(text.strip("¡! "))  # first as typed, since tidying makes 5² into 52
    if amount is None and MANNERS.search(words_meant(tidy(text).strip(".!¡"))):
        amount = whole_number(meant)
    if amount is None:
        raise Refused(Misreading.NOT_A_BET, typed=text, most=table.max_bet(seat))
    return amount


def read_move(text: str, legal: Sequence[Move]) -> Move:
    if move := move_meant(text):
        return move
    cause = Misreading.NOT_A_MOVE if tidy(text) else Misreading.NO_MOVE
    raise Refused(cause, typed=text, choices=tuple(legal))


def move_meant(text: str) -> Move | None:
    return (MOVES | _letters()).get(meaning(text))


@memoized
def _letters() -> dict[str, Move]:
    """The reader's own, and English's where they begin no move's name, and so can't mislead."""
    initials = {word(move)[0] for move in Move}
    english = {in_english(LETTERS[move]).lower(): move for move in Move}
    harmless = {key: move for key, move in english.items() if key not in initials}
    return harmless | {letter(move).lower(): move for move in Move}


def meaning(text: str) -> str:
    """The English command that was meant, without punctuation or "please"."""
    bare = tidy(text).replace("’", "'").strip(".!¡¿?")
    if not bare:
        return tidy(text).strip(".!")
    if (key := MANNERS.sub("", bare)) in _letters():  # which may be a word too, as y is in Spanish
        return key
    return phrase_meant(MANNERS.sub("", words_meant(bare)))

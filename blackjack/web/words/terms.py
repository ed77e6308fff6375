"""The words for moves, outcomes and choices."""

import re
from collections.abc import Iterable

from blackjack.engine.cards import Hand
from blackjack.engine.presets import OPTIONS, PAYOUTS
from blackjack.engine.refusals import N_
from blackjack.engine.rules import UNNAMED, Move, Rules
from blackjack.engine.table.state import Level
from blackjack.web.language import gettext as _

# These are values in forms and hooks, where they stay English.
WORDS = {
    *(N_("hit"), N_("stand"), N_("double"), N_("split"), N_("surrender")),
    *(N_("insure"), N_("decline"), N_("win"), N_("blackjack"), N_("push"), N_("lose")),
    *(N_("classic"), N_("party"), N_("casino"), N_("duel"), N_("yes"), N_("no")),
    *(N_("off"), N_("after"), N_("always"), N_("hard"), N_("soft"), N_("pair"), N_("insurance")),
}
# A translation's letter must not be English's for another move, as those can always be typed.
LETTERS = {
    Move.HIT: N_("letter: H"),
    Move.STAND: N_("letter: S"),
    Move.DOUBLE: N_("letter: D"),
    Move.SPLIT: N_("letter: P"),
    Move.SURRENDER: N_("letter: R"),
    Move.INSURE: N_("letter: Y"),
    Move.DECLINE: N_("letter: N"),
}
LEVELS = {Level.EASY: N_("Easy"), Level.FAIR: N_("Fair"), Level.HARD: N_("Hard to beat")}
SHORT_START = 4  # letters, which always fit
DOING = {
    Move.HIT: N_("hitting"),
    Move.STAND: N_("standing"),
    Move.DOUBLE: N_("doubling"),
    Move.SPLIT: N_("splitting"),
    Move.SURRENDER: N_("surrendering"),
    Move.INSURE: N_("insuring"),
    Move.DECLINE: N_("declining"),
}


def word(value: str) -> str:
    """A value that is no word of ours, such as 3:2 or something typed, stays as it is."""
    return _(str(value)) if value in WORDS else value


def label(value: str) -> str:
    return sentence_case(word(value))


def letter(move: Move) -> str:
    """For charts and keys."""
    return mnemonic(move)[0].upper()


def mnemonic(move: Move) -> str:
    """The letter and, where it isn't the move's own initial, the word that it stands for."""
    return _(LETTERS[move]).partition(":")[2].strip()


def level_name(level: Level) -> str:
    return _(LEVELS[level])


def named(name: str) -> str:
    """A seat's name, which is stored in English if nobody gave one."""
    return _("Player") if name == UNNAMED else name


def split_shared_prefix(name: str, names: Iterable[str]) -> tuple[str, str]:
    """The start that it shares with another name, and the rest. Short of room, the start is cut."""
    others, shared = [other for other in names if other != name], 0
    while shared < len(name) and any(other.startswith(name[: shared + 1]) for other in others):
        shared += 1
    word_start = name.rfind(" ", 0, min(shared + 1, len(name))) + 1
    at = word_start if shared - word_start < SHORT_START else min(shared, len(name) - 1)
    return (name[:at], name[at:]) if at else ("", named(name))


def sentence_case(text: str) -> str:
    return re.sub(r"^[¡¿]?.", lambda start: start[0].upper(), text)


def payout(rules: Rules) -> str:
    """What a blackjack pays, as odds."""
    return OPTIONS["pays"].chosen_in(rules)


def is_even_money(move: Move, rules: Rules, hand: Hand) -> bool:
    """Insuring a blackjack that pays 3:2 wins exactly one stake, whatever the dealer has."""
    return move is Move.INSURE and hand.is_blackjack and rules.blackjack_pays == PAYOUTS["3:2"]


def move_label(move: Move, rules: Rules, hand: Hand) -> str:
    return _("Even money") if is_even_money(move, rules, hand) else label(move)


def doing(move: Move, rules: Rules, hand: Hand) -> str:
    return _("taking even money") if is_even_money(move, rules, hand) else _(DOING[move])

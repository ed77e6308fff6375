"""Words and whole numbers."""

import re
import unicodedata

from babel.numbers import get_group_symbol

from blackjack.engine.refusals import Refused
from blackjack.web.inputs.misreadings import Misreading
from blackjack.web.inputs.vocabulary import words_meant
from blackjack.web.language import locale

NUMBER = re.compile(
    r"""(?:bet)? \s* (?P<sign>[-−–+]?) \s* [$€£]? \s*
        (?P<whole> \d{1,3} (?: (?P<gap>[,'’ ]) \d{3} (?: (?P=gap) \d{3} )* ) | \d* )
        (?: (?P<point>[.,]) (?P<fraction>\d*) )?
        \s* (?P<thousands>k)? \s* (?: [$€£] | points? | pts? )?""",
    re.VERBOSE,
)
DOTTED = re.compile(r"(?<![\d.,])([1-9]\d{0,2}(?:\.\d{3})+|\d+(?=,\d\d?\b))(?:,(\d\d?))?(?![\d.,])")
MOST_DIGITS = 18
LONGEST_TEXT = 200


def no_longer_than(longest: int, text: str) -> str:
    if len(text) > longest:
        raise Refused(Misreading.TOO_LONG, typed=text[:longest], most=longest)
    return text


def tidy(text: str, longest: int = LONGEST_TEXT) -> str:
    """Text without the differences that mean nothing: case, width, spacing, invisible marks.

    Every parser starts here, so none is ever given more than it can read at once.
    """
    plain = unicodedata.normalize("NFKC", no_longer_than(longest, text)).casefold()
    no_longer_than(longest, plain)  # as one character can stand for eighteen
    return " ".join("".join(c for c in plain if unicodedata.category(c) != "Cf").split())


def whole_number(text: str) -> int | None:
    """The number that `text` spells, or None if it is no number at all."""
    words = words_meant(tidy(text))
    if any(unicodedata.category(c) == "No" for c in text):  # tidy() would make 10² into 102
        raise Refused(Misreading.ODD_DIGITS, typed=text)
    if re.fullmatch(r"(bet )?[-+]?[\d.]+e[-+]?\d+", words):
        raise Refused(Misreading.SCIENTIFIC, typed=text)
    match = NUMBER.fullmatch(_with_english_marks(words))
    if not match or not (match["whole"] or match["fraction"]):
        return None
    whole, fraction = re.sub(r"\D", "", match["whole"]), match["fraction"] or ""
    if len(whole + fraction) > MOST_DIGITS:
        raise Refused(Misreading.LONG_NUMBER, typed=text)
    if match["thousands"]:
        if len(fraction) > 2:
            raise Refused(Misreading.AMBIGUOUS_THOUSANDS, typed=text)
        whole, fraction = whole + fraction.ljust(3, "0"), ""
    if len(fraction) == 3 and whole and not match["gap"]:
        raise Refused(Misreading.AMBIGUOUS_MARK, typed=text, small=whole, large=whole + fraction)
    if int(fraction or 0):
        raise Refused(Misreading.FRACTION, typed=text)
    if match["point"] == "," and len(fraction) > 1:
        raise Refused(Misreading.AMBIGUOUS_COMMA, typed=text)
    return int(whole or 0) * (1 if match["sign"] in ("", "+") else -1)


def number_if_any(text: str) -> int | None:
    """Like `whole_number`, where there is nobody to tell what is wrong with it."""
    try:
        return whole_number(text)
    except Refused:
        return None


def _with_english_marks(text: str) -> str:
    """Turn 1.000,5 into 1000.5, where the reader's region writes numbers that way."""
    if get_group_symbol(locale()) != ".":
        return text
    return DOTTED.sub(lambda number: f"{number[1].replace('.', '')}.{number[2] or 0}", text)

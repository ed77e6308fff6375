"""Players' names."""

import re
import unicodedata

from blackjack.engine.game.seating import same_name
from blackjack.engine.refusals import Refused
from blackjack.engine.rules import UNNAMED, USUAL_SEATS
from blackjack.web.inputs.misreadings import Misreading
from blackjack.web.inputs.text import LONGEST_TEXT, no_longer_than, tidy
from blackjack.web.inputs.vocabulary import is_reserved
from blackjack.web.language import translations

LONGEST = 20
LONGEST_WITH_MARKS = 4 * LONGEST
LONGEST_NAMES = 500
SEPARATORS = re.compile(r"[,，、،\r\n\u2028\u2029]")
# Invisible, or able to reverse the text around the name. Joiners stay: scripts and emoji need them.
INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
BLANK_LETTERS = re.compile("[\u115f\u1160\u3164\uffa0\u2800]")


def read_name(text: str) -> str:
    visible = BLANK_LETTERS.sub(" ", INVISIBLE.sub("", no_longer_than(LONGEST_TEXT, text)))
    name = " ".join(unicodedata.normalize("NFC", visible).split())
    categories = [unicodedata.category(character) for character in name]
    letters = sum(category[0] != "M" and category != "Cf" for category in categories)
    if not letters:
        raise Refused(Misreading.NO_NAME)
    if "Cc" in categories:
        raise Refused(Misreading.CONTROL_CHARACTER, typed=name)
    if letters > LONGEST or len(name) > LONGEST_WITH_MARKS:
        raise Refused(Misreading.LONG_NAME, typed=name, most=LONGEST)
    return name


def unreserved(name: str) -> str:
    """At a shared table, sentences about a player with one of these names would mislead others."""
    if is_reserved(tidy(name, LONGEST_NAMES)):
        raise Refused(Misreading.RESERVED_NAME, typed=name)
    is_default = any(same_name(name, default) for default in translations(UNNAMED))
    return UNNAMED if is_default else name


def read_names(text: str) -> tuple[str, ...]:
    no_longer_than(LONGEST_NAMES, text)
    parts = [part for part in SEPARATORS.split(INVISIBLE.sub("", text)) if part.strip()]
    if len(parts) > USUAL_SEATS:
        raise Refused(Misreading.TOO_MANY_PLAYERS, count=len(parts), most=USUAL_SEATS)
    names = tuple(map(read_name, parts))
    for place, name in enumerate(names):
        if any(same_name(name, other) for other in names[:place]):
            raise Refused(Misreading.SAME_NAME, typed=name)
    return names

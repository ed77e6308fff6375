"""Words and whole numbers."""

import re
import unicodedata

from blackjack.engine.rules import Refused

NUMBER = re.compile(
    r"""(?P<sign>[-−–+]?) \s* [$€£]? \s*
        (?P<whole> \d{1,3} (?: (?P<gap>[,'’ ]) \d{3} (?: (?P=gap) \d{3} )* ) | \d* )
        (?: (?P<point>[.,]) (?P<fraction>\d*) )?
        \s* (?: [$€£] | points? | pts? )?""",
    re.VERBOSE,
)
MOST_DIGITS = 18


def tidy(text: str) -> str:
    """Text without the differences that mean nothing: case, width, spacing, invisible marks."""
    plain = unicodedata.normalize("NFKC", text).casefold()
    return " ".join("".join(c for c in plain if unicodedata.category(c) != "Cf").split())


def quoted(text: str) -> str:
    shown = "".join(c for c in " ".join(text.split()) if c.isprintable())
    return f"“{shown[:30]}…”" if len(shown) > 30 else f"“{shown}”"


def whole_number(text: str) -> int | None:
    """The number that `text` spells, or None if it is no number at all."""
    if any(unicodedata.category(c) == "No" for c in text):  # tidy() would make 10² into 102
        raise Refused(f"{quoted(text)} isn't a plain number. Use ordinary digits.")
    if re.fullmatch(r"[-+]?[\d.]+e[-+]?\d+", tidy(text)):
        raise Refused(f"{quoted(text)} is scientific notation. Write the number out in digits.")
    match = NUMBER.fullmatch(tidy(text))
    if not match or not (match["whole"] or match["fraction"]):
        return None
    whole, fraction = re.sub(r"\D", "", match["whole"]), match["fraction"] or ""
    if len(whole + fraction) > MOST_DIGITS:
        raise Refused(f"{quoted(text)} is far too long a number.")
    if len(fraction) == 3 and whole and not match["gap"]:
        raise Refused(
            f"{quoted(text)} is ambiguous: the mark could be a decimal point or a thousands "
            f"separator. Type {whole} or {whole}{fraction}."
        )
    if int(fraction or 0):
        raise Refused(f"{quoted(text)} isn't a whole number.")
    if match["point"] == "," and len(fraction) > 1:
        raise Refused(f"{quoted(text)} is ambiguous. Type the number without a comma.")
    return int(whole or 0) * (1 if match["sign"] in ("", "+") else -1)

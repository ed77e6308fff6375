"""Parts of a table's page, each drawn by a macro, as lines that a stream can compare."""

from functools import lru_cache
from typing import Any

from flask import get_template_attribute

from blackjack.web.language import memoized

Lines = tuple[str, ...]


LONGEST_SHARED = 1000  # characters: a card's face fits, and refused text that is longer isn't kept


def lines_of(html: str) -> Lines:
    """Without indents, or blank lines."""
    lines = filter(None, map(str.strip, str(html).split("\n")))
    return tuple([_one_copy(line) if len(line) <= LONGEST_SHARED else line for line in lines])


@lru_cache(maxsize=4096)
def _one_copy(line: str) -> str:
    """Most lines are on many open pages, which can then all hold the same string."""
    return line


def draw_afresh(template: str, macro: str, *given: Any, **named: Any) -> Lines:
    return lines_of(get_template_attribute(f"table/{template}.html", macro)(*given, **named))


# A move changes one seat and leaves the rest, and everyone at the table is told the same.
draw = memoized(draw_afresh, size=2048)

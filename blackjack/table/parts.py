"""Parts of a table's page, each drawn by a macro, as lines that a stream can compare."""

from typing import Any

from flask import get_template_attribute

from blackjack.web.language import memoized

Lines = tuple[str, ...]


def lines_of(html: str) -> Lines:
    """Without indents, or blank lines."""
    return tuple(filter(None, map(str.strip, str(html).split("\n"))))


def draw_afresh(template: str, macro: str, *given: Any, **named: Any) -> Lines:
    return lines_of(get_template_attribute(f"table/{template}.html", macro)(*given, **named))


# A move changes one seat and leaves the rest, and everyone at the table is told the same.
draw = memoized(draw_afresh)

"""A game's page, without storing the game. It needs a request context."""

from itertools import count

from blackjack.table.drawing import draw_table
from blackjack.table.visits import Place, Visit

_versions = count(1)


def a_new_place():
    """With a version of its own, so that no felt has been drawn for it yet."""
    return Place("play.shared_table", {"code": "x" * 16}, version=next(_versions))


def table_html(game, person, place=None):
    place = place or a_new_place()
    page = "\n".join(draw_table(game, person, place, Visit(is_scripted=True)))
    return page.replace(f'version="{place.version}"', "")

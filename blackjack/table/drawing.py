"""A table's page, put together: the viewer's own frame, filled with the felt and the latest news.

Other players' moves seldom change the frame, so a page that is listening keeps its own.
"""

import math
import time
from dataclasses import dataclass, replace as replace_fields
from typing import TypeVar

from flask import render_template
from jinja2 import StrictUndefined
from msgspec import Struct
from msgspec.structs import replace

from blackjack.engine.game.state import Game
from blackjack.engine.game.view import GameView, view_game
from blackjack.table.felt import Showing, shared_showing
from blackjack.table.motion import Motion
from blackjack.table.page import Values, frame_values, reload_after
from blackjack.table.parts import Lines, draw, lines_of
from blackjack.table.status import status_lines
from blackjack.table.visits import Place, Visit
from blackjack.web.templating import render

S = TypeVar("S", bound=Struct)

# A template that uses this fails, and says why.
LEFT_OUT = StrictUndefined("That changes with every move, so it can't be drawn in a table's frame.")
HEARD = '<input type="hidden" name="heard" value="{event}" data-version="{version}">'


@dataclass
class Frame:
    """As it was last drawn, and from what."""

    values: Values | None = None
    lines: Lines = ()


def draw_table(
    game: Game, person: str, place: Place, visit: Visit, frame: Frame | None = None
) -> list[str]:
    """The page's lines. A script gets no masthead."""
    showing = shared_showing(game, place.version) if game.room else Showing(game)
    view = view_game(game, person, visit.heard, showing.public)
    unheard = () if visit.is_repeat else view.news.unheard
    felt = showing.felt(unheard, has_talk=bool(view.room and view.room.hears_talk))

    values = frame_values(view, place, visit) | _steady(view, place, visit, felt.motion)
    frame = frame or Frame()
    if values != frame.values:
        frame.values, frame.lines = values, _draw_frame(view, place, visit, values)

    parts = felt.parts_for(view) | _news(view, place, visit, felt.motion)
    lines: list[str] = []
    for line in frame.lines:
        lines += parts.get(line, (line,))
    return lines


def _steady(view: GameView, place: Place, visit: Visit, motion: Motion) -> Values:
    """All that a frame may know, without what changes at others' bets and moves."""
    table = _without(view.table, "cards_left")
    view = _without(view, "news", "last_event", "deadline", "talk", "to_act", "awaited")
    if view.room and not view.ending:
        table, view = _without(table, "seats"), _without(view, "standings", "places")
    return {
        "game": replace(view, table=table),
        "view": table,
        "place": _without(place, "version"),
        "visit": _without(visit, "heard"),
        "motion": replace_fields(motion, cards={}),
    }


def _without(value: S, *fields: str) -> S:
    return replace(value, **dict.fromkeys(fields, LEFT_OUT))


def _draw_frame(view: GameView, place: Place, visit: Visit, values: Values) -> Lines:
    """With each comment on a line of its own."""
    if visit.is_scripted:
        html = render_template(place.template, **values)
    else:
        latest = place.url(heard=view.last_event)
        refresh = reload_after(view, visit, _seconds_left(view))
        html = render(place.template, **values, latest=latest, refresh=refresh)
    return lines_of(html.replace("<!--", "\n<!--").replace("-->", "-->\n"))


def _news(view: GameView, place: Place, visit: Visit, motion: Motion) -> dict[str, Lines]:
    """The viewer's own parts that change with every move, by the comments that mark them."""
    clock: Lines = ()
    if view.room and view.deadline:
        clock = draw("panels", "clock", _seconds_left(view), view.room.timer)
    return {
        "<!--status-->": tuple(line.html for line in status_lines(view, place, visit, motion)),
        "<!--clock-->": clock,
        "<!--heard-->": (HEARD.format(event=view.last_event, version=place.version),),
    }


def _seconds_left(view: GameView) -> int | None:
    return max(math.ceil(view.deadline - time.time()), 0) if view.deadline else None

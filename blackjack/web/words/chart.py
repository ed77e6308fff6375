"""A chart's marks, and its rules of thumb as sentences."""

from collections.abc import Sequence
from itertools import groupby

from blackjack.coach.chart import UP_CARDS, Row
from blackjack.coach.indices import IndexPlay
from blackjack.coach.thumbs import Clause, Thumb
from blackjack.engine.refusals import N_
from blackjack.engine.rules import Move
from blackjack.engine.table.position import Category
from blackjack.web.language import gettext as _
from blackjack.web.words.numbers import alternatives, listed, signed
from blackjack.web.words.terms import label, word

TITLES = {
    Category.HARD: N_("%(move)s: hard totals"),
    Category.SOFT: N_("%(move)s: soft hands"),
    Category.PAIR: N_("%(move)s: pairs"),
}


def rule_of_thumb(thumb: Thumb) -> tuple[str, str]:
    """The move, and when to make it."""
    verb = _("Stand on") if thumb.move is Move.STAND else label(thumb.move)
    return verb, "; ".join(map(_clause, thumb.clauses))


def thumb_title(thumb: Thumb) -> str:
    return _(TITLES[thumb.category], move=label(thumb.move))


def up_label(pips: int) -> str:
    return "A" if pips == 1 else str(pips)


def _clause(clause: Clause) -> str:
    hands = _hands(clause.rows)
    if clause.ups == UP_CARDS:
        return _("%(hands)s always", hands=hands)
    spans = _spans([UP_CARDS.index(up) for up in clause.ups], list(map(up_label, UP_CARDS)))
    return _("%(hands)s against %(ups)s", hands=hands, ups=alternatives(spans))


def _hands(rows: Sequence[Row]) -> str:
    if rows[0].category is Category.PAIR:
        return listed(row.label.replace("T", "10") for row in rows)
    totals = listed(_spans([row.number for row in rows], list(map(str, range(21)))))
    if rows[0].category is Category.SOFT:
        return _("soft %(total)s", total=totals)
    return _("hard %(total)s", total=totals)


def _spans(places: Sequence[int], names: Sequence[str]) -> list[str]:
    """Three or more in a row become "2 to 6"."""
    spans = []
    for _offset, run in groupby(enumerate(places), lambda pair: pair[1] - pair[0]):
        named = [names[place] for _, place in run]
        is_long = len(named) > 2
        spans += [_("%(first)s to %(last)s", first=named[0], last=named[-1])] if is_long else named
    return spans


def index_play(play: IndexPlay, start: int = 0) -> str:
    hand = play.row.label.replace("T", "10") if play.row else _("Any hand")
    sentence = _(
        "%(hand)s against %(up)s: %(then)s from %(count)s up, and %(below)s below that.",
        hand=hand,
        up=up_label(play.up),
        then=word(play.then),
        count=signed(play.at + start),
        below=word(play.below),
    )
    return f"{sentence} {_unless_allowed(play)}".strip()


def _unless_allowed(play: IndexPlay) -> str:
    return _("That is when you can't %(move)s.", move=word(play.barred)) if play.barred else ""

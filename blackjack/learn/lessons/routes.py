"""The lessons' page."""

from contextlib import suppress

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from blackjack import play
from blackjack.engine.refusals import Refused
from blackjack.learn.choosing import rules_asked_for, rules_studied
from blackjack.learn.lessons.script import LESSONS
from blackjack.learn.lessons.service import LessonHost
from blackjack.storage.documents import Conflict
from blackjack.table.routes import show_table, submit_form
from blackjack.table.visits import Place
from blackjack.web.inputs import fields
from blackjack.web.language import gettext as _
from blackjack.web.session import caller

blueprint = Blueprint("lessons", __name__)


@blueprint.get("/learn")
def show() -> ResponseReturnValue:
    """The rule fields go into the form too, as a first visit can't keep them."""
    _choose_table()
    chosen = {name: value for name, value in request.args.items() if name in fields.RULE_FIELDS}
    return show_table(LessonHost(caller()), lambda table: replace(_place(table), query=chosen))


@blueprint.post("/learn")
def submit() -> ResponseReturnValue:
    table = LessonHost(caller(), wanted=request.form.get("lesson", type=int))
    before, answer = table.game, submit_form(table, _place, at_the_end=_graduate)
    if table.game is not before:
        with suppress(Conflict):  # the move is made, whatever becomes of this
            _choose_table()
    return answer


def _choose_table() -> None:
    with suppress(Refused):  # the lessons hold good at any table
        rules_asked_for()


def _graduate() -> ResponseReturnValue:
    return play.go_to_table(rules_studied())


def _place(table: LessonHost) -> Place:
    return Place(
        "lessons.show",
        template="learn/lessons/lesson.html",
        after_round=_("There was a better move.") if table.missed else _("Well played."),
        values={  # but not the cards that the lesson has yet to deal
            "lessons": [lesson.title for lesson in LESSONS],
            "number": table.number,
            "passed": table.passed,
            "has_no_hole_card": table.game.table.is_settled and not rules_studied().has_hole_card,
            "asking": table.asking,
            "missed": table.missed,
            "moral": table.lesson.moral,
        },
    )

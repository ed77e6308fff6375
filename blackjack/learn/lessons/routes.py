"""The lessons' page."""

from contextlib import suppress

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from blackjack import play
from blackjack.engine.refusals import Refused
from blackjack.engine.rules import PLAIN_CASINO
from blackjack.learn.course.service import choose_rules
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
    """Rules that were chosen for the course go into the form, to be kept with the first move."""
    chosen = {name: value for name, value in request.args.items() if name in fields.RULE_FIELDS}
    return show_table(LessonHost(caller()), lambda table: replace(_place(table), query=chosen))


@blueprint.post("/learn")
def submit() -> ResponseReturnValue:
    table = LessonHost(caller(), wanted=request.form.get("lesson", type=int))
    before, answer = table.game, submit_form(table, _place, at_the_end=_graduate)
    if table.game is not before and request.args.keys() & fields.RULE_FIELDS:
        with suppress(Refused, Conflict):  # the move is made, whatever becomes of this
            choose_rules(caller(), fields.betting_rules(request.args))
    return answer


def _graduate() -> ResponseReturnValue:
    return play.go_to_casino(PLAIN_CASINO)  # where the lessons hold good


def _place(table: LessonHost) -> Place:
    return Place(
        "lessons.show",
        template="learn/lessons/lesson.html",
        after_round=_("There was a better move.") if table.missed else _("Well played."),
        values={  # but not the cards that the lesson has yet to deal
            "lessons": [lesson.title for lesson in LESSONS],
            "number": table.number,
            "asking": table.asking,
            "missed": table.missed,
            "moral": table.lesson.moral,
        },
    )

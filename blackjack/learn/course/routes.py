"""The course, its stages, its daily review, and its greeting at your own table."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from flask import Blueprint, abort, request
from flask.typing import ResponseReturnValue

from blackjack.engine.game.view import GameView
from blackjack.learn.course.pages import path_of, picture_of
from blackjack.learn.course.service import Course
from blackjack.learn.course.store import has_begun
from blackjack.learn.trainer.pages import points_a_hundred
from blackjack.learn.trainer.routes import quiz
from blackjack.storage.database import Unavailable
from blackjack.storage.documents import NewerFormat
from blackjack.web.addresses import url_with_rules
from blackjack.web.inputs import fields
from blackjack.web.lanes import Lane
from blackjack.web.session import caller, this_session
from blackjack.web.site import site
from blackjack.web.templating import render

blueprint = Blueprint("course", __name__, url_prefix="/course")


def greeting(given: Mapping[str, object]) -> dict[str, object]:
    """For a learner at their own table, between rounds. The page can do without."""
    game = given.get("game")
    is_home = request.endpoint == "play.own_table" and not this_session().new
    if is_home and isinstance(game, GameView) and not game.table.turn:
        with suppress(Unavailable, NewerFormat):
            if has_begun(site().database, caller().person):
                return {"course": path_of(Course(caller(), site().charts))}
    return {}


@blueprint.get("")
@Lane.DRILLS
def show() -> str:
    course = _course()
    return render("learn/course/course.html", path=path_of(course), rules_in_play=course.rules)


@blueprint.get("/mine")
@Lane.DRILLS
def resume() -> str:
    """Under the rules that they last studied."""
    course = Course(caller(), site().charts)
    return render("learn/course/course.html", path=path_of(course), rules_in_play=course.rules)


@blueprint.route("/<int:number>", methods=["GET", "POST"])
@Lane.DRILLS
def stage(number: int) -> ResponseReturnValue:
    course = _course()
    chosen = next((one for one in course.stages if one.number == number), None) or abort(404)
    run, latest, trainer = course.open_run(chosen), course.latest_run(chosen), course.trainer

    def page() -> dict[str, object]:
        has_ended = bool(latest and not run.asked and "action" in request.args)
        path = path_of(course)
        return {
            "question": None if has_ended else course.ask(chosen),
            "step": path.steps[number - 1],
            "picture": chosen.thumb and picture_of(chosen.thumb),
            "run": latest if has_ended else run,
            "marks": (chosen.pass_mark, chosen.length),
            "path": path,
            "costs": points_a_hundred(trainer, course.items) if has_ended else None,
        }

    address = url_with_rules("course.stage", course.rules, number=number)
    mark = partial(course.mark, chosen, run)
    return quiz(trainer, course.rules, address, "learn/course/stage.html", page, mark)


@blueprint.route("/review", methods=["GET", "POST"])
@Lane.DRILLS
def review() -> ResponseReturnValue:
    course = _course()

    def page() -> dict[str, object]:
        return {"question": course.ask_review(), "path": path_of(course)}

    address = url_with_rules("course.review", course.rules)
    template = "learn/course/review.html"
    return quiz(course.trainer, course.rules, address, template, page, course.mark_review)


def _course() -> Course:
    return Course(caller(), site().charts, fields.betting_rules(request.args))

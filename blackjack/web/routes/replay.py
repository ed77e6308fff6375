"""One finished round, move by move, for anyone who has its link."""

from flask import Blueprint, abort, render_template, request

from blackjack.engine.view import view_of
from blackjack.store.history import find_round
from blackjack.web.motion import Motion
from blackjack.web.site import site
from blackjack.web.words import narration

routes = Blueprint("replay", __name__)


@routes.get("/r/<token:link>")
def show(link: str) -> str:
    facts = find_round(site().database, link) or abort(404)
    positions = facts.positions()
    last = len(positions) - 1
    step = min(max(request.args.get("step", last, type=int), 0), last)
    return render_template(
        "replay.html",
        view=view_of(positions[step]),
        motion=Motion(),
        step=step,
        moves=facts.moves,
        decisions=facts.decisions,
        result=" ".join(narration.results(view_of(positions[last]), you=None)),
    )

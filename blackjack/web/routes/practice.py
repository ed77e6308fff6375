"""Practising your mistakes. It touches neither your game nor your statistics."""

from dataclasses import replace

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from blackjack.coach.advice import advise
from blackjack.engine.rules import Refused
from blackjack.store.mistakes import VISITS_TO_RETIRE, Mistake, Mistakes
from blackjack.web.inputs.commands import MOVES, read_move
from blackjack.web.session import player
from blackjack.web.site import site
from blackjack.web.templating import link

routes = Blueprint("practice", __name__)


def _mistakes() -> Mistakes:
    return Mistakes(site().database, player().owner)


def _name() -> str | None:
    return request.args.get("player", "").replace("\0", "") or None


@routes.get("/practice")
def ask() -> str:
    return _page(_mistakes().next_due(_name()))


@routes.post("/practice/<token:mistake_id>")
def answer(mistake_id: str) -> ResponseReturnValue:
    mistake = _mistakes().find(mistake_id)
    if not mistake:
        return redirect(link("/practice", player=_name()), 303)
    decision = mistake.situation.decision
    assert decision.grade
    try:
        move = read_move(request.form.get("action", ""), decision.position.moves)
        if move not in decision.position.moves:
            raise Refused(f"You can't {move} in this position.")
    except Refused as refusal:
        return _page(mistake, error=str(refusal)), 422
    if request.form.get("turn") == str(mistake.answered):
        _mistakes().answer(mistake, right=not decision.grade.loss(move))
    return redirect(link(request.path, move=move, player=_name()), 303)


@routes.get("/practice/<token:mistake_id>")
def tell(mistake_id: str) -> ResponseReturnValue:
    mistake, move = _mistakes().find(mistake_id), MOVES.get(request.args.get("move", ""))
    if not (mistake and mistake.answered and move in mistake.situation.decision.position.moves):
        return redirect(link("/practice", player=_name()), 303)
    rules, decision = mistake.situation.rules, mistake.situation.decision
    return _page(
        mistake,
        answer=replace(decision, move=move),
        advice=advise(rules, decision.position),
        retired=mistake.right_visits >= VISITS_TO_RETIRE,
    )


def _page(mistake: Mistake | None, **context: object) -> str:
    left = _mistakes().count(_name())
    return render_template("practice.html", mistake=mistake, left=left, name=_name(), **context)

"""Your rounds and statistics, a round's replay, and "Is it rigged?"."""

import time

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from blackjack.engine.game.apply import apply
from blackjack.engine.game.asides import can_retire_shoe, counted, retire_shoe
from blackjack.engine.game.state import Game, Sender
from blackjack.history import export, ledger
from blackjack.history.fairness import fairness_of
from blackjack.history.replays import Proof, proofs_of, replay_page
from blackjack.history.store import History, delete_history, find_round
from blackjack.storage.versioned import Stale
from blackjack.table.host import RNG
from blackjack.web import sheets
from blackjack.web.plots import Plot
from blackjack.web.session import caller, this_session
from blackjack.web.site import site
from blackjack.web.templating import render

LAST_ID = 2**63 - 1
CROWD_ROUNDS = (100, 1000, 10_000, 100_000)

blueprint = Blueprint("history", __name__)


@blueprint.get("/history")
def show() -> str:
    history = History(caller())
    before = min(max(request.args.get("before", 0, type=int), 0), LAST_ID)
    review = ledger.review(caller(), site().charts, request.args.get("player"), before)
    course = review.breakdown.course if review.breakdown else []
    won = [(played, points) for played, points, _ in course]
    expected = [(played, points) for played, _, points in course]
    return render(
        "history/history.html",
        review=review,
        lines={"won": won, "expected": expected},
        plot=Plot(won + expected) if course else None,
        is_newest=not before,
        unconfirmed=history.newest() if "unconfirmed" in request.args else None,
    )


@blueprint.get("/history.csv")
def download() -> ResponseReturnValue:
    rows = export.rows(History(caller()).rounds())
    return sheets.download("history", export.COLUMNS, rows, "local" in request.args)


@blueprint.get("/history/delete")
def confirm_delete() -> str:
    return render("history/delete.html", turn=History(caller()).newest())


@blueprint.post("/history/delete")
def delete() -> ResponseReturnValue:
    try:
        delete_history(caller(), site().keepers, request.form.get("turn"))
    except Stale:
        return redirect(url_for(".show", unconfirmed=1), 303)
    return redirect(url_for(".show", deleted=1), 303)


@blueprint.get("/r/<token:link>")
def replay(link: str) -> str:
    facts = find_round(site().database, link) or abort(404)
    proofs = proofs_of(site().database, facts)
    page = replay_page(link, facts, proofs, request.args.get("step", type=int))
    own = _dealing_from(proofs)
    can_retire = bool(own and can_retire_shoe(own))
    return render("history/replay.html", page=page, is_own_shoe=bool(own), can_retire=can_retire)


@blueprint.post("/r/<token:link>")
def retire(link: str) -> ResponseReturnValue:
    facts = find_round(site().database, link) or abort(404)
    if own := _dealing_from(proofs_of(site().database, facts)):
        sender = Sender(caller().person, time.time(), RNG)
        this_session().set_game(apply(own, counted(retire_shoe), sender).game)
    return redirect(url_for(".replay", link=link, _anchor="proof"), 303)


def _dealing_from(proofs: list[Proof]) -> Game | None:
    """The caller's own game, if it is still dealing from that round's shoe."""
    if not proofs or proofs[0].opened or this_session().stored.row.get("seal") != proofs[0].seal:
        return None
    return this_session().game


@blueprint.get("/fair")
def fair() -> str:
    rounds = request.args.get("rounds", type=int)
    crowd_rounds, name = rounds if rounds in CROWD_ROUNDS else None, request.args.get("player")
    page = fairness_of(History(caller()), site().charts, name, crowd_rounds)
    return render("history/fair.html", page=page, offered=CROWD_ROUNDS)

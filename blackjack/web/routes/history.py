"""Your rounds and statistics."""

from flask import Blueprint, Response, redirect, render_template, request
from flask.typing import ResponseReturnValue

from blackjack.coach.luck import fortune_of
from blackjack.store.history import History
from blackjack.store.mistakes import Mistakes
from blackjack.web.export import as_csv
from blackjack.web.plot import plot_of
from blackjack.web.session import player
from blackjack.web.site import site

PAGE = 20
LAST_ID = 2**63 - 1

routes = Blueprint("history", __name__)


def _history() -> History:
    return History(site().database, player().owner)


@routes.get("/history")
def show() -> str:
    history = _history()
    tallies = history.tallies()
    chosen = next((tally for tally in tallies if tally.name == request.args.get("player")), None)
    name = chosen.name if chosen else None
    before = min(max(request.args.get("before", 0, type=int), 0), LAST_ID)
    entries = history.entries(PAGE + 1, before, name)
    tally = chosen or next(iter(tallies), None)
    fortune = fortune_of(history.results(tally.name)) if tally and not before else None
    return render_template(
        "history.html",
        tallies=tallies,
        tally=tally,
        name=name,
        fortune=fortune,
        plot=fortune and plot_of(fortune.course),
        mistakes=Mistakes(site().database, player().owner).count(name),
        entries=entries[:PAGE],
        before=before,
        older=entries[PAGE - 1].id if len(entries) > PAGE else None,
    )


@routes.get("/history.csv")
def download() -> Response:
    headers = {"Content-Disposition": 'attachment; filename="blackjack-history.csv"'}
    return Response(as_csv(_history().all_entries()), mimetype="text/csv", headers=headers)


@routes.get("/history/delete")
def confirm_delete() -> str:
    return render_template("delete_history.html", turn=_newest())


@routes.post("/history/delete")
def delete() -> ResponseReturnValue:
    # An old confirmation mustn't delete rounds that were played since.
    if request.form.get("turn") == _newest():
        _history().delete()
    return redirect("/history", 303)


def _newest() -> str:
    return "".join(entry.link for entry in _history().entries(1))

"""Rules, About, the strategy chart, the odds, and trying a position."""

from flask import Blueprint, abort, redirect, request
from flask.typing import ResponseReturnValue

from blackjack.coach.indices import index_plays
from blackjack.engine.cards import Hand
from blackjack.engine.game.setup import start_at
from blackjack.engine.presets import PLAIN_CASINO
from blackjack.engine.refusals import Refused
from blackjack.history import RecordedHost
from blackjack.reference.pages import StrategyPage, odds_page
from blackjack.storage import tokens
from blackjack.storage.people import PLAYER_DAYS
from blackjack.table.host import RNG
from blackjack.table.routes import show_table, submit_form
from blackjack.table.store import TABLE_DAYS, stored_table
from blackjack.table.visits import Place
from blackjack.web.inputs import cards, fields
from blackjack.web.language import gettext as _
from blackjack.web.session import caller, this_session
from blackjack.web.site import site
from blackjack.web.templating import render

POSITION_FIELDS = (*fields.RULE_FIELDS, *cards.FIELDS)

blueprint = Blueprint("reference", __name__)


class TriedHost(RecordedHost):
    """A position from the odds page, at a table of its own. Your own game waits meanwhile."""

    def deals_next(self) -> bool:
        return self.game.table.is_settled


@blueprint.get("/rules")
def rules() -> str:
    return render("reference/rules.html", hand=Hand.parse)


@blueprint.get("/about")
def about() -> str:
    return render("reference/about.html", player_days=PLAYER_DAYS, table_days=TABLE_DAYS)


@blueprint.get("/strategy")
def strategy() -> ResponseReturnValue:
    try:
        chosen, compared = fields.betting_rules(request.args), fields.compared(request.args)
        system = fields.system(request.args)
    except Refused as refusal:
        return render("reference/strategy.html", error=refusal), 422
    charts, beside = site().charts, compared or (None if chosen.adjustable else PLAIN_CASINO)
    other = charts.chart(beside) if beside else None
    plays = charts.of(index_plays, chosen, system) if system else ()
    page = StrategyPage(chosen, charts.chart(chosen), compared, other, system, plays)
    return render("reference/strategy.html", page=page)


@blueprint.get("/odds")
def odds() -> ResponseReturnValue:
    try:
        chosen, page = fields.betting_rules(request.args), None
        if cards.has_position(request.args):
            page = odds_page(chosen, cards.read_position(chosen, request.args))
    except Refused as refusal:
        return render("reference/odds.html", error=refusal), 422
    return render("reference/odds.html", page=page)


@blueprint.get("/try")
def try_position() -> ResponseReturnValue:
    return redirect(_place(tokens.unguessable()).url(), 303)


@blueprint.route("/try/<token:attempt>", methods=["GET", "POST"])
def tried(attempt: str) -> ResponseReturnValue:
    answer = submit_form if request.method == "POST" else show_table
    return answer(_tried_table(_place(attempt)), lambda _: _place(attempt))


def _place(attempt: str) -> Place:
    query = {name: request.args[name] for name in POSITION_FIELDS if name in request.args}
    return Place(
        "reference.tried",
        {"attempt": attempt},
        query,
        template="reference/tried.html",
        after_round=_("Your own game waits for you."),
        values={"again": Place("reference.try_position", {}, query).url()},
    )


def _tried_table(place: Place) -> TriedHost:
    try:
        chosen = fields.betting_rules(request.args)
        hand, up, seen, _is_total = cards.read_position(chosen, request.args)
        position = start_at(chosen, hand, up, seen, caller().person, RNG)
    except Refused:
        position = None
    if not position or position.table.is_settled:
        abort(redirect(Place("reference.odds", {}, place.query).url(), 303))  # which says why
    stored = stored_table(site().database, tokens.derived(f"{this_session().sid} {place.url()}"))
    return TriedHost(caller(), stored, stored.value() or position)

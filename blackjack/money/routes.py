"""A trip's bankroll, a counter's figures, and side bets. Each answer is in its address."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from blackjack.engine.presets import key_of
from blackjack.engine.refusals import Refused
from blackjack.money import pages, service
from blackjack.money.words import BET_NAMES
from blackjack.web.inputs import fields
from blackjack.web.lanes import Lane
from blackjack.web.site import site
from blackjack.web.templating import render
from blackjack.web.words.refusals import explain

blueprint = Blueprint("money", __name__)


@blueprint.get("/bankroll")
@Lane.REPORTS
def bankroll() -> ResponseReturnValue:
    form, charts = request.args, site().charts
    template = "money/counter.html" if "ramp" in form else "money/trip.html"
    try:
        rules = fields.betting_rules(form)
        if "ramp" in form:
            count = service.counter_for(form, rules, charts)
            return render(template, answer=count, rows=pages.rows_of(count), rules_in_play=rules)
        trip = service.trip_for(form, rules, charts)
        return render(template, answer=trip, fan=pages.fan_of(trip), rules_in_play=rules)
    except Refused as refusal:
        return render(template, error=explain(refusal)), 422


@blueprint.get("/side-bets")
@Lane.REPORTS
def side_bets() -> ResponseReturnValue:
    try:
        rules = fields.betting_rules(request.args)
        answers = service.side_bets_for(request.args, rules.decks)
    except Refused as refusal:
        return render("money/side_bets.html", names=BET_NAMES, error=explain(refusal)), 422
    edge = site().charts.edge(key_of(rules))
    return render(
        "money/side_bets.html", names=BET_NAMES, answers=answers, edge=edge, rules_in_play=rules
    )

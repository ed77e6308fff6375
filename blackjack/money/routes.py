"""A trip's bankroll, a counter's figures, and side bets. Each answer is in its address."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from blackjack.coach.trips import Trip
from blackjack.engine.presets import key_of
from blackjack.engine.refusals import Refused
from blackjack.money import service
from blackjack.money.service import BET_NAMES
from blackjack.web.inputs import fields
from blackjack.web.plots import Plot
from blackjack.web.site import site
from blackjack.web.templating import render

blueprint = Blueprint("money", __name__)


@blueprint.get("/bankroll")
def bankroll() -> ResponseReturnValue:
    form, charts = request.args, site().charts
    template = "money/counter.html" if "ramp" in form else "money/trip.html"
    try:
        rules = fields.betting_rules(form)
        if "ramp" in form:
            count = service.counter_for(form, rules, charts)
            return render(template, answer=count, rows=count["rows"], rules_in_play=rules)
        trip = service.trip_for(form, rules, charts)
        return render(template, answer=trip, fan=fan_of(trip["trip"]), rules_in_play=rules)
    except Refused as refusal:
        return render(template, error=refusal), 422


@blueprint.get("/side-bets")
def side_bets() -> ResponseReturnValue:
    try:
        rules = fields.betting_rules(request.args)
        answers = service.side_bets_for(request.args, rules.decks)
    except Refused as refusal:
        return render("money/side_bets.html", names=BET_NAMES, error=refusal), 422
    edge = site().charts.edge(key_of(rules))
    return render(
        "money/side_bets.html", names=BET_NAMES, answers=answers, edge=edge, rules_in_play=rules
    )


def fan_of(trip: Trip) -> dict[str, object]:
    """The middle trip, and bands around half of all trips and around nine in ten."""
    lowest, low, middle, high, highest = (
        [(played, held[quantile]) for played, held in trip.spread] for quantile in range(5)
    )
    wide, narrow = lowest + highest[::-1], low + high[::-1]
    return {"plot": Plot(wide), "wide": wide, "narrow": narrow, "middle": middle}

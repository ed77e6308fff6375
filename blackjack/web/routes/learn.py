"""The rules, the odds calculator and the strategy chart."""

from collections.abc import Sequence
from dataclasses import replace

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from blackjack.coach.advice import advise
from blackjack.coach.chart import UP_CARDS
from blackjack.coach.edges import known_edge
from blackjack.coach.odds import opening_position
from blackjack.engine.cards import Card, Hand, Rank
from blackjack.engine.rules import INSURANCE_MOVES, PRESETS, Move, Refused, Rules
from blackjack.web.inputs import fields
from blackjack.web.inputs.cards import ANY_CARD, take_from_shoe
from blackjack.web.site import site
from blackjack.web.templating import link

routes = Blueprint("learn", __name__)


@routes.get("/rules")
def rules_page() -> str:
    edges = {name: known_edge(rules) for name, rules in PRESETS.items() if rules.betting}
    examples = [(Hand.parse("AS KH"), "Blackjack"), (Hand.parse("AD 6C"), "Soft 17")]
    return render_template("rules.html", edges=edges, examples=examples)


@routes.get("/strategy")
def strategy() -> ResponseReturnValue:
    try:
        rules = fields.betting_rules(request.args)
    except Refused as refusal:
        return render_template("strategy.html", error=str(refusal)), 422
    chart = site().charts.get(rules)
    return render_template("strategy.html", rules=rules, chart=chart, up_cards=UP_CARDS)


@routes.get("/odds")
def odds() -> ResponseReturnValue:
    texts = [request.args.get(name, "") for name in ("hand", "up", "seen")]
    try:
        rules = fields.betting_rules(request.args)
        if not any(map(str.strip, texts)):
            return render_template("odds.html")
        hand, up, seen = _read_position(rules, texts)
        position = opening_position(rules, hand, up, seen)
        advice = advise(rules, position)
    except Refused as refusal:
        return render_template("odds.html", error=str(refusal)), 422
    insurance = None
    if Move.INSURE in rules.moves and up.rank is Rank.ACE and len(hand) == 2:
        insurance = advise(rules, replace(position, moves=INSURANCE_MOVES))
    return render_template(
        "odds.html",
        position=position,
        advice=advice,
        insurance=insurance,
        practice=_practice_link(rules, hand, up, seen),
    )


def _read_position(rules: Rules, texts: Sequence[str]) -> tuple[Hand, Card, list[Card]]:
    held, ups, seen = take_from_shoe(rules, texts)
    hand = Hand(held)
    if len(hand) < 2:
        raise Refused("A hand needs at least two cards, such as A 7.")
    if hand.is_bust:
        raise Refused(f"That hand is already bust, on {hand.total}.")
    if len(ups) != 1:
        raise Refused("The dealer shows exactly one up card, such as 9.")
    if len(hand) + 1 + len(seen) > 52 * rules.decks - 2:
        raise Refused("Too many cards are gone: the shoe needs a hole card and one to draw.")
    return hand, ups[0], seen


def _practice_link(rules: Rules, hand: Hand, up: Card, seen: list[Card]) -> str:
    """A longer hand is reached by hitting, so its order mustn't pass through 21, which stands."""
    by_pips = sorted(hand, key=lambda card: card.pips)
    first, second, *hits = min([list(hand), by_pips, by_pips[::-1]], key=_stands_early)
    cards = [first.code, ANY_CARD, *(card.code for card in (second, up, *hits))]
    return link("/new", rules, cards=" ".join(cards), seen=" ".join(card.code for card in seen))


def _stands_early(cards: list[Card]) -> bool:
    return any(Hand(cards[:count]).total == 21 for count in range(2, len(cards)))

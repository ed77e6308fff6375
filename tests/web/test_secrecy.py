from dataclasses import replace
from random import Random

from flask import render_template_string
from hypothesis import given, settings

from blackjack.engine.cards import Hand
from blackjack.engine.deck import Deck
from blackjack.engine.game import Coaching
from blackjack.web.table_page import render_table
from tests.support.games import OWNER, seeds, setups, steps


def with_hidden_cards_permuted(table, rng):
    """Shuffles the shoe, the hole card and Classic's waiting hands among each other."""
    names = [seat.name for seat in table.seats]
    hides = table.turn and table.rules.name == "classic"
    waiting = table.seats[names.index(table.turn.seat) + 1 :] if hides else ()
    hole = [table.dealer[0]] if table.turn else []
    hidden = [*table.shoe, *hole, *(c for seat in waiting for h in seat.hands for c in h.cards)]
    rng.shuffle(hidden)
    for seat in waiting:
        hands = tuple(replace(h, cards=Hand([hidden.pop(), hidden.pop()])) for h in seat.hands)
        table = table.with_seat(replace(seat, hands=hands))
    dealer = Hand([hidden.pop(), *list(table.dealer)[1:]]) if hole else table.dealer
    return replace(table, dealer=dealer, shoe=Deck(hidden))


@settings(max_examples=50)
@given(setups, seeds)
def test_hidden_cards_never_change_the_page(sqlite_app, setup, seed):
    rng = Random(seed)
    with sqlite_app.test_request_context():
        for _, game, _ in steps(replace(setup, coaching=Coaching.ALWAYS), seed, count=14):
            other = replace(game, table=with_hidden_cards_permuted(game.table, rng))
            assert render_table(other, OWNER) == render_table(game, OWNER)


def test_templates_cant_reach_the_session(sqlite_app):
    with sqlite_app.test_request_context():
        assert render_template_string("{{ session is defined }}") == "False"


def test_the_cookie_is_only_an_id_and_the_database_holds_only_its_hash(visitor):
    visitor.get()
    cookie = visitor.cookie
    visitor.type("10")
    assert visitor.cookie == cookie
    database = visitor.site.extensions["blackjack"].database
    with database.transaction() as connection:
        rows = connection.exec_driver_sql("SELECT * FROM sessions").all()
    assert rows
    assert cookie.partition("=")[2] not in str(rows)

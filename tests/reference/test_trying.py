"""Trying a position from the odds page, and the warnings before a game is replaced."""

import pytest

from tests.support.visitor import Visitor, cards_in


def begin(visitor, **query):
    odds = visitor.get("/odds", **query)
    link = next(link["href"] for link in odds.all("main a") if link.text == "Play this position")
    visitor.table = visitor.get(link).headers["Location"]
    return odds


@pytest.mark.parametrize(
    "query",
    [
        {"rules": "casino", "decks": 1, "hand": "8 8", "up": "T", "seen": "5 5 5 4 8"},
        {"rules": "casino", "decks": 1, "hand": "5 6 5", "up": "T", "seen": "K Q J " * 4 + "2 3"},
        {"rules": "casino", "hand": "10 6", "up": "A"},
        {"rules": "classic", "hand": "A K 5", "up": "A"},
    ],
)
def test_it_deals_exactly_that_hand_with_the_same_odds(visitor, query):
    odds = begin(visitor, **query)
    page = visitor.type("hint")
    assert f"{page.hands[0][0]} {page.dealer}" == cards_in(odds.one(".felt"))
    assert (page.mode, page.values) == ("play", odds.values)


def test_your_game_waits_and_submit_leads_back_to_it(app):
    visitor = Visitor(app)
    visitor.new(rules="classic", cards="KS 9H 6S 8H")
    before = visitor.type("25").body
    begin(visitor, hand="16", up="7")
    stand = visitor.form() | {"action": "stand"}
    for _ in range(2):
        assert "Your own game waits" in visitor.post(visitor.table, stand).status
    assert "Your own game waits" in visitor.type("help").status
    assert visitor.type("").body == before
    assert [row["practice"] for row in visitor.sheet()] == ["yes"]


def test_a_first_visitor_can_try_one_and_try_it_again(visitor):
    begin(visitor, hand="16", up="7")
    again = visitor.type("stand").one("a[href^='/try?']")["href"]
    page = visitor.get(visitor.get(again).headers["Location"])
    assert (page.mode, page.one("[data-hand]")["data-total"]) == ("play", "16")
    assert visitor.get("/").one("[data-welcome]")


def test_an_impossible_position_leads_to_its_cause(visitor):
    page = visitor.get("/try", hand="K Q 5", up="2")
    while page.code == 303:
        page = visitor.get(page.headers["Location"])
    assert "bust" in page.alert


def test_new_game_warns_of_just_what_would_be_lost(visitor):
    def warning(**query):
        return visitor.get("/new", **query).text("[data-warning]")

    visitor.new(points=500, rules="casino", cards="KS 9H QS 8H KD 9D 6D 8D")
    assert not warning()
    visitor.type("50", "stand")
    assert warning(rules="party") == (
        "This replaces your game of Casino, and its 550 points will be lost."
    )
    visitor.type("all")
    assert warning().endswith("You stand on the hand in play.")
    assert not warning(online="yes")
    assert warning(online="yes", rules="duel")
    visitor.type("stand")
    assert not warning()


def test_play_with_friends_never_destroys_a_hand_by_way_of_duel(visitor):
    visitor.new(rules="classic", cards="KS 9H 6S 8H")
    visitor.type("10")
    form = visitor.get("/new", online="yes")
    assert not form.one("[value=duel]")
    page = visitor.post("/new", form.hidden_fields("form") | {"rules": "duel"})
    assert "no link" in page.text("main") and page.one("[data-warning]")
    assert visitor.get().hands == [["KS 6S"]]

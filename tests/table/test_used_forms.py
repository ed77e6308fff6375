"""A form works once. One that is used or out of date changes nothing, and the page says so."""

import pytest

from tests.support.visitor import Visitor

DEAL = "KS 9C TH 6S 8C 8H 2D 3D"


@pytest.fixture
def ann(visitor):
    visitor.new(rules="classic", online="yes", players="Ann", cards=DEAL)
    return visitor


def form_with(player, control, **fields):
    return player.get().hidden_fields(f"form:has({control})") | fields


def new_game_form(visitor, **fields):
    return visitor.get("/new").hidden_fields("form") | fields


def test_a_leave_form_from_an_earlier_sitting(ann):
    bo = ann.friend("Bo")
    leave = form_with(bo, "[name=leave]", leave="yes")
    bo.post(bo.table, leave)
    bo.post(bo.table, form_with(bo, "[name=name]", name="Bo"))
    ann.type("10")
    bo.type("10")
    ann.type("stand")
    page = bo.post(bo.table, leave)
    assert (page.names, page.turn, page.moves) == (["Ann", "Bo"], "Bo", ["hit", "stand"])
    assert "wasn't applied" in page.alert


def test_a_used_join_form_even_after_a_rematch(ann):
    bo = ann.friend()
    join = form_with(bo, "[name=name]", name="Bo")
    bo.post(bo.table, join)
    ann.type("all")
    bo.type("10")
    bo.press(leave="yes")
    ann.type("stand")
    assert bo.post(bo.table, join).names == ["Ann"]
    ann.type("")
    assert bo.post(bo.table, join).names == ["Ann"]


def test_a_bet_that_was_taken_back_by_leaving(ann):
    bo = ann.friend("Bo")
    bet = bo.form() | {"command": "50"}
    bo.post(bo.table, bet)
    bo.press(leave="yes")
    bo.post(bo.table, {"name": "Bo"})
    assert bo.post(bo.table, bet).points == [100, 100]


def test_a_used_coach_form(visitor):
    visitor.new(rules="classic", cards="KS 9H 6S 8H")
    visitor.type("10")
    off = form_with(visitor, "[name=coach]", coach="off")
    visitor.post("/", off)
    visitor.press(coach="always")
    assert visitor.post("/", off).values


def test_the_notice_goes_once_the_table_moves_on(visitor):
    visitor.new(rules="classic", cards="2S 9H 3S 8H 4S")
    bet = visitor.form() | {"command": "10"}
    visitor.post("/", bet)
    notice = visitor.request("/", bet).headers["Location"]
    assert "wasn't applied" in visitor.get(notice).alert
    visitor.type("hit")
    assert not visitor.get(notice).alert


def test_new_game_in_two_tabs_says_why_the_second_didnt_start_and_keeps_what_was_typed(visitor):
    first, second = (new_game_form(visitor, players=name) for name in ("Ann", "Bo"))
    visitor.post("/new", first)
    page = visitor.post("/new", second)
    assert "wasn't started" in page.alert
    assert (page.text("[name=players]"), visitor.get().names) == ("Bo", ["Ann"])
    assert visitor.post("/new", page.hidden_fields("form") | {"players": "Bo"}).names == ["Bo"]
    visitor.post("/new", first)
    assert visitor.get().names == ["Bo"]


def test_a_new_game_form_used_again_with_other_choices_doesnt_pretend_to_work(visitor):
    form = new_game_form(visitor, rules="party")
    assert not visitor.post("/new", form).alert
    assert not visitor.post("/new", form).alert  # a double click
    assert "wasn't started" in visitor.post("/new", form | {"rules": "casino"}).alert


def test_a_new_game_form_opened_before_the_hand_was_dealt_asks_again(visitor):
    visitor.new(rules="classic", cards="KS 9H 6S 8H")
    form = new_game_form(visitor)
    visitor.type("10")
    assert "wasn't started" in visitor.post("/new", form).alert
    assert visitor.get().hands == [["KS 6S"]]


def test_deleting_history_asks_again_after_a_round_in_another_tab(visitor):
    visitor.new(rules="classic", cards="KS 9H QS 8H")
    form = visitor.get("/history/delete").hidden_fields("form")
    visitor.type("10", "stand")
    page = visitor.post("/history/delete", form)
    assert "Nothing was deleted" in page.alert and page.all("[data-round]")
    again = page.hidden_fields("main form")
    for _ in "a double click":
        page = visitor.post("/history/delete", again)
        assert not page.all("[data-round], [role=alert]")


def test_an_answer_from_before_the_mistake_was_made_again(visitor):
    def make_the_mistake():
        visitor.new(rules="casino", cards="5S TH 6S 7H")
        visitor.type("10", "stand")

    make_the_mistake()
    page = visitor.get("/practice")
    answer = page.one("main form")["action"], page.hidden_fields("main form") | {"action": "double"}
    visitor.post(*answer)
    make_the_mistake()
    visitor.post(*answer)
    assert "11 against a seven" in visitor.get("/practice").status


@pytest.mark.parametrize(
    ("fields", "typed", "moves"),
    [
        ({"cards": "KS TH 6S 9H"}, ["10"], ["stand"]),
        ({"rules": "casino", "cards": "8S 7H 8D AH"}, ["10"], ["decline stand"]),
        ({"cards": "8S TH 8D 9H 2C 3C"}, ["10", "split"], ["split stand stand"]),
        ({"players": "Ann, Bo", "cards": DEAL}, ["10", "10"], ["stand", "stand"]),
        ({"rules": "duel", "cards": "2S TH 3S 9H 4S"}, ["hit"], ["hit stand"]),
    ],
)
def test_a_round_abandoned_for_a_new_game_is_in_the_history_as_stood(app, fields, typed, moves):
    visitor = Visitor(app)
    visitor.new(**fields)
    visitor.type(*typed)
    form = new_game_form(visitor)
    for _ in range(2):
        assert visitor.post("/new", form).hands == [[]]
    assert [row["moves"] for row in visitor.sheet()] == moves
    assert {outcome for row in visitor.sheet() for outcome in row["outcomes"].split(" | ")} == {
        "lose"
    }

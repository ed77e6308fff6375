"""Whoever is still at a shared table can always go on."""

import pytest

from blackjack.factory import create_app
from blackjack.storage.database import Unavailable
from tests.play.test_match import button
from tests.support.visitor import Visitor

TIMER = 12
ROUND = "KS KC TH 5S QC 8H "  # the first seat has 15, the second 20, and the dealer 18


@pytest.fixture
def ann(app):
    host = Visitor(app)
    host.new(online="yes", players="Ann", rules="casino", timer=TIMER, cards=ROUND * 4)
    return host


def test_a_host_who_goes_broke_and_closes_the_tab_is_succeeded(ann, stay):
    bo = ann.friend("Bo")
    for player, typed in ((ann, "all"), (bo, "10"), (ann, "s"), (bo, "s")):
        player.type(typed)
    assert bo.type("rematch").code == 403
    stay(TIMER + 4, bo)
    assert "Ann is away. You are now the host." in bo.get().status
    assert bo.type("rematch").points == [100, 100]
    assert "Welcome back. You are now the host." in ann.get().status


def test_a_player_who_missed_clocks_outranks_a_host_who_has_gone(ann, stay):
    bo = ann.friend("Bo")
    for _ in range(3):
        ann.type("1")
        stay(TIMER, ann, bo)
        while (page := ann.get()).moves:
            ann.type("no" if page.mode == "insurance" else "stand")
    stay(TIMER + 4, bo)
    assert "You are now the host." in bo.get().status


@pytest.mark.parametrize(
    ("typed", "word"), [((), "start"), (("start", "pause"), "resume"), (("1", "s"), "rematch")]
)
def test_anyone_can_go_on_after_two_minutes_of_an_idle_host(visitor, stay, typed, word):
    visitor.new(online="yes", rules="casino", rounds=1, timer=TIMER, cards="KS TH QS 8H")
    for command in typed:
        visitor.type(command)
    bo = visitor.friend("Bo")
    stay(110, visitor, bo)
    assert bo.type(word).code == 403
    stay(14, visitor, bo)
    assert button(bo, f"[value={word}]").one(".chips")
    assert bo.type("pause").code == 403


def test_seats_free_up_after_three_clocks_but_only_those_of_the_absent(ann, stay, wait):
    bo, *_ = [ann.friend(name) for name in ("Bo", "Cy", "Di", "Ed")]
    flo = ann.friend()
    stay(3 * TIMER - 4, ann, bo)
    assert not flo.get().one("[data-join]")
    stay(4, ann, bo)
    assert flo.post(flo.table, {"name": "Flo"}).names == ["Ann", "Bo", "Di", "Ed", "Flo"]
    assert "Cy was away, so their seat went to a newcomer." in ann.get().status


@pytest.mark.parametrize("had_bet", [False, True])
def test_a_closed_tab_costs_the_others_one_clock(ann, stay, had_bet):
    bo, waited = ann.friend("Bo"), 0
    if had_bet:
        bo.type("1")
    while "Round 4" not in (page := ann.get()).text(".tags"):
        if page.moves:
            ann.type(page.moves[0] if page.mode == "insurance" else "stand")
        elif page.one(".chips"):
            ann.type("1")
        else:
            stay(2, ann)
            waited += 2
    assert waited == TIMER


def test_a_player_who_is_there_is_waited_for_again(ann, stay):
    bo = ann.friend("Bo")
    ann.type("1")
    stay(TIMER, ann, bo)
    ann.type("stand")
    assert "Waiting for Bo to bet." in ann.type("1").status


def test_a_restarted_server_gives_a_fresh_clock(ann, database_url, wait):
    ann.type("10")
    wait(10 * TIMER)
    ann.site = create_app({"DATABASE_URL": database_url})
    page = ann.get()
    assert (page.turn, page.one("[role=timer]")["data-seconds"]) == ("Ann", str(TIMER))
    assert "clock has started again" in page.status and "away" not in page.status
    wait(TIMER + 1)
    assert "Time ran out." in ann.get().status
    ann.site.extensions["blackjack"].database.engine.dispose()


def test_so_does_a_database_that_was_down(ann, database, wait, monkeypatch):
    def refuse():
        raise Unavailable

    ann.type("10")
    with monkeypatch.context() as patch:
        patch.setattr(database.engine, "connect", refuse)
        assert ann.get().code == 503
    wait(10 * TIMER)
    assert ann.type("hit").hands == [["KS TH QC"]]


class TestAskingForYourSeat:
    @pytest.fixture
    def phone(self, ann):
        """Bo's second browser."""
        self.bo, self.cy, phone = ann.friend("Bo"), ann.friend("Cy"), ann.friend()
        self.bo.type("25")
        assert phone.post(phone.table, {"name": "bo"}).one("details[open] [name=claim]")
        self.claim = phone.get().hidden_fields("[data-claim]") | {"claim": "Bo"}
        assert not phone.post(phone.table, self.claim).one("[data-controls]")
        return phone

    @pytest.mark.parametrize("by_host", [True, False])
    def test_the_host_or_the_first_browser_grants_it(self, ann, phone, by_host):
        number = ann.get().one("[name=grant]")["value"]
        assert not self.cy.get().one("[name=grant]") and self.cy.press(grant=number).code == 403
        button(ann if by_host else self.bo, "[name=grant]")
        assert (phone.form()["seat"], phone.get().points) == ("Bo", [100, 75, 100])
        assert not self.bo.get().one("[data-controls]")

    def test_a_refusal_is_told_and_the_form_doesnt_ask_twice(self, ann, phone):
        button(ann, "[name=refuse]")
        assert "turned down" in phone.post(phone.table, self.claim).status
        assert not ann.get().one("[name=grant]")


@pytest.mark.parametrize("name", ["You", "the  DEALER", "You\ufe0f", "\u3164", "\u2800\u3164"])
def test_a_name_that_would_mislead_is_refused(ann, name):
    assert ann.friend().post(ann.table, {"name": name}).code == 422
    assert Visitor(ann.site).new(rules="classic", online="yes", players=name).code == 422


def test_at_one_device_it_misleads_nobody(visitor):
    assert visitor.new(rules="classic", players="You, Dealer").names == ["You", "Dealer"]


def test_a_name_with_a_comma_is_kept_whole(visitor):
    form = visitor.get("/new", online="yes").hidden_fields("form")
    visitor.new(**form, players="Smith, Ann")
    assert visitor.friend("Smith, Bo").get().names == ["Smith, Ann", "Smith, Bo"]


def test_an_invitation_ends_in_a_letter_or_a_digit(visitor):
    for _ in range(100):
        assert visitor.request("/new", {"online": "yes"}).headers["Location"][3:].isalnum()


def test_no_refresh_wipes_a_name_that_is_being_typed(ann):
    assert not ann.friend().get().one("meta[http-equiv=refresh]")

"""Each player at a shared table is told every event once, in words that were true at the time."""

import pytest


@pytest.fixture
def ann(visitor):
    visitor.new(online="yes", players="Ann", rules="party", cards="KS 9C TH 2S 8C 8H 2D 3D AD KD")
    return visitor


@pytest.fixture
def bo(ann):
    bo = ann.friend("Bo")
    ann.type("10")
    bo.type("10")
    return bo


def test_a_move_and_an_arrival_are_both_told(ann, bo):
    ann.type("hit")
    ann.friend("Cy")
    assert "Ann hit and drew the two of diamonds 2️⃣♦️. Cy sat down." in bo.get().status


def test_hits_told_late_each_have_their_own_figures(ann, bo):
    ann.type("hit", "hit", "hit", "hit")
    assert bo.get().status.count("bust on 28") == 1
    assert bo.get().status.count("Ann hit") == 4


def test_what_happened_while_a_player_was_choosing_is_told_after_their_move(ann, bo):
    ann.type("stand")
    form = bo.form()
    ann.friend("Cy")
    status = bo.post(bo.table, form | {"action": "stand"}).status
    assert status.startswith("Cy sat down. You lost 10 points")


def test_a_poll_moves_only_the_cards_that_its_page_hasnt_shown(ann, bo):
    ann.type("hit")
    page = bo.get()
    ann.type("hit")
    assert [card["data-card"] for card in bo.poll(page).all("[data-beat]")] == ["3D"]


def test_a_result_that_was_cleared_before_it_was_read_is_still_told(ann, bo, wait):
    ann.type("stand")
    wait(31)
    ann.type("10")
    wait(31)
    assert "You lost 10 points. " in bo.get().status


def test_a_newcomer_gets_none_of_a_departed_players_round(ann, bo):
    ann.type("stand")
    assert bo.type("stand").one("[data-verdict]")
    bo.press(leave="yes")
    page = ann.friend("Cy").get()
    assert not page.one("[data-verdict]")
    assert page.status.count("You ") == 2 and "You sat down. You have" in page.status


def test_an_onlooker_who_looks_late_misses_nothing(ann, bo):
    watcher = ann.friend()
    page = watcher.get()
    ann.type("hit", "hit", "hit", "hit")
    bo.type("stand")
    status = watcher.poll(page).status
    assert status.count("Ann hit") == 4 and "Bo stood on 17." in status


def test_everyone_hears_each_result_in_order_even_of_one_who_has_left(ann, bo):
    bo.press(leave="yes")
    assert "You lost 10 points. 12 loses to 18. Bo lost 10 points." in ann.type("stand").status
    assert "You lost 10 points." in bo.get().status
    cy = ann.friend("Cy")
    cy.type("5")
    assert "12 loses to 18. Bo lost 10 points. Cy sat down. Cy bet 5." in ann.get().status

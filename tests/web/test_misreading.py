"""What is typed is read as it was meant, or refused, and a link means one thing everywhere."""

from urllib.parse import urlencode

import pytest

from blackjack import lab


def in_language(visitor, language, path, **query):
    return visitor.request(f"{path}?{urlencode(query)}", Accept_Language=language)


@pytest.mark.parametrize(
    "seen", ["three 5s", "three fives", "3 fives", "3x5", "3 × 5", "Three 5's", "3 5's", "5 5 5"]
)
def test_a_count_of_cards_is_so_many_of_them_and_the_page_lists_them(visitor, seen):
    page = visitor.get("/odds", venue="london", hand="16", up="10", seen=f"{seen}, two aces K")
    assert page.text("[data-seen] span") == "3 × 5 1 × K 2 × A"
    assert page.values == pytest.approx(lab.odds("16", "10", "5 5 5 A A K", venue="london"))


def test_a_three_and_the_five_of_spades_are_shown_as_that(visitor):
    page = visitor.get("/odds", hand="two 8s", up="10", seen="3 5♠")
    assert (page.text("[data-seen] span"), "split" in page.values) == ("1 × 3 1 × 5", True)


@pytest.mark.parametrize(
    ("path", "query", "hook"),
    [
        ("/bankroll", {"bankroll": "1.500", "bet": "15,00", "rounds": "50"}, "data-broke"),
        ("/bankroll", {"bankroll": "1,500", "bet": "15.00", "rounds": "50"}, "data-broke"),
        ("/bankroll", {"ramp": "100-1.000", "bankroll": "50.000"}, "data-ruin"),
        ("/side-bets", {"lucky-ladies": "1.000-125-19-9-4"}, "data-edge"),
        ("/odds", {"hand": "as y siete", "up": "nueve", "seen": "tres cincos"}, "data-ev"),
    ],
)
def test_a_link_means_the_same_in_every_language(visitor, path, query, hook):
    pages = [in_language(visitor, tag, path, **query) for tag in ("es-ES", "es-MX", "en-US")]
    spain, mexico, english = ([found[hook] for found in page.all(f"[{hook}]")] for page in pages)
    assert spain and spain == mexico == english


@pytest.mark.parametrize(
    ("typed", "status", "hands"),
    [
        ("p", 422, ["KS QS"]),
        ("s", 303, ["KS 2C", "QS 3C"]),
        ("q", 303, ["KS QS"]),
        ("c", 303, ["KS QS 2C"]),
        ("h", 303, ["KS QS 2C"]),
    ],
)
def test_in_spanish_a_letter_is_never_another_move_than_it_begins(visitor, typed, status, hands):
    visitor.new(cards="KS 9H QS 8H 2C 3C")
    visitor.type("10")
    page = visitor.request("/", visitor.form() | {"command": typed}, Accept_Language="es")
    assert (page.code, visitor.get().hands) == (status, [hands])


@pytest.mark.parametrize(
    "typed",
    [
        "Ann, Bob and Cat",
        "Ann, Bob, and Cat",
        "Ann And Bob & Cat",
        "Ann,Bob,and Cat",
        "Ann\nBob\nand Cat",
    ],
)
def test_and_ends_a_list_of_names(visitor, typed):
    assert visitor.new(players=typed).names == ["Ann", "Bob", "Cat"]


@pytest.mark.parametrize("seen", ["nine KS", "3 5s", "10 10s", "cuatro 5"])
def test_what_may_or_may_not_be_a_count_is_refused(visitor, seen):
    assert "9xK" in in_language(visitor, "es", "/odds", hand="16", up="10", seen=seen).alert


@pytest.mark.parametrize("hand", ["a couple of eights", "pocket 8s", "un par de 8", "8S 8H"])
def test_a_pair_as_people_say_it(visitor, hand):
    assert "split" in in_language(visitor, "es", "/odds", hand=hand, up="10").values


def test_duel_drops_no_name(visitor):
    page = visitor.new(rules="duel", players="Ann, Bob")
    assert "one player" in page.alert and page.one("[name=players]").text == "Ann, Bob"

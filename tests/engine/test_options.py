from itertools import product

import pytest

from blackjack.engine.rules import CASINO, OPTIONS, PRESETS, adjusted, key_of, options_of, rules_for
from blackjack.web.words.rules import LONGEST_LETTERED


def test_a_key_names_only_the_options_that_were_changed():
    assert key_of(CASINO) == "casino"
    assert key_of(adjusted(CASINO, {"soft17": "hit", "decks": "1"})) == "casino decks=1 soft17=hit"


@pytest.mark.slow
def test_every_rule_set_has_a_key_of_its_own_that_leads_back_to_it():
    choices = product(*(option.values for option in OPTIONS.values()))
    casinos = {adjusted(CASINO, dict(zip(OPTIONS, each, strict=True))) for each in choices}
    every = [*PRESETS.values(), *casinos]
    assert [rules_for(key_of(rules)) for rules in every] == every
    assert len(set(map(key_of, casinos))) == len(casinos)


@pytest.mark.parametrize(
    "key", ["", "poker", "casino decks=9", "casino jokers=2", "casino decks", "classic decks=3"]
)
def test_an_unknown_key_is_an_error(key):
    with pytest.raises(KeyError):
        rules_for(key)


@pytest.mark.parametrize("option", OPTIONS.values(), ids=OPTIONS)
def test_each_row_reaches_the_forms_and_the_game(visitor, option):
    other = next(value for value in option.values if value != option.default)
    for path in ("/new", "/odds"):
        offered = visitor.get(path).all(f"[name={option.name}] option")
        assert [choice["value"] for choice in offered] == list(option.values)
    visitor.new(rules="casino", **{option.name: other})
    implied = {"surrender": "no"} if other == "none" else {}
    expected = options_of(CASINO) | {option.name: other} | implied
    assert options_of(visitor.stored_game().table.rules) == expected


def test_early_surrender_is_refused_with_a_hole_card(visitor):
    for page in (visitor.new(surrender="early"), visitor.get("/strategy", surrender="early-ten")):
        assert page.code == 422 and "no hole card" in page.alert


@pytest.mark.parametrize(
    ("fields", "cards", "typed", "outcomes", "points"),
    [
        ({"hole": "obo"}, "5S TH 6S 9D AC", "d", ["lose"], 90),
        ({"hole": "none"}, "5S TH 6S 9D AC", "d", ["lose"], 80),
        ({"hole": "obo"}, "KS TH 6S 9D AC", "d", ["lose"], 90),
        ({"hole": "obo"}, "KS TH 6S 9D 5C", "d", ["lose"], 80),
        ({"hole": "obo"}, "8S TH 8D KC 3C 9D AC", "psd", ["lose", "push"], 90),
        (
            {"hole": "none", "surrender": "early"},
            "KS AH 6S KD",
            ["insure", "r"],
            ["surrender"],
            105,
        ),
        ({"hole": "obo", "surrender": "early-ten"}, "KS TH 6S", "r", ["surrender"], 95),
        ({"pays": "1:1"}, "AS 9H KS 8H", "", ["blackjack"], 110),
        ({"pays": "2:1"}, "AS 9H KS 8H", "", ["blackjack"], 120),
    ],
)
def test_what_each_pays(visitor, fields, cards, typed, outcomes, points):
    visitor.new(cards=cards, **fields)
    page = visitor.type("10", *typed)
    assert (page.outcomes, page.points) == ([outcomes], [points])


def test_early_surrender_can_be_barred_against_an_ace(visitor):
    visitor.new(hole="none", surrender="early-ten", cards="KS AH 6S")
    assert "against an ace" in visitor.type("10", "no", "surrender").alert


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_felts_lettering_leaves_out_what_wont_fit(visitor, language):
    visitor.new(hole="obo", surrender="early-ten")
    line = visitor.request("/", Accept_Language=language).all(".lettering text")[-1].text
    assert 30 < len(line) <= LONGEST_LETTERED

import pytest

from blackjack.engine.rules import CASINO, OPTIONS, PRESETS, adjusted, key_of, options_of, rules_for
from tests.support.games import CASINOS


def test_a_key_names_only_the_options_that_were_changed():
    assert key_of(CASINO) == "casino"
    assert key_of(adjusted(CASINO, {"soft17": "hit", "decks": "1"})) == "casino decks=1 soft17=hit"


def test_every_rule_set_has_a_key_of_its_own_that_leads_back_to_it():
    every = [*PRESETS.values(), *CASINOS]
    assert [rules_for(key_of(rules)) for rules in every] == every
    assert len(set(map(key_of, CASINOS))) == len(CASINOS)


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

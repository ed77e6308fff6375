"""The rule sets on offer, Casino's options, and the keys that name them."""

from collections.abc import Mapping
from decimal import Decimal
from functools import lru_cache
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from blackjack.engine.rules import Rules, SplitAces


class Option(Struct, frozen=True):
    """Forms, links, stored keys and chart captions all come from the table of these."""

    name: str  # of its field
    attribute: str  # of Rules, which the option sets
    values: Mapping[str, Any]  # for the attribute, by their names in a form
    default: str  # never changes: keys and links leave it out

    def chosen_in(self, rules: Rules) -> str:
        setting = getattr(rules, self.attribute)
        return next(name for name, value in self.values.items() if value == setting)


YES_OR_NO = {"yes": True, "no": False}
PAYOUTS = {"3:2": Decimal("1.5"), "6:5": Decimal("1.2")}
DOUBLES = {"any": None, "9-11": range(9, 12), "10-11": range(10, 12)}
SPLITS = {"together": False, "in-turn": True}

_ROWS = (
    Option("decks", "decks", {str(count): count for count in range(1, 9)}, "6"),
    Option("soft17", "hits_soft_17", {"stand": False, "hit": True}, "stand"),
    Option("das", "double_after_split", YES_OR_NO, "yes"),
    Option("surrender", "can_surrender", YES_OR_NO, "yes"),
    Option("pays", "blackjack_pays", PAYOUTS, "3:2"),
    Option("doubles", "double_totals", DOUBLES, "any"),
    Option("hands", "most_hands", {"4": 4, "3": 3, "2": 2}, "4"),
    Option("aces", "split_aces", {way.value: way for way in SplitAces}, "once"),
    Option("hole", "has_hole_card", {"peek": True, "none": False}, "peek"),
    Option("splits", "splits_in_turn", SPLITS, "together"),
)
OPTIONS = {option.name: option for option in _ROWS}
DEFAULTS = {option.name: option.default for option in _ROWS}


def adjusted(rules: Rules, chosen: Mapping[str, str]) -> Rules:
    """`rules` with some options changed, each given by its name and its value's name."""
    for name, value in chosen.items():
        rules = replace(rules, **{OPTIONS[name].attribute: OPTIONS[name].values[value]})
    return rules if rules.has_hole_card else replace(rules, can_surrender=False)


def options_of(rules: Rules) -> dict[str, str]:
    if not rules.adjustable:
        return {}
    return {name: option.chosen_in(rules) for name, option in OPTIONS.items()}


def changed_options(rules: Rules) -> dict[str, str]:
    return dict(sorted(options_of(rules).items() - DEFAULTS.items()))


CLASSIC = Rules(
    "classic",
    blackjack_pays=PAYOUTS["3:2"],
    both_bust_push=True,
    hides_waiting_hands=True,
    can_split=True,
)
PARTY = Rules("party")
CASINO = adjusted(
    Rules(
        "casino",
        adjustable=True,
        dealt_down=True,
        can_split=True,
        pairs_by_value=True,
        can_double=True,
        can_insure=True,
    ),
    DEFAULTS,
)
PLAIN_CASINO = adjusted(CASINO, {"surrender": "no"})  # with only the moves that every casino has
DUEL = Rules("duel", has_bets=False, stands_on_21=False)
PRESETS = {rules.name: rules for rules in (CLASSIC, PARTY, CASINO, DUEL)}

# Typical tables, not a promise about any one casino.
_VENUES = {
    "vegas": {"soft17": "hit", "surrender": "yes", "aces": "resplit"},
    "vegas-6-5": {"soft17": "hit", "pays": "6:5"},
    "double-deck": {"decks": "2", "soft17": "hit"},
    "atlantic-city": {"decks": "8"},
    "london": {"hole": "none"},
    "europe": {"hole": "none", "doubles": "9-11"},
}
VENUES = {
    name: adjusted(CASINO, {"splits": "in-turn", "surrender": "no"} | options)
    for name, options in _VENUES.items()
}
NAMED = PRESETS | VENUES
_NAMES = {rules: name for name, rules in NAMED.items()}


def name_of(rules: Rules) -> str:
    """The venue with exactly these rules or, failing one, their preset."""
    return _NAMES.get(rules, rules.name)


def key_of(rules: Rules) -> str:
    """Such as "casino decks=1 soft17=hit". Defaults are left out, so a new option moves no key."""
    return " ".join([rules.name, *map("=".join, changed_options(rules).items())])


@lru_cache(maxsize=256)
def rules_for(key: str) -> Rules:
    """The reverse of `key_of`. An unknown preset, option or value is a KeyError."""
    name, *chosen = key.split(" ")
    if chosen and not PRESETS[name].adjustable:
        raise KeyError(key)
    options = (option.partition("=") for option in chosen)
    return adjusted(PRESETS[name], {option: value for option, _, value in options})


class UnderRules(Struct, frozen=True):
    """Something that is played under a rule set, and stored with that set's key."""

    rules_key: str = field(name="rules")

    def __post_init__(self) -> None:
        rules_for(self.rules_key)

    @property
    def rules(self) -> Rules:
        return rules_for(self.rules_key)

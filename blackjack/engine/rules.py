"""What a rule set is, those on offer, Casino's options, and the keys that name them."""

from collections.abc import Mapping
from decimal import Decimal
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from blackjack.engine.cards import ALL_CARDS, Card, Deck, Hand

USUAL_SEATS = 5  # at a shared table, and the most at one device
MAX_SEATS = 8
UNNAMED = "Player"  # which each reader sees in their own language
MAX_ROUNDS = 100
MAX_HANDS = 4
MAX_BET = 1_000_000
STARTING_POINTS = 100
FIRST_BET = 10
DEALER_STANDS_ON = 17
DEALT = 75  # per cent of a shoe that is dealt down, before it is shuffled
SHALLOWEST, DEEPEST = 50, 90


class Move(StrEnum):
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"


HIT_OR_STAND = (Move.HIT, Move.STAND)
INSURANCE_MOVES = (Move.INSURE, Move.DECLINE)


class SplitAces(StrEnum):
    ONCE = "once"  # and one card each
    RESPLIT = "resplit"  # still one card each
    PLAY = "play"  # like any pair


class Hole(StrEnum):
    PEEK = "peek"
    NONE = "none"  # the dealer's second card comes after everyone has played
    OBO = "obo"  # the same, but a blackjack takes original bets only


class Surrender(StrEnum):
    LATE = "yes"  # after the dealer has checked
    NO = "no"
    EARLY = "early"  # where there is no hole card to check
    EARLY_TEN = "early-ten"  # the same, but not against an ace


class Rules(Struct, frozen=True, dict=True):
    name: str
    has_bets: bool = True  # chooses the flow: see table/flows.py
    adjustable: bool = False  # whether the options apply
    decks: int = 1
    dealt_down: bool = False
    blackjack_pays: Decimal | None = None  # None: a two-card 21 is an ordinary 21
    both_bust_push: bool = False
    hits_soft_17: bool = False
    hole: Hole = Hole.PEEK
    stands_on_21: bool = True  # the player's 21, with no question asked
    hides_waiting_hands: bool = False
    can_split: bool = False
    pairs_by_value: bool = False
    most_hands: int = MAX_HANDS
    split_aces: SplitAces = SplitAces.ONCE
    splits_in_turn: bool = False  # a split hand waits for its turn to get its second card
    can_double: bool = False
    double_totals: range | None = None  # the hard totals that may, if not every hand
    double_after_split: bool = False
    surrender: Surrender = Surrender.NO
    can_insure: bool = False

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        offered = {
            Move.DOUBLE: self.can_double,
            Move.SPLIT: self.can_split,
            Move.SURRENDER: self.can_surrender,
            Move.INSURE: self.can_insure,
            Move.DECLINE: self.can_insure,
        }
        return tuple(move for move in Move if offered.get(move, True))

    @property
    def has_blackjack(self) -> bool:
        """Whether a two-card 21 is special."""
        return self.blackjack_pays is not None

    @property
    def has_hole_card(self) -> bool:
        return self.hole is Hole.PEEK

    @property
    def takes_original_bets_only(self) -> bool:
        return self.hole is Hole.OBO

    @property
    def can_surrender(self) -> bool:
        return self.surrender is not Surrender.NO

    @property
    def is_contradictory(self) -> bool:
        """Nobody can surrender early once the dealer has checked."""
        return self.has_hole_card and self.surrender in (Surrender.EARLY, Surrender.EARLY_TEN)

    @property
    def dealer_peeks(self) -> bool:
        return self.has_blackjack and self.has_hole_card

    @property
    def dealers_first_cards(self) -> int:
        return 2 if self.has_hole_card else 1

    @property
    def can_be_played_at_once(self) -> bool:
        """Classic and Party are played in turn by their rules."""
        return self.adjustable

    def full_shoe(self) -> Deck:
        return Deck(ALL_CARDS * self.decks)

    def pairs(self, one: Card, other: Card) -> bool:
        return one.pips == other.pips if self.pairs_by_value else one.rank == other.rank

    def may_double(self, hand: Hand) -> bool:
        return not self.double_totals or (not hand.is_soft and hand.total in self.double_totals)

    def dealer_hits(self, hand: Hand) -> bool:
        if hand.total == DEALER_STANDS_ON and hand.is_soft:
            return self.hits_soft_17
        return hand.total < DEALER_STANDS_ON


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
PAYOUTS = {"3:2": Decimal("1.5"), "6:5": Decimal("1.2"), "1:1": Decimal(1), "2:1": Decimal(2)}
DOUBLES = {"any": None, "9-11": range(9, 12), "10-11": range(10, 12)}
SPLITS = {"together": False, "in-turn": True}

_ROWS = (
    Option("decks", "decks", {str(count): count for count in range(1, 9)}, "6"),
    Option("soft17", "hits_soft_17", {"stand": False, "hit": True}, "stand"),
    Option("das", "double_after_split", YES_OR_NO, "yes"),
    Option("surrender", "surrender", {way.value: way for way in Surrender}, "yes"),
    Option("pays", "blackjack_pays", PAYOUTS, "3:2"),
    Option("doubles", "double_totals", DOUBLES, "any"),
    Option("hands", "most_hands", {"4": 4, "3": 3, "2": 2}, "4"),
    Option("aces", "split_aces", {way.value: way for way in SplitAces}, "once"),
    Option("hole", "hole", {way.value: way for way in Hole}, "peek"),
    Option("splits", "splits_in_turn", SPLITS, "together"),
)
OPTIONS = {option.name: option for option in _ROWS}
DEFAULTS = {option.name: option.default for option in _ROWS}


def adjusted(rules: Rules, chosen: Mapping[str, str]) -> Rules:
    """`rules` with some options changed, each given by its name and its value's name."""
    for name, value in chosen.items():
        rules = replace(rules, **{OPTIONS[name].attribute: OPTIONS[name].values[value]})
    if rules.surrender is Surrender.LATE and not rules.has_hole_card:  # no check for it to follow
        return replace(rules, surrender=Surrender.NO)
    return rules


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

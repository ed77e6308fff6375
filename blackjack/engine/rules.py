"""Rule sets, as data."""

from dataclasses import dataclass, replace
from decimal import Decimal
from enum import StrEnum
from itertools import product

from blackjack.engine.cards import ALL_CARDS, Card, Hand
from blackjack.engine.deck import Deck

MAX_SEATS = 5
MAX_HANDS = 4
MAX_BET = 1_000_000
STARTING_POINTS = 100
FIRST_BET = 10
DEALER_STANDS_ON = 17


class Refused(Exception):
    """Something that isn't allowed. The message tells the player why."""


class Move(StrEnum):
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"


INSURANCE_MOVES = (Move.INSURE, Move.DECLINE)


@dataclass(frozen=True)
class Rules:
    name: str
    moves: tuple[Move, ...] = (Move.HIT, Move.STAND)
    decks: int = 1
    dealt_down: bool = False
    blackjack_pays: Decimal | None = None  # None: a two-card 21 is an ordinary 21
    both_bust_push: bool = False
    hits_soft_17: bool = False
    pairs_by_value: bool = False
    double_after_split: bool = False
    hides_waiting_hands: bool = False
    adjustable: bool = False  # whether OPTIONS apply
    betting: bool = True  # without bets, player and dealer take turns: see duel.py

    @property
    def has_blackjack(self) -> bool:
        """Whether a two-card 21 is special, and so whether the dealer checks for one."""
        return self.blackjack_pays is not None

    def full_shoe(self) -> Deck:
        return Deck(ALL_CARDS * self.decks)

    def pairs(self, one: Card, other: Card) -> bool:
        return one.pips == other.pips if self.pairs_by_value else one.rank == other.rank

    def dealer_hits(self, hand: Hand) -> bool:
        if hand.total == DEALER_STANDS_ON and hand.is_soft:
            return self.hits_soft_17
        return hand.total < DEALER_STANDS_ON


PAYOUTS = {"3:2": Decimal("1.5"), "6:5": Decimal("1.2")}

CLASSIC = Rules(
    "classic",
    moves=(Move.HIT, Move.STAND, Move.SPLIT),
    blackjack_pays=PAYOUTS["3:2"],
    both_bust_push=True,
    hides_waiting_hands=True,
)
PARTY = Rules("party")
CASINO = Rules(
    "casino",
    moves=tuple(Move),
    decks=6,
    dealt_down=True,
    blackjack_pays=PAYOUTS["3:2"],
    pairs_by_value=True,
    double_after_split=True,
    adjustable=True,
)
DUEL = Rules("duel", betting=False)
PRESETS = {rules.name: rules for rules in (CLASSIC, PARTY, CASINO, DUEL)}

OPTIONS = {
    "decks": tuple("12345678"),
    "soft17": ("stand", "hit"),
    "das": ("yes", "no"),
    "surrender": ("yes", "no"),
    "pays": tuple(PAYOUTS),
}


def adjusted(rules: Rules, options: dict[str, str]) -> Rules:
    """`rules` with some of OPTIONS changed."""
    chosen = options_of(rules) | options
    moves = set(rules.moves) - {Move.SURRENDER}
    if chosen["surrender"] == "yes":
        moves.add(Move.SURRENDER)
    return replace(
        rules,
        decks=int(chosen["decks"]),
        hits_soft_17=chosen["soft17"] == "hit",
        double_after_split=chosen["das"] == "yes",
        moves=tuple(move for move in Move if move in moves),
        blackjack_pays=PAYOUTS[chosen["pays"]],
    )


def options_of(rules: Rules) -> dict[str, str]:
    if not rules.adjustable:
        return {}
    return {
        "decks": str(rules.decks),
        "soft17": "hit" if rules.hits_soft_17 else "stand",
        "das": "yes" if rules.double_after_split else "no",
        "surrender": "yes" if Move.SURRENDER in rules.moves else "no",
        "pays": payout(rules),
    }


def payout(rules: Rules) -> str:
    """What a blackjack pays, as odds."""
    return next(odds for odds, pays in PAYOUTS.items() if pays == rules.blackjack_pays)


def key_of(rules: Rules) -> str:
    """A short text that tells any two rule sets apart."""
    return " ".join([rules.name, *options_of(rules).values()])


def variations(rules: Rules) -> list[Rules]:
    """Every rule set that can be made from a preset."""
    if not rules.adjustable:
        return [rules]
    choices = product(*OPTIONS.values())
    return [adjusted(rules, dict(zip(OPTIONS, choice, strict=True))) for choice in choices]

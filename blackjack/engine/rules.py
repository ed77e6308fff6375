"""What a rule set is. presets.py has the ones on offer, and what can be changed."""

from decimal import Decimal
from enum import StrEnum
from functools import cached_property

from msgspec import Struct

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


INSURANCE_MOVES = (Move.INSURE, Move.DECLINE)


class SplitAces(StrEnum):
    ONCE = "once"  # and one card each
    RESPLIT = "resplit"  # still one card each
    PLAY = "play"  # like any pair


class Rules(Struct, frozen=True, dict=True):
    name: str
    has_bets: bool = True  # chooses the flow: see table/flows.py
    adjustable: bool = False  # whether the options apply
    decks: int = 1
    dealt_down: bool = False
    blackjack_pays: Decimal | None = None  # None: a two-card 21 is an ordinary 21
    both_bust_push: bool = False
    hits_soft_17: bool = False
    has_hole_card: bool = True  # False: the dealer's second card comes after everyone has played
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
    can_surrender: bool = False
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
    def dealer_peeks(self) -> bool:
        return self.has_blackjack and self.has_hole_card

    @property
    def dealers_first_cards(self) -> int:
        return 2 if self.has_hole_card else 1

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

"""What happens at a table in plain sight: no event holds a hidden card."""

from decimal import Decimal
from enum import StrEnum

from msgspec import Struct

from blackjack.engine.cards import Hand
from blackjack.engine.rules import Move


class EventType(StrEnum):
    BET = "bet"
    SHUFFLE = "shuffle"
    PHRASE = "phrase"
    RETIRED = "retired"
    REFILL = "refill"
    DEAL = "deal"
    DEALT_21 = "dealt 21"
    CANNOT_INSURE = "cannot insure"
    NO_BLACKJACK = "no blackjack"
    MOVE = "move"
    SECOND_CARD = "second card"
    SETTLE = "settle"
    PAID = "paid"
    OUT = "out"
    TIMEOUT = "timeout"
    JOIN = "join"
    LEVELLED = "levelled"
    LEAVE = "leave"
    REMATCH = "rematch"
    START = "start"
    WON_MATCH = "won match"
    BUY_IN = "buy in"
    HOST = "host"
    REMOVED = "removed"
    REPLACED = "replaced"
    AWAY = "away"
    BACK = "back"
    PAUSE = "pause"
    RESUME = "resume"
    FRESH_CLOCK = "fresh clock"
    CLAIM = "claim"
    CLAIM_GRANTED = "claim granted"
    CLAIM_REFUSED = "claim refused"
    REACTION = "reaction"


class Event(Struct, frozen=True, array_like=True):
    """One thing that happened. It holds its own figures, so it can be told later."""

    number: int
    type: EventType
    seat: int | None = None  # None: the dealer, or nobody
    name: str | None = None  # the seat's, as it may be empty by the time this is told
    move: Move | None = None
    hand: int = 0  # which of the seat's
    drawn: Hand = Hand()
    holding: Hand = Hand()  # that hand, afterwards
    amount: Decimal = Decimal(0)  # bet, won, or lost on insurance
    emoji: str = ""


class Action(Struct, frozen=True, array_like=True):
    """A move as the round's record keeps it."""

    seat: int | None  # None: the dealer, in Duel
    move: Move
    hand: int = 0
    drawn: Hand = Hand()

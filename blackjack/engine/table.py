"""The state of a table. Field names are the stored format: see store/documents.py."""

from dataclasses import dataclass, replace
from decimal import Decimal
from enum import StrEnum

from blackjack.engine.cards import Hand
from blackjack.engine.deck import Deck
from blackjack.engine.rules import FIRST_BET, MAX_BET, Move, Rules


class Mode(StrEnum):
    BET = "bet"
    INSURANCE = "insurance"
    PLAY = "play"
    OVER = "over"


class Outcome(StrEnum):
    WIN = "win"
    BLACKJACK = "blackjack"
    PUSH = "push"
    LOSE = "lose"
    SURRENDER = "surrender"


class Reason(StrEnum):
    BLACKJACK = "blackjack"
    DEALER_BLACKJACK = "dealer blackjack"
    BOTH_BLACKJACK = "both blackjack"
    BUST = "bust"
    DEALER_BUST = "dealer bust"
    BOTH_BUST = "both bust"
    HIGHER = "higher"
    LOWER = "lower"
    EQUAL = "equal"
    SURRENDER = "surrender"


@dataclass(frozen=True)
class Result:
    outcome: Outcome
    reason: Reason
    gain: Decimal  # beyond the stake, so negative for a loss


class Kind(StrEnum):
    BET = "bet"
    SHUFFLE = "shuffle"
    REFILL = "refill"
    DEAL = "deal"
    NO_BLACKJACK = "no blackjack"
    MOVE = "move"
    SETTLE = "settle"
    TIMEOUT = "timeout"
    JOIN = "join"
    LEAVE = "leave"


@dataclass(frozen=True)
class Event:
    """Something that happened in plain sight: no event holds a hidden card."""

    kind: Kind
    seat: str | None = None  # None: the dealer
    move: Move | None = None
    hand: int = 0
    drawn: Hand = Hand()


@dataclass(frozen=True)
class SeatHand:
    cards: Hand
    bet: int
    surrendered: bool = False
    result: Result | None = None


@dataclass(frozen=True)
class Seat:
    name: str
    points: Decimal  # not counting what is at stake
    bet: int = 0  # placed for the next deal
    last_bet: int = FIRST_BET
    hands: tuple[SeatHand, ...] = ()
    insurance: Decimal = Decimal(0)
    insurance_gain: Decimal = Decimal(0)

    @property
    def is_playing(self) -> bool:
        return any(hand.result is None for hand in self.hands)

    @property
    def is_out(self) -> bool:
        return self.points < 1 and not self.bet and not self.is_playing

    @property
    def max_bet(self) -> int:
        return min(int(self.points), MAX_BET)

    @property
    def staked(self) -> Decimal:
        return self.insurance + sum(hand.bet for hand in self.hands)

    @property
    def worth(self) -> Decimal:
        """Points, with those at stake."""
        return self.points + (self.staked if self.is_playing else self.bet)

    @property
    def gain(self) -> Decimal:
        """What the settled round won or lost."""
        return sum((hand.result.gain for hand in self.hands if hand.result), self.insurance_gain)

    def with_hands(self, index: int, *hands: SeatHand) -> "Seat":
        """The seat with the hand at `index` replaced by `hands`."""
        return replace(self, hands=(*self.hands[:index], *hands, *self.hands[index + 1 :]))


@dataclass(frozen=True)
class Turn:
    seat: str
    hand: int = 0
    insuring: bool = False


@dataclass(frozen=True)
class Table:
    rules: Rules
    seats: tuple[Seat, ...]
    shoe: Deck
    discards: Deck = Deck(())
    dealer: Hand = Hand()  # the first card is face down while anyone has the turn
    turn: Turn | None = None
    deals: int = 0
    moves: tuple[Event, ...] = ()  # of the round on the felt
    news: tuple[Event, ...] = ()  # of the latest step
    practice: bool = False
    shuffles: bool = True  # Duel can also be dealt in order,
    seed: int | None = None  # or from a seed

    @property
    def mode(self) -> Mode:
        if self.turn:
            return Mode.INSURANCE if self.turn.insuring else Mode.PLAY
        all_out = self.seats and all(seat.is_out for seat in self.seats)
        return Mode.OVER if all_out else Mode.BET

    @property
    def is_settled(self) -> bool:
        return bool(self.dealer) and not self.turn

    def seat(self, name: str) -> Seat:
        return next(seat for seat in self.seats if seat.name == name)

    def with_seat(self, seat: Seat) -> "Table":
        seats = tuple(seat if other.name == seat.name else other for other in self.seats)
        return replace(self, seats=seats)

    def noting(self, event: Event) -> "Table":
        moves = (*self.moves, event) if event.move else self.moves
        return replace(self, moves=moves, news=(*self.news, event))

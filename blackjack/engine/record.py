"""A finished round as facts, and its replay, which applies no rule."""

from dataclasses import dataclass, replace
from decimal import Decimal

from blackjack.engine.cards import Hand
from blackjack.engine.deck import Deck
from blackjack.engine.position import Decision
from blackjack.engine.rules import Move, Rules
from blackjack.engine.table import Event, Seat, SeatHand, Table, Turn


@dataclass(frozen=True)
class Round:
    rules: Rules
    seats: tuple[Seat, ...]
    dealer: Hand
    moves: tuple[Event, ...]
    decisions: tuple[Decision, ...]  # one a move; none in Duel
    practice: bool

    @staticmethod
    def of(table: Table, decisions: tuple[Decision, ...]) -> "Round":
        seats = tuple(seat for seat in table.seats if seat.hands)
        return Round(table.rules, seats, table.dealer, table.moves, decisions, table.practice)

    def ending(self) -> Table:
        """The settled table, without its shoe."""
        return Table(
            self.rules,
            self.seats,
            Deck(()),
            dealer=self.dealer,
            moves=self.moves,
            practice=self.practice,
        )

    def positions(self) -> list[Table]:
        """The table before each move, and then the ending. Found by taking the moves back."""
        tables = [self.ending()]
        dealer_hits = sum(len(event.drawn) for event in self.moves if event.seat is None)
        table = replace(
            tables[0],
            seats=tuple(map(_unpaid, self.seats)),
            dealer=Hand(list(self.dealer)[: 2 + dealer_hits]),
        )
        for event in reversed(self.moves):
            table = _before(table, event)
            tables.append(table)
        return tables[::-1]


def _unpaid(seat: Seat) -> Seat:
    returned = seat.staked + seat.gain
    hands = tuple(replace(hand, result=None) for hand in seat.hands)
    return replace(seat, points=seat.points - returned, hands=hands, insurance_gain=Decimal(0))


def _before(table: Table, event: Event) -> Table:
    turn = Turn(event.seat or table.seats[0].name, event.hand)
    table = replace(table, turn=turn, moves=table.moves[:-1])
    if event.seat is None:
        return replace(table, dealer=_without_last(table.dealer, len(event.drawn)))
    return table.with_seat(_seat_before(table.seat(event.seat), event))


def _seat_before(seat: Seat, event: Event) -> Seat:
    index, hand = event.hand, seat.hands[event.hand]
    match event.move:
        case Move.INSURE:
            return replace(seat, points=seat.points + seat.insurance, insurance=Decimal(0))
        case Move.SPLIT:
            pair = SeatHand(Hand((hand.cards[0], seat.hands[index + 1].cards[0])), hand.bet)
            seat = replace(seat, points=seat.points + hand.bet)
            return seat.with_hands(index + 1).with_hands(index, pair)
    bet = hand.bet // 2 if event.move is Move.DOUBLE else hand.bet
    seat = replace(seat, points=seat.points + hand.bet - bet)
    return seat.with_hands(index, SeatHand(_without_last(hand.cards, len(event.drawn)), bet))


def _without_last(hand: Hand, count: int) -> Hand:
    return Hand(list(hand)[: len(hand) - count])

"""A round of a betting game: bets, the deal, insurance and the players' moves."""

from dataclasses import replace
from decimal import Decimal
from random import Random

from blackjack.engine.cards import Hand, Rank
from blackjack.engine.legal import bet_objection, move_objection
from blackjack.engine.rules import Move, Refused
from blackjack.engine.settle import finish_round
from blackjack.engine.shoe import clear_felt, draw
from blackjack.engine.table import Event, Kind, Seat, SeatHand, Table, Turn


def bet(table: Table, name: str, amount: int) -> Table:
    seat = table.seat(name)
    if objection := bet_objection(table, seat, amount):
        raise Refused(objection)
    seat = replace(seat, points=seat.points - amount, bet=amount, last_bet=amount)
    return table.with_seat(seat).noting(Event(Kind.BET, name))


def deal(table: Table, rng: Random) -> Table:
    """Deal to the seats that have bet. The others sit the round out."""
    table = clear_felt(table, rng)
    players = sum(bool(seat.bet) for seat in table.seats)
    cards = []
    for _ in range(2 * (players + 1)):
        card, table = draw(table, rng)
        cards.append(card)
    hands = (Hand(cards[place :: players + 1]) for place in range(players + 1))
    seats = tuple(
        Seat(
            seat.name,
            seat.points,
            last_bet=seat.last_bet,
            hands=(SeatHand(next(hands), seat.bet),) if seat.bet else (),
        )
        for seat in table.seats
    )
    table = replace(table, seats=seats, dealer=next(hands), deals=table.deals + 1)
    return _offer_insurance(table.noting(Event(Kind.DEAL)), 0, rng)


def play(table: Table, move: Move, rng: Random) -> Table:
    """Make a move for the seat whose turn it is."""
    if objection := move_objection(table, move):
        raise Refused(objection)
    assert table.turn
    seat, index = table.seat(table.turn.seat), table.turn.hand
    place = table.seats.index(seat)
    drawn = Hand()
    for _ in range({Move.HIT: 1, Move.DOUBLE: 1, Move.SPLIT: 2}.get(move, 0)):
        card, table = draw(table, rng)
        drawn += card
    table = table.with_seat(_after_move(seat, index, move, drawn))
    table = table.noting(Event(Kind.MOVE, seat.name, move, index, drawn))
    match move:
        case Move.INSURE | Move.DECLINE:
            return _offer_insurance(table, place + 1, rng)
        case Move.HIT | Move.SPLIT:
            return _pass_turn(table, (place, index), rng)
    return _pass_turn(table, (place, index + 1), rng)


def _after_move(seat: Seat, index: int, move: Move, drawn: Hand) -> Seat:
    hand = seat.hands[index]
    match move:
        case Move.HIT:
            return seat.with_hands(index, SeatHand(hand.cards + drawn[0], hand.bet))
        case Move.DOUBLE:
            seat = replace(seat, points=seat.points - hand.bet)
            return seat.with_hands(index, SeatHand(hand.cards + drawn[0], 2 * hand.bet))
        case Move.SPLIT:
            halves = (SeatHand(Hand(two), hand.bet) for two in zip(hand.cards, drawn, strict=True))
            return replace(seat, points=seat.points - hand.bet).with_hands(index, *halves)
        case Move.SURRENDER:
            return seat.with_hands(index, replace(hand, surrendered=True))
        case Move.INSURE:
            cost = Decimal(hand.bet) / 2
            return replace(seat, points=seat.points - cost, insurance=cost)
    return seat


def _offer_insurance(table: Table, first_place: int, rng: Random) -> Table:
    """Ask the next seat that can pay. After the last, the dealer checks for blackjack."""
    up = table.dealer[1]
    if Move.INSURE in table.rules.moves and up.rank is Rank.ACE:
        for seat in table.seats[first_place:]:
            if seat.hands and 2 * seat.points >= seat.hands[0].bet:
                return replace(table, turn=Turn(seat.name, insuring=True))
    if table.rules.has_blackjack and up.pips in (1, 10):
        if table.dealer.is_blackjack:
            return finish_round(table, rng)
        table = table.noting(Event(Kind.NO_BLACKJACK))
    return _pass_turn(table, (0, 0), rng)


def _pass_turn(table: Table, start: tuple[int, int], rng: Random) -> Table:
    """Give the turn to the first hand from `start` (seat, hand) that has a choice to make."""
    for place, seat in enumerate(table.seats):
        for index, hand in enumerate(seat.hands):
            is_split_ace = len(seat.hands) > 1 and hand.cards[0].rank is Rank.ACE
            if (place, index) >= start and hand.cards.total < 21 and not is_split_ace:
                return replace(table, turn=Turn(seat.name, index))
    return finish_round(table, rng)

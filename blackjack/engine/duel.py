"""Duel's flow: player and dealer take turns, one hit or stand each."""

from dataclasses import replace
from decimal import Decimal
from random import Random

from blackjack.engine.cards import Hand
from blackjack.engine.deck import Deck
from blackjack.engine.legal import move_objection
from blackjack.engine.rules import DUEL, Move, Refused
from blackjack.engine.seeded import seeded_deck
from blackjack.engine.settle import settle
from blackjack.engine.table import Event, Kind, Reason, Seat, SeatHand, Table, Turn

VERDICTS = {
    Reason.BUST: "Player busts, dealer wins",
    Reason.DEALER_BUST: "Dealer busts, player wins",
    Reason.HIGHER: "Player wins",
    Reason.LOWER: "Dealer wins",
}


def new_table(name: str, rng: Random, shuffles: bool = True, seed: int | None = None) -> Table:
    """A table with its first deck ready, not yet dealt."""
    table = Table(DUEL, (Seat(name, Decimal(0)),), Deck(), shuffles=shuffles, seed=seed)
    return _with_new_deck(table, rng)


def _with_new_deck(table: Table, rng: Random) -> Table:
    if table.seed is not None:
        deck = seeded_deck(table.seed, table.deals)
    else:
        deck = Deck().shuffled(rng) if table.shuffles else Deck()
    return replace(table, shoe=deck, discards=Deck(()))


def deal(table: Table) -> Table:
    cards, name = list(table.shoe), table.seats[0].name
    table = _with_player_hand(table, Hand(cards[0:4:2]))
    return replace(
        table,
        dealer=Hand(cards[1:4:2]),
        shoe=Deck(cards[4:]),
        turn=Turn(name),
        deals=table.deals + 1,
        moves=(),
        news=(Event(Kind.DEAL),),
    )


def deal_again(table: Table, rng: Random) -> Table:
    """The new game that follows a tie."""
    return deal(_with_new_deck(table, rng))


def play(table: Table, move: Move) -> Table:
    """The player's move and, unless that ends the game, the dealer's answer."""
    if objection := move_objection(table, move):
        raise Refused(objection)
    table = take_turn(table, move)
    if not is_decided(table):
        table = take_turn(table, dealer_move(table))
    return settle(table) if is_decided(table) else table


def take_turn(table: Table, move: Move) -> Table:
    """One hit or stand by whichever side is next, with no check on whether the game is over."""
    mover = None if is_dealers_turn(table) else table.seats[0].name
    if move is Move.STAND:
        return table.noting(Event(Kind.MOVE, mover, move))
    card, shoe = table.shoe.deal()
    if mover:
        table = _with_player_hand(table, player_hand(table) + card)
    else:
        table = replace(table, dealer=table.dealer + card)
    return replace(table, shoe=shoe).noting(Event(Kind.MOVE, mover, move, drawn=Hand([card])))


def dealer_move(table: Table) -> Move:
    return Move.HIT if table.rules.dealer_hits(table.dealer) else Move.STAND


def is_dealers_turn(table: Table) -> bool:
    return len(table.moves) % 2 == 1


def round_number(table: Table) -> int:
    """The round being played or, once settled, the one that ended the game."""
    return (len(table.moves) - table.is_settled) // 2 + 1


def both_stood(table: Table) -> bool:
    return [event.move for event in table.moves[-2:]] == [Move.STAND, Move.STAND]


def is_decided(table: Table) -> bool:
    return player_hand(table).is_bust or table.dealer.is_bust or both_stood(table)


def verdict(table: Table) -> str | None:
    """The result of a settled game, or None for a tie."""
    result = table.seats[0].hands[0].result
    assert result
    return VERDICTS.get(result.reason)


def player_hand(table: Table) -> Hand:
    return table.seats[0].hands[0].cards


def _with_player_hand(table: Table, cards: Hand) -> Table:
    return table.with_seat(replace(table.seats[0], hands=(SeatHand(cards, bet=0),)))

"""Duel as a programming course builds it up, in seven stages."""

from collections.abc import Callable
from random import SystemRandom

from blackjack.engine import duel
from blackjack.engine.cards import Hand
from blackjack.engine.deck import Deck, EmptyDeckError
from blackjack.engine.settle import settle
from blackjack.engine.table import Table
from blackjack.terminal import console

RNG = SystemRandom()


def run(stage: int) -> None:
    seed = console.ask_seed() if stage >= 4 else None
    table = duel.new_table("Player", RNG, shuffles=False, seed=seed)
    if stage <= 4:
        print(console.numbers(table.shoe))
    match stage:
        case 2:
            _obey_commands(table.shoe)
        case 3 | 4:
            _play_both_sides(duel.deal(table), console.show_numbers, _three_rounds_played)
        case 5:
            _play_both_sides(duel.deal(table), console.show_columns, _three_rounds_played)
        case 6:
            _play_both_sides(duel.deal(table), console.show_scores, duel.both_stood)
        case 7:
            _play_the_dealer(duel.deal(table))


def _obey_commands(deck: Deck) -> None:
    hands = {"p": Hand(), "d": Hand()}
    while (command := console.ask("> ")) != "quit":
        match command.split("-"):
            case ["deal", side] if side in hands:
                try:
                    card, deck = deck.deal()
                    hands[side] += card
                except EmptyDeckError as error:
                    print(error)
            case ["print", side] if side in hands:
                print(console.numbers(hands[side]))
            case _:
                print("Type deal-p, deal-d, print-p, print-d or quit.")


def _three_rounds_played(table: Table) -> bool:
    return duel.round_number(table) > 3


def _play_both_sides(
    table: Table, show: Callable[[Table], None], is_over: Callable[[Table], bool]
) -> None:
    show(table)
    while not is_over(table):
        _announce_turn(table)
        try:
            table = duel.take_turn(table, console.ask_move())
        except EmptyDeckError as error:
            print(error)
        show(table)


def _play_the_dealer(table: Table) -> None:
    while not (verdict := duel.verdict(table := _one_game(table))):
        table = duel.deal_again(table, RNG)
    print(verdict)


def _one_game(table: Table) -> Table:
    while not duel.is_decided(table):
        console.show_columns(table, hide_first=True)
        _announce_turn(table)
        if duel.is_dealers_turn(table):
            move = duel.dealer_move(table)
            print(console.MOVE_PROMPT + move[0])
            console.pause()
        else:
            move = console.ask_move()
        table = duel.take_turn(table, move)
    console.show_columns(table)
    return settle(table)


def _announce_turn(table: Table) -> None:
    side = "Dealer" if duel.is_dealers_turn(table) else "Player"
    print(f"Round {duel.round_number(table)} {side}'s turn")

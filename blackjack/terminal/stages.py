"""Duel as a programming course builds it up, in seven stages."""

from collections.abc import Callable
from random import SystemRandom

from blackjack.engine.cards import Deck, Hand
from blackjack.engine.game.setup import Setup, first_table
from blackjack.engine.presets import DUEL
from blackjack.engine.rules import Move
from blackjack.engine.table import duel
from blackjack.engine.table.settle import settle
from blackjack.engine.table.state import Reason, Table
from blackjack.terminal import console

RNG = SystemRandom()

NO_CARDS = "The deck is empty: there is no card left to deal."
VERDICTS = {
    Reason.BUST: "Player busts, dealer wins",
    Reason.DEALER_BUST: "Dealer busts, player wins",
    Reason.HIGHER: "Player wins",
    Reason.LOWER: "Dealer wins",
}


def run(stage: int) -> None:
    seed = console.ask_seed() if stage >= 4 else None
    table = first_table(Setup(DUEL, shuffles=False, seed=seed), RNG)
    if stage <= 4:
        print(console.numbers(table.shoe))
    match stage:
        case 2:
            _obey_commands(table.shoe)
        case 3 | 4:
            _play_both_sides(duel.begin(table, RNG), console.show_numbers, _three_rounds_played)
        case 5:
            _play_both_sides(duel.begin(table, RNG), console.show_columns, _three_rounds_played)
        case 6:
            _play_both_sides(duel.begin(table, RNG), console.show_scores, duel.both_stood)
        case 7:
            _play_the_dealer(duel.begin(table, RNG))


def _obey_commands(deck: Deck) -> None:
    hands = {"p": Hand(), "d": Hand()}
    while (command := console.ask("> ")) != "quit":
        match command.split("-"):
            case ["deal", side] if side in hands and not deck:
                print(NO_CARDS)
            case ["deal", side] if side in hands:
                card, deck = deck.deal()
                hands[side] += card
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
        move = console.ask_move()
        if move is Move.HIT and not table.shoe:  # these stages have no bust to stop them
            print(NO_CARDS)
        else:
            table = duel.take_turn(table, move, RNG)
        show(table)


def _play_the_dealer(table: Table) -> None:
    while not table.is_settled:
        table = duel.after_round(_one_game(table), RNG)
    print(VERDICTS[duel.result(table).reason])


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
        table = duel.take_turn(table, move, RNG)
    console.show_columns(table)
    return settle(table)


def _announce_turn(table: Table) -> None:
    side = "Dealer" if duel.is_dealers_turn(table) else "Player"
    print(f"Round {duel.round_number(table)} {side}'s turn")

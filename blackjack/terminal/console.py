"""Asking questions and drawing hands in a terminal."""

import re
import sys
import time
import unicodedata
from itertools import zip_longest

from blackjack.engine.cards import Cards
from blackjack.engine.rules import Move
from blackjack.engine.table.duel import MAX_SEED, player_hand
from blackjack.engine.table.state import Table

MOVE_PROMPT = "hit or stand? [h/s] "
MOVES = {"h": Move.HIT, "hit": Move.HIT, "s": Move.STAND, "stand": Move.STAND, "stay": Move.STAND}


def ask(prompt: str) -> str:
    return unicodedata.normalize("NFKC", input(prompt)).strip().lower()


def ask_move() -> Move:
    while (answer := ask(MOVE_PROMPT)) not in MOVES:
        print("Type h to hit or s to stand.")
    return MOVES[answer]


def ask_seed() -> int | None:
    """A seed, or None for an unshuffled deck."""
    while (answer := ask("Shuffle: [n | u <seed>]: ")) not in ("n", "no"):
        if (match := re.fullmatch(r"u\s*(\d{1,10})", answer)) and int(match[1]) <= MAX_SEED:
            return int(match[1])
        print(f"Type n for no shuffle, or u and a seed from 0 to {MAX_SEED}, such as: u 500")
    return None


def pause() -> None:
    if sys.stdout.isatty():
        time.sleep(1)


def numbers(cards: Cards) -> str:
    return "[" + " ".join(str(100 * card.suit + card.rank) for card in cards) + "]"


def show_numbers(table: Table) -> None:
    print(f"\nPlayer: {numbers(player_hand(table))}\nDealer: {numbers(table.dealer)}\n")


def show_columns(table: Table, hide_first: bool = False) -> None:
    dealer = [str(card) for card in table.dealer]
    if hide_first:
        dealer[0] = "**"
    print("\n Player Dealer")
    for left, right in zip_longest(map(str, player_hand(table)), dealer, fillvalue=""):
        print(f"| {left:>3}  | {right:>3}  |")


def show_scores(table: Table) -> None:
    show_columns(table)
    print(f"Player {player_hand(table).total}, Dealer {table.dealer.total}")

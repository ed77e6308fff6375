"""The two ways in which a round can run. Nothing else needs to know which is in use."""

from random import Random
from typing import Protocol

from blackjack.engine.cards import Deck
from blackjack.engine.rules import Move, Rules
from blackjack.engine.table import betting, duel
from blackjack.engine.table.state import Table


class Flow(Protocol):
    def first_shoe(self, table: Table, rng: Random) -> Deck: ...

    def begin(self, table: Table, rng: Random) -> Table:
        """What happens before anyone has acted."""

    def play(self, table: Table, seat_id: int, move: Move, rng: Random) -> Table:
        """The move, if it is legal, and all that follows until someone has a choice again."""

    def after_round(self, table: Table, rng: Random) -> Table:
        """What happens once a settled round has been recorded."""

    def round_number(self, table: Table) -> int: ...


def flow_of(rules: Rules) -> Flow:
    return betting if rules.has_bets else duel

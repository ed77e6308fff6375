"""The path of every change to a game: load, apply, grade, conclude, save."""

import logging
import time
from collections.abc import Callable
from dataclasses import replace
from random import SystemRandom
from typing import Protocol

from blackjack.coach.advice import grade_move
from blackjack.coach.edges import known_edge
from blackjack.engine.aftermath import conclude
from blackjack.engine.game import Game
from blackjack.engine.position import Decision
from blackjack.engine.rules import Rules
from blackjack.store.database import Unavailable
from blackjack.store.games import Conflict
from blackjack.store.recording import Finished
from blackjack.web.tokens import unguessable

RNG = SystemRandom()
ATTEMPTS = 20

log = logging.getLogger(__name__)


class Keeper(Protocol):
    """Where a game is kept: in the session, or in a shared table's row."""

    def load(self) -> Game: ...

    def commit(self, game: Game, finished: Finished | None) -> None: ...


def change(keeper: Keeper, step: Callable[[Game], Game]) -> Game:
    """Apply `step` to the current game. One that loses a race is applied to the winner's."""
    for _ in range(ATTEMPTS):
        before = keeper.load()
        game = step(before)
        if game is before:
            return game
        decisions = tuple(_graded(game.table.rules, decision) for decision in game.decisions)
        game, facts = conclude(before, replace(game, decisions=decisions), time.time(), RNG)
        finished = None
        if facts:
            owners = {name: player.owner for name, player in before.players.items()}
            edge = known_edge(facts.rules) if facts.rules.betting else 0.0
            finished = Finished(unguessable(), facts, owners, edge)
            game = replace(game, replay=finished.link)
        try:
            keeper.commit(game, finished)
        except Conflict:
            continue
        return game
    raise Unavailable("a game keeps changing under this request")


def _graded(rules: Rules, decision: Decision) -> Decision:
    """Every move is graded, for the history, whether or not its player wants to be told."""
    if decision.grade:
        return decision
    try:
        return replace(decision, grade=grade_move(rules, decision.position, decision.move))
    except Exception:
        log.exception("The coach failed, so a move goes ungraded")
        return decision

"""The path of every change to a game: apply, grade, save. And games with a row of their own."""

import time
from collections.abc import Sequence
from random import SystemRandom

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import BigInteger, Column, Double, Table, Text, delete, select, union_all

from blackjack.coach.advice import advise, guarded
from blackjack.engine.game.apply import Command, apply
from blackjack.engine.game.claims import hand_over
from blackjack.engine.game.state import Game, Sender
from blackjack.engine.table.position import Decision
from blackjack.engine.table.record import Round
from blackjack.storage.database import Database, metadata
from blackjack.storage.documents import GAME, Versioned
from blackjack.storage.limits import Limit
from blackjack.storage.people import BATCH, Caller, idle_rows, sessions
from blackjack.storage.tokens import unguessable
from blackjack.table.computers import with_computers

RNG = SystemRandom()

TABLE_DAYS = 30

# Shared tables, and positions that are being tried.
shared_tables = Table(
    "shared_tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", BigInteger, nullable=False),
    Column("touched", Double, nullable=False, index=True),
    Column("deadline", Double),  # copied from the document, so that a poll needn't decode it
    Column("document", Text, nullable=False),
    Column("seal", Text, index=True),
)


class Finished(Struct, frozen=True):
    link: str  # of its replay
    round: Round
    people: dict[int, str]  # by seat, but for the computers


class Host:
    """One stored game, for one request. Each kind of table is a subclass, which loads its game."""

    has_settings = True  # whether a player can change the coach, the count and the shuffle
    limit: Limit | None = None  # that a new game counts against, if not the usual one

    def __init__(self, caller: Caller, stored: Versioned[Game], game: Game) -> None:
        self.caller, self.stored, self.game = caller, stored, game
        self.new_replay: str | None = None  # of a round that this request finished
        if not game.room:  # it belongs to whoever holds its row, which linking a device can move
            for earlier in people_in(game) - {caller.person}:
                self.game = hand_over(self.game, earlier, caller.person)

    def sender(self, heard: int | None = None) -> Sender:
        return Sender(self.caller.person, time.time(), RNG, heard)

    def carry_out(self, command: Command, sender: Sender) -> None:
        game, finished = self.after(command, sender)
        if game is not self.game:
            self.save(game, finished)

    def after(self, command: Command, sender: Sender) -> tuple[Game, Finished | None]:
        """The game with the command applied and graded, and any round that it finished."""
        applied = with_computers(apply(self.game, command, sender), sender)
        if applied.game is self.game:
            return self.game, None
        people = {seat: player.person for seat, player in self.game.people.items()}
        decisions = tuple(
            self.grade(decision) if decision.seat in people and not decision.grade else decision
            for decision in applied.game.decisions
        )
        game = replace(applied.game, decisions=decisions)
        if not applied.finished:
            return game, None
        finished = Finished(unguessable(), replace(applied.finished, decisions=decisions), people)
        return replace(game, replay=finished.link), finished

    def save(self, game: Game, finished: Finished | None = None) -> None:
        """Raises Conflict if the game has changed since it was loaded."""
        if is_new := not self.stored.row:
            self.caller.admit(self.limit)
        if is_new or finished or people_in(game) != people_in(self.game):
            with self.caller.writing(people_in(game) | people_in(self.game)):
                self.write(game, finished)
        else:  # most moves: one statement, and no transaction to hold
            self.write(game, None)
        self.game, self.new_replay = game, finished.link if finished else None

    # What a kind of table may do in its own way

    def write(self, game: Game, finished: Finished | None) -> None:
        """Store the game, and put a finished round wherever it goes."""
        self.stored.save(game)

    def grade(self, decision: Decision) -> Decision:
        """Every move is graded, for the history, whether or not its player wants to be told."""
        advice = guarded(advise, self.game.table.rules, decision.position, self.game.terms.judge)
        return replace(decision, grade=advice.grade if advice else None)

    def shown(self) -> Game:
        """The game as its page shows it. Only a table that keeps a history has replays."""
        return replace(self.game, replay=None)

    def deals_next(self) -> bool:
        """Whether Submit now asks for `next_game`, in place of a bet or a move."""
        return False

    def next_game(self, typed: str) -> Game | None:
        """None if there is no other."""
        return None


def people_in(game: Game) -> set[str]:
    return {player.person for player in game.people.values()}


def stored_table(database: Database, code: str) -> Versioned[Game]:
    return Versioned(database, shared_tables, GAME, id=code)


def is_live(database: Database, seal: str) -> bool:
    """Whether any game can still deal from that shoe."""
    holders = (select(rows.c.id).where(rows.c.seal == seal) for rows in (sessions, shared_tables))
    return bool(database.read(union_all(*holders)))


def sweep(database: Database, _expired_people: Sequence[str]) -> bool:
    idle = idle_rows(database, shared_tables, TABLE_DAYS)
    database.write(delete(shared_tables).where(shared_tables.c.id.in_(idle)))
    return len(idle) == BATCH

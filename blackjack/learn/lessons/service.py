"""Each learner's table: it deals a lesson's cards, and records no round."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any

from sqlalchemy import BigInteger, Column, Integer, Table, Text

from blackjack.engine.cards import Hand
from blackjack.engine.game import turns
from blackjack.engine.game.apply import apply
from blackjack.engine.game.setup import Setup, start
from blackjack.engine.game.state import Coaching, Game, Sender, Terms
from blackjack.engine.rules import FIRST_BET
from blackjack.learn.lessons.script import LESSONS, Ask, Lesson
from blackjack.storage.database import Database, metadata
from blackjack.storage.documents import GAME, Unreadable, Versioned
from blackjack.storage.people import Caller, deleting_from, owner_column
from blackjack.storage.tokens import unguessable
from blackjack.table.host import Finished, Host

lesson_tables = Table(
    "lesson_tables",
    metadata,
    owner_column(),
    Column("version", BigInteger, nullable=False),
    Column("lesson", Integer, nullable=False),  # from 0
    Column("cards", Text, nullable=False),  # that the lesson had when this was dealt
    Column("document", Text, nullable=False),
    Column("passed", Text, nullable=False, server_default=""),  # such as "0 1 4"
)


def stored_lesson(database: Database, person: str) -> Versioned[Game]:
    return Versioned(database, lesson_tables, GAME, owner=person)


def hand_over(database: Database, person: str, to: str) -> None:
    """The later lesson is kept, with all that either had passed."""
    brought, own = stored_lesson(database, person).row, stored_lesson(database, to)
    if brought:
        later = brought if brought["lesson"] > own.row.get("lesson", -1) else own.row
        passed = _as_text(_passed_in(brought) | _passed_in(own.row))
        own.save_columns(**{n: later[n] for n in ("lesson", "cards", "document")}, passed=passed)
    forget(database, [person])


forget = deleting_from(lesson_tables)


class LessonHost(Host):
    has_settings = False

    def __init__(self, caller: Caller, wanted: int | None = None) -> None:
        stored, game = stored_lesson(caller.database, caller.person), None
        self.number: int = min(stored.row.get("lesson", 0), len(LESSONS) - 1)
        self._wanted = wanted
        # One that is damaged, or whose cards have been edited since, is dealt afresh.
        with suppress(Unreadable):
            game = stored.value() if stored.row.get("cards") == self.lesson.cards else None
        super().__init__(caller, stored, game or _dealt(self.lesson, "lesson-0", caller.person))
        self.passed = _passed_in(stored.row)
        self._note_a_pass(self.game)

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self.number]

    @property
    def missed(self) -> Ask | None:
        return _missed_in(self.lesson, self.game)

    @property
    def asking(self) -> Ask | None:
        left = self.lesson.asks[len(self.game.table.actions) :]
        return left[0] if left and not self.missed and self.game.table.turns else None

    def deals_next(self) -> bool:
        return self._wanted is not None or self.game.table.is_settled

    def next_game(self, typed: str) -> Game | None:
        number = self.number if self.missed else self.number + 1
        if self._wanted is not None:
            number = max(self._wanted, 0)
        if number >= len(LESSONS):
            return None
        self.number = number
        return _dealt(self.lesson, unguessable(), self.caller.person)

    def write(self, game: Game, finished: Finished | None) -> None:
        self._note_a_pass(game)
        passed = _as_text(self.passed)
        self.stored.save(game, lesson=self.number, cards=self.lesson.cards, passed=passed)

    def _note_a_pass(self, game: Game) -> None:
        if game.table.is_settled and not _missed_in(self.lesson, game):
            self.passed.add(self.number)


def has_finished_lessons(caller: Caller) -> bool:
    return LessonHost(caller).passed >= set(range(len(LESSONS)))


def _missed_in(lesson: Lesson, game: Game) -> Ask | None:
    made = zip(lesson.asks, game.table.actions, strict=False)
    return next((ask for ask, action in made if action.move is not ask.move), None)


def _passed_in(row: Mapping[str, Any]) -> set[int]:
    return set(map(int, row.get("passed", "").split()))


def _as_text(passed: set[int]) -> str:
    return " ".join(map(str, sorted(passed)))


def _dealt(lesson: Lesson, game_id: str, person: str) -> Game:
    cards, rng = tuple(Hand.parse(lesson.cards)), Random(0)
    setup = Setup(lesson.rules, terms=Terms(hints=False), coaching=Coaching.OFF, cards=cards)
    bet = partial(turns.bet, amount=FIRST_BET)
    return apply(start(setup, game_id, person, rng), bet, Sender(person, 0, rng)).game

"""A person's progress: one document for each topic."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from sqlalchemy import BigInteger, Column, Table, Text, delete

from blackjack.storage.database import Database, metadata
from blackjack.storage.documents import Document, Unreadable, Versioned
from blackjack.storage.people import Caller, owner_column

T = TypeVar("T")

progress = Table(
    "progress",
    metadata,
    owner_column(),
    Column("topic", Text, primary_key=True),
    Column("version", BigInteger, nullable=False),
    Column("document", Text, nullable=False),
)

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Topic(Generic[T]):
    kind: Document[T]
    blank: T
    merged: Callable[[T, T], T]  # a person's own, with what a linked device brings

    def load(self, database: Database, person: str) -> tuple[Versioned[T], T]:
        """A damaged one starts afresh: it holds nothing that practice won't bring back."""
        stored = Versioned(database, progress, self.kind, owner=person, topic=self.kind.name)
        try:
            return stored, stored.value() or self.blank
        except Unreadable as error:
            log.error("The %s of %s can't be read: %s", self.kind.name, person, error)
            return stored, self.blank

    def hand_over(self, database: Database, person: str, to: str) -> None:
        (theirs, brought), (ours, own) = self.load(database, person), self.load(database, to)
        if theirs.row:
            ours.save(self.merged(own, brought))
            self.forget(database, [person])

    def forget(self, database: Database, people: Sequence[str]) -> None:
        is_theirs = progress.c.owner.in_(people) & (progress.c.topic == self.kind.name)
        database.write(delete(progress).where(is_theirs))


class Progress(Generic[T]):
    """The caller's, in one topic."""

    def __init__(self, caller: Caller, topic: Topic[T]) -> None:
        self._caller = caller
        self._stored, self.value = topic.load(caller.database, caller.person)

    def save(self, value: T) -> None:
        if not self._stored.row:
            self._caller.admit()
        with self._caller.writing():
            self._stored.save(value)

"""People: which one a browser is, and how each feature's rows follow them."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from msgspec import Struct
from sqlalchemy import BigInteger, Column, Double, ForeignKey, Table, Text, bindparam, func, select

from blackjack.engine.game.state import Game
from blackjack.storage.database import Database, metadata
from blackjack.storage.documents import GAME
from blackjack.storage.versioned import Conflict, Versioned

DAY = 24 * 60 * 60
PLAYER_DAYS = 400  # without play, after which a person may be removed

# One row a person who has played. Their id is that of their first device, and `document` is their
# private game, if they have one. Times are seconds since 1970.
sessions = Table(
    "sessions",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", BigInteger, nullable=False),
    Column("touched", Double, nullable=False, index=True),
    Column("document", Text),
    Column("seal", Text, index=True),  # of the game's live shoe: no replay may show its secret
)

# Browsers that have been linked, or have offered a link. Any other is a person of its own.
devices = Table(
    "devices",
    metadata,
    Column("id", Text, primary_key=True),  # a hash of its cookie
    Column("owner", Text, nullable=False, index=True),
    Column("former", Text, nullable=False),  # the person that it becomes when signed out
    Column("label", Text, nullable=False),
    Column("added", Double, nullable=False),
)

FIND_PERSON = select(devices.c.owner).where(devices.c.id == bindparam("device"))
FIND_SESSION = select(sessions).where(
    sessions.c.id == func.coalesce(FIND_PERSON.scalar_subquery(), bindparam("device"))
)


def owner_column() -> Column[str]:
    """For a table whose rows go when their person expires."""
    return Column("owner", ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True)


def person_on(database: Database, device: str) -> str:
    return next((row.owner for row in database.read(FIND_PERSON, device=device)), device)


def session_of(database: Database, device: str) -> tuple[str, Versioned[Game]]:
    """The person that the device is, and their row. For anyone who has played, it is one query."""
    found = database.read(FIND_SESSION, device=device)
    person = found[0].id if found else person_on(database, device)
    return person, Versioned(database, sessions, GAME, found, id=person)


def save_game(stored: Versioned[Game], game: Game) -> None:
    """In `sessions` or `shared_tables`, with the columns that are copied from it."""
    deadline = {"deadline": game.room.deadline} if game.room else {}
    stored.save(game, touched=time.time(), seal=game.table.live_seal, **deadline)


def keep_people(database: Database, people: Iterable[str]) -> None:
    """Put off their expiry, and lock them until the transaction ends.

    Every transaction locks people before any other row, and in this order, so none can deadlock.
    """
    rows = [{"id": person, "version": 0, "touched": time.time()} for person in sorted(set(people))]
    database.add(sessions, *rows, replacing=("touched",))


class Caller(Struct, frozen=True):
    """Whoever made the request."""

    database: Database
    device: str
    person: str
    admit: Callable[..., None]  # counts something new against the usual Limit, or a given one

    @contextmanager
    def writing(self, people: Iterable[str] = ()) -> Iterator[None]:
        """A transaction for these people, or else for the caller, who can't be linked meanwhile."""
        with self.database.transaction():
            keep_people(self.database, set(people) or [self.person])
            self.check_unchanged()
            yield

    def check_unchanged(self) -> None:
        """Raise Conflict if the device has been linked or signed out since the request began."""
        if person_on(self.database, self.device) != self.person:
            raise Conflict


def _nothing(*_: object) -> None:
    pass


class Keeper(Struct, frozen=True):
    """How a feature looks after its own rows. Each of these runs inside a transaction."""

    # One person has become another, by linking their last device.
    hand_over: Callable[[Database, str, str], None] = _nothing
    # These people have deleted their history, or are about to expire.
    forget: Callable[[Database, Sequence[str]], None] = _nothing
    # Remove what has expired, given the people who just did. True if there may be more.
    sweep: Callable[[Database, Sequence[str]], bool | None] = _nothing

"""People: which one a browser is, how each feature's rows follow them, and their expiry."""

import secrets
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

import sqlalchemy as sa
from msgspec import Struct

from blackjack.engine.game.state import Game
from blackjack.storage.database import Database, metadata
from blackjack.storage.documents import GAME, Conflict, Versioned
from blackjack.storage.limits import counters

DAY = 24 * 60 * 60
PLAYER_DAYS = 400  # without play, after which a person may be removed

# One row a person who has played. Their id is that of their first device, and `document` is their
# private game, if they have one. Times are seconds since 1970.
sessions = sa.Table(
    "sessions",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("version", sa.BigInteger, nullable=False),
    sa.Column("touched", sa.Double, nullable=False, index=True),
    sa.Column("document", sa.Text),
    sa.Column(
        "seal", sa.Text, index=True
    ),  # of the game's live shoe: no replay may show its secret
)

# Browsers that have been linked, or have offered a link. Any other is a person of its own.
devices = sa.Table(
    "devices",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),  # a hash of its cookie
    sa.Column("owner", sa.Text, nullable=False, index=True),
    sa.Column("former", sa.Text, nullable=False),  # the person that it becomes when signed out
    sa.Column("label", sa.Text, nullable=False),
    sa.Column("added", sa.Double, nullable=False),
)

FIND_PERSON = sa.select(devices.c.owner).where(devices.c.id == sa.bindparam("device"))
FIND_PEOPLE = sa.select(devices.c.id, devices.c.owner).where(
    devices.c.id.in_(sa.bindparam("devices", expanding=True))
)
FIND_SESSION = sa.select(sessions).where(
    sessions.c.id == sa.func.coalesce(FIND_PERSON.scalar_subquery(), sa.bindparam("device"))
)
BATCH = 50  # small, as a player's request waits for it


def owner_column() -> sa.Column[str]:
    """For a table whose rows go when their person expires."""
    return sa.Column("owner", sa.ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True)


def person_on(database: Database, device: str) -> str:
    return next((row.owner for row in database.read(FIND_PERSON, device=device)), device)


def people_on(database: Database, wanted: Sequence[str]) -> dict[str, str]:
    """By device."""
    linked = {row.id: row.owner for row in database.read(FIND_PEOPLE, devices=wanted)}
    return {device: linked.get(device, device) for device in wanted}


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
    forget: Callable[[Database, Sequence[str]], object] = _nothing
    # Remove what has expired, given the people who just did. True if there may be more.
    sweep: Callable[[Database, Sequence[str]], bool | None] = _nothing
    # True of a row in `sessions` whose person must never expire.
    spares: sa.ColumnElement[bool] = sa.false()


def clean_up(database: Database, keepers: Sequence[Keeper]) -> bool:
    """Remove a batch of what has expired, and say whether there may be more."""
    with database.transaction():
        people = idle_rows(database, sessions, PLAYER_DAYS, *(~k.spares for k in keepers))
        for keeper in keepers:
            keeper.forget(database, people)
        database.write(sa.delete(sessions).where(sessions.c.id.in_(people)))
        database.write(sa.delete(counters).where(counters.c.expires < time.time()))
        unfinished = [keeper.sweep(database, people) for keeper in keepers]
    return len(people) == BATCH or any(unfinished)


def idle_rows(
    database: Database, table: sa.Table, days: int, *conditions: sa.ColumnElement[bool]
) -> list[str]:
    """A batch of those untouched for so long, locked."""
    idle = sa.select(table.c.id).where(table.c.touched < time.time() - days * DAY, *conditions)
    return [row.id for row in database.read(idle.limit(BATCH).with_for_update(skip_locked=True))]


def check_health(database: Database) -> None:
    """Write and remove a game-sized row: a locked or full database still answers reads."""
    row = {"id": secrets.token_hex(), "version": 0, "touched": 0, "document": " " * 4000}
    with database.transaction():
        database.add(sessions, row)
        database.check_room()
        database.write(sa.delete(sessions).where(sessions.c.id == row["id"]))


def deleting_from(table: sa.Table) -> Callable[[Database, Sequence[str]], object]:
    """A keeper's `forget`, for a table whose rows simply go."""
    return lambda database, people: database.write(
        sa.delete(table).where(table.c.owner.in_(people))
    )

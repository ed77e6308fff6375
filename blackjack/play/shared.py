"""Tables shared through a link, and when each seated person last had one open."""

import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from threading import Lock

from cachetools import LRUCache
from sqlalchemy import Column, Double, ForeignKey, Table, Text, bindparam, select

from blackjack.engine.game import claims, clock
from blackjack.engine.game.setup import Setup, start
from blackjack.engine.game.state import NOBODY, Game, Presence, Sender
from blackjack.history import RecordedHost
from blackjack.storage.database import Database, Missing, NewerFormat, metadata
from blackjack.storage.documents import GAME, Unreadable, Versioned
from blackjack.storage.people import DAY, Caller, save_game
from blackjack.storage.tokens import unguessable
from blackjack.table.host import RNG, Finished, people_in, shared_tables, stored_table
from blackjack.table.visits import Place

sightings = Table(
    "sightings",
    metadata,
    Column("code", ForeignKey("shared_tables.id", ondelete="CASCADE"), primary_key=True),
    Column("owner", Text, primary_key=True, index=True),
    Column("seen", Double, nullable=False),
)


SEEN_AT = select(sightings).where(sightings.c.code == bindparam("code"))
TABLES_SEEN = (
    select(sightings.c.code)
    .where(sightings.c.owner == bindparam("person"), sightings.c.seen > bindparam("since"))
    .order_by(sightings.c.seen.desc())
    .limit(bindparam("most"))
)
LATELY_SAVED = select(*shared_tables.c["id", "version"]).where(
    shared_tables.c.touched > bindparam("since")
)
TABLES = select(shared_tables).where(shared_tables.c.id.in_(bindparam("codes", expanding=True)))
LINKED_FOR = 2 * DAY  # after which a person's other pages stop leading back to a table
MOST_LINKED = 5
SIGHTINGS_A_CLOCK = 4

# When each device at each table last looked at who is present, and when it is next to.
_next_sighting: LRUCache[tuple[str, str], tuple[float, float]] = LRUCache(20_000)
_lock = Lock()
# After a move, everyone at the table asks for the same game. They can share it: it never changes.
_decode_game = lru_cache(maxsize=32)(GAME.decode)


def note_seen(database: Database, code: str, people: Iterable[str]) -> None:
    rows = ({"code": code, "owner": person, "seen": time.time()} for person in sorted(people))
    database.add(sightings, *rows, replacing=("seen",))


def last_seen(database: Database, code: str) -> dict[str, float]:
    return {row.owner: row.seen for row in database.read(SEEN_AT, code=code)}


def tables_seen(database: Database, person: str, since: float, most: int) -> list[str]:
    """The latest first. They may have left some of them."""
    return [row.code for row in database.read(TABLES_SEEN, person=person, since=since, most=most)]


def is_overdue(deadline: float | None) -> bool:
    return bool(deadline and deadline <= time.time())


def versions(database: Database, since: float) -> dict[str, int]:
    """Of the tables that have been played at since then, by any server's clock."""
    return {row.id: row.version for row in database.read(LATELY_SAVED, since=since - clock.SKEW)}


def stored_tables(database: Database, codes: list[str]) -> dict[str, Versioned[Game]]:
    """In one query."""
    found = {row.id: [row] for row in database.read(TABLES, codes=codes)}
    return {
        code: Versioned(database, shared_tables, GAME, found.get(code, []), id=code)
        for code in codes
    }


def is_sighting_due(code: str, device: str) -> bool:
    with _lock:
        noted, due = _next_sighting.get((code, device), (0, 0))
    return not noted <= time.time() < due


def is_quiet(stored: Versioned[Game], code: str, device: str, version_shown: str | None) -> bool:
    """Whether a visit would find nothing new, and have nothing to do."""
    if not stored.row or version_shown != str(stored.version):
        return False
    return not (is_overdue(stored.row["deadline"]) or is_sighting_due(code, device))


class SharedHost(RecordedHost):
    """As some devices visit it, which looks at the clock and counts as their people being there."""

    def __init__(self, visitors: Sequence[Caller], stored: Versioned[Game], code: str) -> None:
        if not stored.row:
            raise Missing
        super().__init__(visitors[0], stored, _decode_game(stored.row["document"]))
        self.code = code
        seen, up_since = self._last_seen(visitors), self.caller.database.up_since
        tick = partial(clock.tick, seen=seen, up_since=up_since)
        self.carry_out(tick, Sender(NOBODY, time.time(), RNG))

    @property
    def place(self) -> Place:
        return Place("play.shared_table", {"code": self.code}, version=self.stored.version)

    @property
    def timer(self) -> int:
        assert self.game.room
        return self.game.room.timer

    def write(self, game: Game, finished: Finished | None) -> None:
        super().write(game, finished)
        note_seen(self.caller.database, self.code, people_in(game) - people_in(self.game))

    def _last_seen(self, visitors: Sequence[Caller]) -> dict[str, float] | None:
        """Who is present is read a few times a clock, and whenever the next step depends on it."""
        database, game, now = self.caller.database, self.game, time.time()
        is_due = any(is_sighting_due(self.code, visitor.device) for visitor in visitors)
        is_in_doubt = any(
            p.clocks_missed and p.presence is Presence.HERE for p in game.players.values()
        )
        if not (game.room and (is_due or is_in_doubt or clock.has_run_out(game, now))):
            return None
        interval, seated = game.room.timer / SIGHTINGS_A_CLOCK, people_in(game)
        # A sighting in the future was made before the server's clock was set back.
        stored = last_seen(database, self.code).items()
        seen = {person: when for person, when in stored if when <= now + clock.SKEW}
        visiting = {visitor.person for visitor in visitors}
        here = {person for person in seated if person in visiting or person not in seen}
        if any(seen.get(person, 0) <= now - interval for person in here):
            note_seen(database, self.code, here)
        with _lock:
            for visitor in visitors:
                _next_sighting[self.code, visitor.device] = now, now + interval
        return seen | dict.fromkeys(here, now)


def open_table(caller: Caller, code: str, setup: Setup) -> None:
    """A table that is open already stays as it is."""
    caller.admit()
    with caller.writing():
        if not (stored := stored_table(caller.database, code)).row:
            save_game(stored, start(setup, unguessable(), caller.person, RNG))
            note_seen(caller.database, code, [caller.person])


def tables_of(caller: Caller, but_for: str) -> dict[str, str]:
    """The host's name at each table where the caller has lately sat and still has a seat."""
    hosts, since = {}, time.time() - LINKED_FOR
    for code in tables_seen(caller.database, caller.person, since, MOST_LINKED):
        with suppress(Unreadable, NewerFormat):
            game = None if code == but_for else stored_table(caller.database, code).value()
            if game and game.host and game.seats_of(caller.person):
                hosts[code] = game.table.seat(game.host).name
    return hosts


def hand_over(database: Database, person: str, to: str) -> None:
    for code in sorted(tables_seen(database, person, since=0, most=10 * MOST_LINKED)):
        stored = stored_table(database, code)
        with suppress(Unreadable, NewerFormat):
            if game := stored.value():
                stored.save(claims.hand_over(game, person, to))  # which doesn't put off its expiry
                seen = last_seen(database, code)[person]
                database.add(sightings, {"code": code, "owner": to, "seen": seen})

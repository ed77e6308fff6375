"""Pages that are listening to a shared table, and the server-sent events that keep them current.

An event is the page as a JSON list of its lines, in which a number stands for that line of the
event before. An empty list says that nothing has changed.
"""

import logging
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from contextvars import copy_context

import msgspec
from msgspec.structs import replace

from blackjack.engine.game.state import Game
from blackjack.engine.game.view import stamps_of
from blackjack.play.shared import SIGHTINGS_A_CLOCK, SharedHost, stored_tables, versions
from blackjack.storage.database import Database, Missing, Unavailable
from blackjack.storage.documents import Conflict, Versioned
from blackjack.storage.people import people_on
from blackjack.table.commands import read_event_number
from blackjack.table.drawing import Frame, draw_table
from blackjack.table.visits import Place, Visit
from blackjack.web.inputs.text import number_if_any

NO_CHANGE = b"data: []\n\n"
LONGEST_SILENCE = 10  # seconds, after which a page or a proxy might give a stream up for dead

log = logging.getLogger(__name__)


class Listener:
    """One open page. It is made within its request, whose language and address it keeps."""

    def __init__(self, table: SharedHost, query: Mapping[str, str]) -> None:
        self.code, self.caller, self.timer = table.code, table.caller, table.timer
        self.version = number_if_any(query.get("since", ""))
        self.due = 0.0  # when its table must next be visited, changed or not
        self._heard, self._hinted_turn = read_event_number(query), query.get("hint")
        self._request, self._frame = copy_context(), Frame()
        self._last_sent: list[str] = []

    def news(self, game: Game, place: Place) -> bytes:
        wait = min(self.timer / SIGHTINGS_A_CLOCK, LONGEST_SILENCE)
        if game.room and game.room.deadline:
            wait = min(wait, game.room.deadline - time.time())
        self.due = time.monotonic() + wait
        if place.version == self.version:
            return NO_CHANGE
        person = self.caller.person
        wants_hint = bool(self._hinted_turn) and self._hinted_turn == stamps_of(game, person).turn
        visit = Visit(is_scripted=True, wants_hint=wants_hint, heard=self._heard)
        lines = self._request.run(draw_table, game, person, place, visit, self._frame)
        places = {line: number for number, line in enumerate(self._last_sent)}
        event, self._last_sent = [places.get(line, line) for line in lines], lines
        self.version, self._heard = place.version, game.table.last_event
        return b"data: " + msgspec.json.encode(event) + b"\n\n"


# It is given one table's events. None ends a stream, so that its page asks the app what is wrong.
Deliver = Callable[[Mapping[Listener, bytes | None]], object]


def push_news(
    database: Database, listeners: Sequence[Listener], since: float, deliver: Deliver
) -> None:
    """Asks the database, once for them all, and so sees other workers' and machines' moves too."""
    with _ending_on_a_fault(listeners, deliver):
        audiences = _audiences_due(database, listeners, since)
        tables = stored_tables(database, list(audiences)) if audiences else {}
        for code, audience in audiences.items():
            # If someone else applied the clock first, the next look will find that.
            with _ending_on_a_fault(audience, deliver), suppress(Conflict):
                deliver(_news_of(tables[code], code, audience))


@contextmanager
def _ending_on_a_fault(listeners: Sequence[Listener], deliver: Deliver) -> Iterator[None]:
    """Only these streams end, so one table's fault silences no other."""
    try:
        yield
    except Exception as error:
        if not isinstance(error, Missing | Unavailable):
            log.exception("A shared table can't be drawn")
        deliver(dict.fromkeys(listeners))


def _audiences_due(
    database: Database, listeners: Sequence[Listener], since: float
) -> dict[str, list[Listener]]:
    """By table, where it has changed, its clock has run out, or its pages are due a beat."""
    current, now = versions(database, since), time.monotonic()
    due = {
        listener.code
        for listener in listeners
        if listener.due <= now or listener.version != current.get(listener.code, listener.version)
    }
    woken = [listener for listener in listeners if listener.code in due]
    # A browser that has been linked or signed out since it began to listen is another person.
    people = people_on(database, [one.caller.device for one in woken]) if woken else {}
    audiences = defaultdict(list)
    for listener in woken:
        if (person := people[listener.caller.device]) != listener.caller.person:
            listener.caller, listener.version = replace(listener.caller, person=person), None
        audiences[listener.code].append(listener)
    return audiences


def _news_of(stored: Versioned[Game], code: str, audience: list[Listener]) -> dict[Listener, bytes]:
    visitors = [listener.caller for listener in audience]
    table = SharedHost(visitors, stored, code)
    game, place = table.shown(), table.place
    return {listener: listener.news(game, place) for listener in audience}

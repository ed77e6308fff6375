"""A person's own game, which their session holds."""

import logging
from dataclasses import dataclass, replace

from blackjack.engine.game.commands import Abandon
from blackjack.engine.game.setup import Setup, start
from blackjack.engine.game.state import Game
from blackjack.engine.game.view import GameView
from blackjack.engine.rules import Rules
from blackjack.engine.table.state import Mode
from blackjack.history import RecordedHost
from blackjack.play import store
from blackjack.play.records import RECORDS, merged, set_by
from blackjack.storage.database import Database
from blackjack.storage.documents import GAME, Unreadable
from blackjack.storage.people import sessions
from blackjack.storage.tokens import unguessable
from blackjack.storage.versioned import Stale, Versioned
from blackjack.table.host import RNG, Finished

FIRST_GAME = "first"  # the id of the game that every new visitor is shown

log = logging.getLogger(__name__)


class PrivateHost(RecordedHost):
    def opening(self) -> Game:
        """It has no seal yet, because its secret wouldn't be stored."""
        game = start(Setup(), FIRST_GAME, self.caller.person, RNG)
        return replace(game, table=replace(game.table, next_secret=None))

    def is_new(self, game: Game) -> bool:
        return not self.stored.row.get("document") or game.id != self.game.id

    def take_up(self, rules: Rules) -> bool:
        """Change to a casino's rules, if that loses nothing."""
        view = self.view()
        if view.table.rules.adjustable:
            return True
        if at_stake(view):
            return False
        self.save(start(Setup(rules), unguessable(), self.caller.person, RNG))
        return True

    def write(self, game: Game, finished: Finished | None) -> None:
        super().write(game, finished)
        if game.id != self.game.id:
            self._keep_records(self.game)
        elif finished and game.table.mode is Mode.OVER:
            self._keep_records(game)

    def _keep_records(self, ended: Game) -> None:
        stored, before = RECORDS.load(self.caller.database, self.caller.person)
        if (records := merged(before, set_by(ended))) != before:
            stored.save(records)


class Unwarned(Exception):
    """The person agreed to replace another game than this, or another state of it."""


@dataclass(frozen=True)
class Consent:
    """What the person was told that a new game would replace. A script needn't say."""

    game_id: str | None
    stake: str | None

    def covers(self, view: GameView) -> bool:
        stake = at_stake(view)
        return self.game_id in (None, view.id) and (not stake or self.stake in (None, stake))


def at_stake(view: GameView) -> str:
    """What a new game would lose, as a stamp. It is empty if there is nothing to lose."""
    table = view.table
    if table.mode is Mode.OVER or not table.deals:
        return ""
    return f"{table.mode} {sum(seat.worth for seat in table.seats):.1f}"


class ReplacedHost(PrivateHost):
    """A private table that is about to get a new game, even if its old one is damaged."""

    def load(self) -> Game:
        try:
            return super().load()
        except Unreadable as error:
            log.error("Setting aside the unreadable game of %s: %s", self.caller.person, error)
            store.set_aside(self.caller, self.stored)
            return self.opening()

    def replace_game(self, setup: Setup, game_id: str, consent: Consent) -> None:
        """A round in play is stood first, and recorded."""
        new = start(setup, game_id, self.caller.person, RNG)
        if self.game.id == game_id:  # the form was posted twice
            if self.game.stage != new.stage:
                raise Stale
        elif consent.covers(self.view()):
            self.save(new, self.after(Abandon())[1])
        else:
            raise Unwarned


def hand_over(database: Database, person: str, to: str) -> None:
    """Only someone with no game takes the other's. Otherwise it waits for a sign-out.

    Both rows change either way, so that a move which was racing this one is answered again.
    """
    brought, kept = (Versioned(database, sessions, GAME, id=one) for one in (person, to))
    games = [{name: one.row[name] for name in ("document", "seal")} for one in (brought, kept)]
    for stored, game in zip(
        (brought, kept), games if games[1]["document"] else games[::-1], strict=True
    ):
        stored.save_columns(**game)

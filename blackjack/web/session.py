"""The server-side session: who a browser is, and that person's private game.

Flask-Session's own back ends rewrite a session after every request, and so lose moves that race.
This one writes only a game that a view has changed, and only if nobody else has changed it since.
"""

import re
import secrets
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from typing import Any, cast

from flask import Flask, Request, Response, request, session
from flask_session.base import ServerSideSession, ServerSideSessionInterface

from blackjack.engine.game.state import Game
from blackjack.storage.documents import Versioned
from blackjack.storage.people import PLAYER_DAYS, Caller, save_game, session_of
from blackjack.storage.tokens import derived, hashed, unguessable
from blackjack.web.addresses import is_https
from blackjack.web.site import site

COOKIE = "blackjack"
# A GET may have arrived without the cookie that its browser has, so it never sets that one. It
# offers an id under this name, which counts only in the other's absence, until a post adopts it.
OFFERED = "blackjack-new"
WELL_FORMED = re.compile(r"[\w-]{43}", re.ASCII)


class PlayerSession(ServerSideSession):
    """It stays empty until a view asks who this is, so other pages need no database or cookie."""

    sid: str
    permanent = True

    def __init__(self, sid: str, device: str, retrieve: Callable[[str], dict[str, Any]]) -> None:
        super().__init__(sid=sid)
        self.device, self._retrieve = device, retrieve

    @property
    def caller(self) -> Caller:
        return cast(Caller, self._loaded()["caller"])

    @property
    def stored(self) -> Versioned[Game]:
        """The person's row, as it was read."""
        return cast(Versioned[Game], self._loaded()["stored"])

    @property
    def game(self) -> Game | None:
        return self.get("game") or self.stored.value()

    def set_game(self, game: Game, *also: Callable[[], None]) -> None:
        """It is saved once the view has answered, in one transaction with these other writes."""
        self.update(game=game, also=[*self.get("also", ()), *also])

    def discard(self) -> None:
        """Forget all that this request has read or changed."""
        self.clear()
        self.modified = False

    def _loaded(self) -> "PlayerSession":
        if "caller" not in self:
            self.update(self._retrieve(self.device))
        return self


class Sessions(ServerSideSessionInterface):
    def __init__(self, app: Flask) -> None:
        super().__init__(app)
        app.config["PERMANENT_SESSION_LIFETIME"] = timedelta(days=PLAYER_DAYS)
        app.config["SESSION_COOKIE_SAMESITE"] = "Lax"

    def open_session(self, app: Flask, request: Request) -> PlayerSession:
        # An id needs no row, so a visitor who only reads leaves nothing behind.
        cookies = (request.cookies.get(name, "") for name in (COOKIE, OFFERED))
        sent = next(filter(WELL_FORMED.fullmatch, cookies), None)
        sid = sent or secrets.token_urlsafe(32)
        opened = PlayerSession(sid, self._get_store_id(sid), self._retrieve_session_data)
        opened.new = not sent
        return opened

    def save_session(self, app: Flask, session: Any, response: Response) -> None:
        if response.status_code >= 500:
            session.discard()
        super().save_session(app, session, response)
        if session and request.method == "POST" and OFFERED in request.cookies:
            response.delete_cookie(OFFERED)

    def should_set_cookie(self, app: Flask, session: Any) -> bool:
        return session.new or request.method == "POST"

    def get_cookie_name(self, app: Flask) -> str:
        return COOKIE if request.method == "POST" else OFFERED

    def get_cookie_secure(self, app: Flask) -> bool:
        return is_https()

    def _get_store_id(self, sid: str) -> str:
        """The browser's id in the database and the logs, from which its cookie can't be had."""
        return hashed(sid)[:32]

    def _retrieve_session_data(self, store_id: str) -> dict[str, Any]:
        database, admit = site().database, partial(site().admit, request.remote_addr)
        person, stored = session_of(database, store_id)
        return {"caller": Caller(database, store_id, person, admit), "stored": stored}

    def _upsert_session(self, session_lifetime: timedelta, session: Any, store_id: str) -> None:
        """Raises Conflict if the row has changed since it was read."""
        if not (game := session.pop("game", None)):
            return
        if session.stored.has_value and not session["also"]:
            save_game(session.stored, game)  # most moves: one statement, and no transaction
            return
        with session.caller.writing():
            save_game(session.stored, game)
            for write in session["also"]:
                write()

    def _delete_session(self, store_id: str) -> None:
        """A person outlasts any one cookie, and is removed only by expiring."""


def this_session() -> PlayerSession:
    return cast(PlayerSession, session)


def caller() -> Caller:
    return this_session().caller


def name_for_this_form() -> str:
    """The same form, posted twice from one browser, names the same game, table or challenge."""
    if "turn" not in request.form:
        return unguessable()
    return derived(f"{this_session().sid} {sorted(request.form.items())}")

"""Setting up a game."""

import logging
from base64 import urlsafe_b64encode
from contextlib import suppress
from hashlib import sha256

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from blackjack.engine.game import Game
from blackjack.engine.rules import Refused
from blackjack.engine.setup import start
from blackjack.store.documents import NewerFormat, Unreadable
from blackjack.store.games import Conflict
from blackjack.web.changes import ATTEMPTS, RNG
from blackjack.web.inputs import fields
from blackjack.web.routes.private import FIRST_GAME
from blackjack.web.session import player
from blackjack.web.site import site
from blackjack.web.tokens import unguessable

log = logging.getLogger(__name__)

routes = Blueprint("new", __name__)


@routes.get("/new")
def show() -> str:
    try:
        fields.setup(request.args)
    except Refused as refusal:
        return _form(request.args, str(refusal))
    return _form(request.args)


@routes.post("/new")
def create() -> ResponseReturnValue:
    try:
        game = start(fields.setup(request.form), unguessable(), player().owner, RNG)
    except Refused as refusal:
        return _form(request.form, str(refusal)), 422
    site().admission.admit(request.remote_addr)
    # The form's turn number names the game that it was opened over, and the form itself.
    turn = request.form.get("turn")
    if game.room:
        return redirect(f"/t/{_open_table(game, turn or unguessable())}", 303)
    _replace_private_game(game, turn and turn.partition(".")[0])
    return redirect("/", 303)


def _form(values: fields.Form, error: str | None = None) -> str:
    current = None
    with suppress(Unreadable, NewerFormat):
        current = player().load()
    turn = f"{current.id if current else FIRST_GAME}.{unguessable()}"
    mid_round = bool(current and current.table.turn)
    return render_template("new.html", form=values, error=error, turn=turn, mid_round=mid_round)


def _open_table(game: Game, turn: str) -> str:
    """The code comes from the form and the cookie, so a double click opens one table."""
    code = urlsafe_b64encode(sha256(f"{player().sid} {turn}".encode()).digest()[:12]).decode()
    with suppress(Conflict):
        site().shared_games.save(code, 0, game)
    return code


def _replace_private_game(game: Game, expected_id: str | None) -> None:
    for _ in range(ATTEMPTS):
        try:
            current = player().load()
        except Unreadable as error:
            log.error("Setting aside the unreadable game of %s: %s", player().owner, error)
            site().private_games.set_aside(player().owner, player().stored)
            current = None
        if current and expected_id and current.id != expected_id:
            return
        with suppress(Conflict):
            player().commit(game)
            return

"""A table shared through a link, kept in a row of its own."""

import time
from io import BytesIO

import segno
from flask import Blueprint, Response, abort, redirect, request
from flask.typing import ResponseReturnValue

from blackjack.engine import actions, seating
from blackjack.engine.game import Game
from blackjack.engine.rules import Refused
from blackjack.store.recording import Finished
from blackjack.web import controls
from blackjack.web.addresses import public_url
from blackjack.web.changes import RNG, change
from blackjack.web.inputs.names import read_name
from blackjack.web.room_view import room_view
from blackjack.web.session import player
from blackjack.web.site import site
from blackjack.web.table_page import render_table

routes = Blueprint("shared", __name__, url_prefix="/t/<token:code>")


class SharedTable:
    def __init__(self, code: str) -> None:
        self.code = code
        self.version = 0

    def load(self) -> Game:
        stored = site().shared_games.load(self.code)
        self.version = stored.version
        return stored.game() or abort(404)

    def commit(self, game: Game, finished: Finished | None) -> None:
        self.version = site().shared_games.save(self.code, self.version, game, finished)

    def render(self, error: str | None = None) -> str:
        game, owner = change(self, _apply_deadline), player().owner
        return render_table(game, owner, error, room_view(game, owner, self.version))


@routes.get("")
def show(code: str) -> str:
    """Also the answer to a poll that finds a change. See polls.py for one that doesn't."""
    return SharedTable(code).render()


@routes.post("")
def submit(code: str) -> ResponseReturnValue:
    table = SharedTable(code)
    try:
        change(table, _apply_deadline)
        change(table, _apply_form)
    except Refused as refusal:
        return table.render(str(refusal)), controls.status_of(refusal)
    return redirect(request.path, 303)


@routes.get("/qr.svg")
def qr_code(code: str) -> Response:
    image = BytesIO()
    segno.make_qr(public_url(f"/t/{code}")).save(image, "svg", light="white", omitsize=True)
    return Response(image.getvalue(), mimetype="image/svg+xml")


def _apply_deadline(game: Game) -> Game:
    deadline = game.room and game.room.deadline
    return actions.time_out(game, RNG) if deadline and deadline <= time.time() else game


def _apply_form(game: Game) -> Game:
    owner, form = player().owner, request.form
    if "name" in form:
        return seating.join(game, owner, read_name(form["name"]))
    if "leave" in form:
        return seating.leave(game, owner, RNG)
    return controls.submit(game, owner, form)

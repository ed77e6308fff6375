"""Your own table, kept in your session."""

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from blackjack.engine.game import Game
from blackjack.engine.rules import Refused
from blackjack.engine.setup import Setup, start
from blackjack.store.recording import Finished
from blackjack.web import controls
from blackjack.web.changes import RNG, change
from blackjack.web.session import player
from blackjack.web.site import site
from blackjack.web.table_page import render_table

FIRST_GAME = "first"  # the id of the game that every visitor is shown, unsaved until it is played

routes = Blueprint("private", __name__)


class PrivateTable:
    saved: Game | None = None

    def load(self) -> Game:
        self.saved = player().load()
        return self.saved or start(Setup(), FIRST_GAME, player().owner, RNG)

    def commit(self, game: Game, finished: Finished | None) -> None:
        if not self.saved or self.saved.id != game.id:
            site().admission.admit(request.remote_addr)
        player().commit(game, finished)


@routes.get("/")
def show() -> str:
    return render_table(PrivateTable().load(), player().owner)


@routes.post("/")
def submit() -> ResponseReturnValue:
    table, owner = PrivateTable(), player().owner
    try:
        change(table, lambda game: controls.submit(game, owner, request.form))
    except Refused as refusal:
        return render_table(table.load(), owner, str(refusal)), controls.status_of(refusal)
    return redirect("/", 303)

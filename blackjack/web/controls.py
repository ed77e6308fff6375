"""Carrying out what a table's forms ask for."""

from collections.abc import Mapping

from blackjack.engine import actions, seating
from blackjack.engine.game import Game, NotYours
from blackjack.engine.rules import Refused
from blackjack.engine.setup import start_again
from blackjack.engine.table import Mode
from blackjack.engine.view import view_of
from blackjack.web.changes import RNG
from blackjack.web.inputs import commands, fields
from blackjack.web.inputs.text import tidy
from blackjack.web.tokens import unguessable


def submit(game: Game, owner: str, form: Mapping[str, str]) -> Game:
    """The game after the form. An out-of-date or used form leaves it as it is."""
    if "coach" in form:
        return actions.set_coaching(game, owner, form.get("seat"), fields.coaching(form))
    if game.room:
        actions.own_seat(game, owner, form.get("seat"))
    if form.get("turn") != game.turn_number(owner):
        return game

    text = form.get("action") or form.get("word") or form.get("command", "")
    is_over = game.table.mode is Mode.OVER
    if is_over and tidy(text) not in commands.AGAIN:
        raise Refused("The game is over. Press Submit, with nothing typed, for a fresh one.")
    if game.room and (is_over or tidy(text) == "rematch"):
        return seating.rematch(game, owner, unguessable(), RNG)
    if is_over:
        return start_again(game, unguessable(), RNG)

    name = actions.acting_seat(game, owner)
    view = view_of(game.table, name)
    if view.mode is Mode.BET:
        return actions.bet(game, owner, commands.read_bet(text, view.seat(name)), RNG)
    return actions.move(game, owner, commands.read_move(text, view.moves), RNG)


def status_of(refusal: Refused) -> int:
    return 403 if isinstance(refusal, NotYours) else 422

"""A game as one browser sees it. This is the last place that holds the whole game."""

import logging
from typing import NamedTuple

from flask import render_template, request

from blackjack.coach.advice import Advice, advise
from blackjack.engine.game import Coaching, Game
from blackjack.engine.position import Decision
from blackjack.engine.seating import host_of
from blackjack.engine.table import Kind, Mode
from blackjack.engine.view import View, position_of, view_of
from blackjack.web.motion import Motion, motion_of
from blackjack.web.room_view import RoomView
from blackjack.web.words import narration, prompts
from blackjack.web.words.banner import banner_for

log = logging.getLogger(__name__)


class Line(NamedTuple):
    text: str
    beat: int | None = None


def render_table(
    game: Game, owner: str, error: str | None = None, room: RoomView | None = None
) -> str:
    mine, acting = game.seats_of(owner), game.seat_to_act(owner)
    you = mine[0] if len(mine) == 1 else None
    view = view_of(game.table, you)
    seat = acting or next(iter(mine), None)
    coaching = game.players[seat].coaching if seat and view.rules.betting else None
    turn = game.turn_number(owner)
    hinted = request.args.get("hint") == turn
    is_repeat = error or hinted or (room and request.args.get("shown") == str(room.version))
    motion = Motion() if is_repeat else motion_of(view)
    # A result stays in the status until its reader bets again, whatever others do meanwhile.
    reviewing = view.is_settled and not any(view.seat(name).bet for name in mine)
    results = narration.results(view, you) if reviewing else ()
    closing = [*results, _prompt(game, view, you, acting)]
    wants_advice = acting and view.turn and coaching and (hinted or coaching is Coaching.ALWAYS)
    return render_template(
        "table.html",
        view=view,
        you=you,
        seat=seat and view.seat(seat),
        acting=acting,
        turn=turn,
        error=error,
        motion=motion,
        status=_news(game, view, you, motion) + [Line(text, motion.ending) for text in closing],
        welcome=not (view.deals or view.news or game.room or error),
        banner=banner_for(view, mine) if reviewing else None,
        replay=game.replay if view.is_settled else None,
        tied=game.tied and view_of(game.tied.ending()),
        seed=game.table.seed,
        coaching=coaching,
        hinted=hinted,
        advice=_advice(game) if wants_advice else None,
        graded=_last_graded(game, mine) if view.turn or reviewing else None,
        room=room,
    )


def _news(game: Game, view: View, you: str | None, motion: Motion) -> list[Line]:
    lines = []
    if game.tied:
        last_turn = narration.tell(game.tied.moves[-1], view, you)
        lines.append(Line(f"{last_turn} That is a tie, so a new game begins."))
    for event in view.news:
        if text := narration.tell(event, view, you):
            is_dealers = event.kind is Kind.MOVE and event.seat is None
            lines.append(Line(text, 1 if is_dealers and motion.ending else None))
    return lines


def _prompt(game: Game, view: View, you: str | None, acting: str | None) -> str:
    if view.mode is Mode.OVER:
        return prompts.game_over(view, you, host_of(game) if game.room else None)
    if acting:
        return prompts.to_act(view, view.seat(acting), you)
    return prompts.waiting(view, you, game.awaited())


def _advice(game: Game) -> Advice | None:
    try:
        return advise(game.table.rules, position_of(game.table))
    except Exception:
        log.exception("The coach failed, so a hint is missing")
        return None


def _last_graded(game: Game, mine: list[str]) -> Decision | None:
    """The viewer's latest move in this round, if its player wants to hear how good it was."""
    decision = next((d for d in reversed(game.decisions) if d.seat in mine), None)
    if decision and decision.grade and not decision.forced:
        return decision if game.players[decision.seat].coaching is not Coaching.OFF else None
    return None

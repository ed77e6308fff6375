"""A table's forms, as commands. Each form is stamped, so that it works once."""

from dataclasses import replace

from blackjack.engine.game.commands import (
    AddComputer,
    AnswerClaim,
    Aside,
    Bet,
    BuyIn,
    ClaimSeat,
    Finish,
    FromPerson,
    HideCount,
    Join,
    Leave,
    MakeHost,
    Pause,
    Play,
    React,
    Rematch,
    Remove,
    RetireShoe,
    SetCoaching,
    SetPhrase,
    Start,
)
from blackjack.engine.game.view import GameView
from blackjack.engine.refusals import Cause, NotYours, Refused
from blackjack.engine.table.state import Level, Mode
from blackjack.engine.table.view import SeatView
from blackjack.storage.versioned import Stale
from blackjack.web.inputs import box, fields
from blackjack.web.inputs.fields import Form
from blackjack.web.inputs.misreadings import Misreading
from blackjack.web.inputs.names import read_name, unreserved
from blackjack.web.inputs.text import whole_number

SETTINGS = {"coach", "show_count", "phrase", "retire"}


class HelpWanted(Exception):
    """The form asks what can be done, and makes no move."""


def read_command(form: Form, view: GameView) -> FromPerson:
    return replace(_command(form, view), heard=read_event_number(form))


def read_event_number(form: Form) -> int | None:
    """The last event that the page behind a form or a poll had told."""
    try:
        return whole_number(form.get("heard", ""))
    except Refused:
        return None


def goes_on(form: Form, view: GameView) -> bool:
    """Whether the form, made for the table as it stands, asks for the next bet or move."""
    is_aside = SETTINGS & set(form) or box.asks_for_help(_text(form))
    return form.get("turn") == view.stamps.turn and not is_aside


def check_flat_bet(form: Form, view: GameView, flat_bet: int | None) -> None:
    """Refuse another bet, which would otherwise seem to have been taken."""
    if (
        flat_bet
        and box.read_bet(_text(form), replace(view.mine[0], repeat_bet=flat_bet)) != flat_bet
    ):
        raise Refused(Misreading.FLAT_BET, bet=flat_bet)


def _text(form: Form) -> str:
    return form.get("action") or form.get("word") or form.get("command", "")


def _command(form: Form, view: GameView) -> FromPerson:
    if view.room and {"name", "claim", "leave"} & set(form):
        _check_stamps(form, view, "sitting")
        return _about_a_seat(form, view.person)
    if view.room or SETTINGS & set(form):
        seat = _own_seat(form, view)
        if aside := _aside(form, view.person, seat.id):
            _check_stamps(form, view, "sitting", "settings")
            return aside
    if box.asks_for_help(_text(form)):
        raise HelpWanted
    if form.get("turn") != view.stamps.turn:
        raise Stale
    _check_stamps(form, view, "sitting")
    # The page's script names the shoe that it saw, so that no bet is dealt from another.
    if "shoe" in form and view.table.promise and form["shoe"] != view.table.promise.stamp:
        raise Stale
    return Rematch(view.person) if "wipe" in form else _from_box(_text(form), view)


def _about_a_seat(form: Form, person: str) -> Join | ClaimSeat | Leave:
    if "claim" in form:
        return ClaimSeat(person, read_name(form["claim"]))
    return Join(person, unreserved(read_name(form["name"]))) if "name" in form else Leave(person)


def _aside(form: Form, person: str, seat: int) -> Aside | None:
    if "coach" in form:
        return SetCoaching(person, seat, fields.coaching(form))
    if "show_count" in form:
        return HideCount(person, not fields.is_yes(form, "show_count"))
    if "phrase" in form:
        return SetPhrase(person, fields.phrase(form))
    if "retire" in form:
        return RetireShoe(person)
    if "react" in form:
        return React(person, form["react"])
    if "remove" in form:
        return Remove(person, whole_number(form["remove"]) or 0)
    if "finish" in form:
        return Finish(person)
    if "host" in form:
        return MakeHost(person, whole_number(form["host"]) or 0)
    if "computer" in form:
        return AddComputer(person, Level(fields.choice(form, "computer", list(Level), Level.FAIR)))
    if "grant" in form or "refuse" in form:
        number = whole_number(form.get("grant") or form.get("refuse", ""))
        return AnswerClaim(person, number or 0, is_granted="grant" in form)
    spoken: dict[str, Aside] = {
        "start": Start(person),
        "pause": Pause(person, True),
        "resume": Pause(person, False),
        "buy in": BuyIn(person),
    }
    return spoken.get(box.meaning(_text(form)))


def _from_box(text: str, view: GameView) -> Bet | Play | Rematch:
    is_over = view.table.mode is Mode.OVER
    if box.meaning(text) == "rematch" and (is_over or view.room):
        if view.terms.rounds and not is_over and view.room and view.room.can_rematch:
            raise Refused(Misreading.WOULD_WIPE)
        return Rematch(view.person)
    if view.ending:  # a Submit from habit mustn't wipe a podium
        raise Refused(Misreading.MATCH_OVER)
    if is_over and box.asks_to_go_again(text):
        return Rematch(view.person)
    if is_over:
        raise Refused(Misreading.GAME_OVER)
    if not view.acting:
        raise view.why_not or NotYours(Cause.WATCHING)
    if view.table.mode is Mode.BET:
        return Bet(view.person, box.read_bet(text, view.acting))
    return Play(view.person, box.read_move(text, view.table.moves))


def _own_seat(form: Form, view: GameView) -> SeatView:
    if not view.mine:
        raise NotYours(Cause.WATCHING)
    name = form.get("seat") or view.mine[0].name
    for seat in view.mine:
        if seat.name == name:
            return seat
    raise NotYours(Cause.OTHERS_SEAT)


def _check_stamps(form: Form, view: GameView, *names: str) -> None:
    """A script may leave these out, and then gets no protection from posting twice."""
    if any(name in form and form[name] != getattr(view.stamps, name) for name in names):
        raise Stale

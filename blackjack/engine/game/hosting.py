"""What only the host can do. At one device, that is whoever holds it."""

from blackjack.engine.game import seating
from blackjack.engine.game.setup import start_again
from blackjack.engine.game.state import Game, Sender
from blackjack.engine.refusals import Cause, NotYours, Refused
from blackjack.engine.table.state import EventType, Level, Mode


def can_go_on(game: Game, person: str) -> bool:
    """Start, resume or begin again: anyone seated may, once the host has kept them waiting."""
    seats = game.seats_of(person)
    is_stalled = game.room and game.room.is_stalled and game.waits_for_host
    return game.host in seats or bool(seats and is_stalled)


def close_lobby(game: Game, sender: Sender) -> Game:
    _check_can_go_on(game, sender.person)
    if not (game.room and game.room.in_lobby):
        return game
    return game.with_room(in_lobby=False).with_event(EventType.START)


def pause(game: Game, sender: Sender, is_paused: bool) -> Game:
    seat = _check_host(game, sender.person) if is_paused else _check_can_go_on(game, sender.person)
    if not game.room or game.room.is_paused == is_paused:
        return game
    happened = EventType.PAUSE if is_paused else EventType.RESUME
    return game.with_room(is_paused=is_paused).with_event(happened, seat)


def end_abandoned_pause(game: Game) -> Game:
    """A pause outlasts its players, unless it would keep whoever comes next from a seat."""
    if not (game.room and game.room.is_paused and game.is_deserted):
        return game
    is_seat_held = any(player.leaving for player in game.players.values())
    is_full = len(game.players) >= game.room.seats
    return game.with_room(is_paused=False) if is_seat_held or is_full else game


def allow_talk(game: Game, sender: Sender, is_allowed: bool) -> Game:
    seat = _check_host(game, sender.person)
    if not game.room or game.room.allows_talk == is_allowed:
        return game
    happened = EventType.TALK_ON if is_allowed else EventType.TALK_OFF
    return game.with_room(allows_talk=is_allowed).with_event(happened, seat)


def remove(game: Game, sender: Sender, seat: int) -> Game:
    host = _check_host(game, sender.person)
    if not game.room or seat == host or seat not in game.players or game.players[seat].leaving:
        raise Refused(Cause.NO_SUCH_PLAYER)
    if seat not in game.people and not game.is_between_matches:
        raise Refused(Cause.NO_COMPUTER_NOW)
    return seating.give_up(game, seat, EventType.REMOVED)


def can_add_computer(game: Game) -> bool:
    return bool(game.room and len(game.players) < game.room.seats) and game.is_between_matches


def add_computer(game: Game, sender: Sender, level: Level) -> Game:
    _check_host(game, sender.person)
    if not (game.room and can_add_computer(game)):
        raise Refused(Cause.NO_COMPUTER_NOW)
    return seating.seat_computer(game, level).with_event(EventType.JOIN, game.room.last_seat + 1)


def make_host(game: Game, sender: Sender, seat: int) -> Game:
    _check_host(game, sender.person)
    if not game.room or seat not in game.people or game.players[seat].leaving:
        raise Refused(Cause.NO_SUCH_PLAYER)
    return game.with_room(chosen_host=seat)


def rematch_is_due(game: Game) -> bool:
    if not game.room or game.table.mode is Mode.OVER:
        return game.table.mode is Mode.OVER
    is_stuck = any(seat.is_out and not seat.level for seat in game.table.seats)
    return not game.table.turns and (is_stuck or bool(game.terms.rounds and game.table.deals))


def rematch(game: Game, sender: Sender) -> Game:
    _check_can_go_on(game, sender.person)
    if not rematch_is_due(game):
        raise Refused(Cause.REMATCH_NOT_DUE)
    return start_again(game, sender.rng)


def announce_new_host(before: Game, game: Game) -> Game:
    is_new = game.host is not None and game.host != before.host
    return game.with_event(EventType.HOST, game.host) if is_new else game


def _check_can_go_on(game: Game, person: str) -> int:
    return game.own_seat(person) if can_go_on(game, person) else _check_host(game, person)


def _check_host(game: Game, person: str) -> int:
    game.own_seat(person)
    assert game.host
    if game.host not in game.seats_of(person):
        raise NotYours(Cause.NOT_HOST, name=game.table.seat(game.host).name)
    return game.host

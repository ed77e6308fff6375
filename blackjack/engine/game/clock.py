"""A shared table's clock, and who still has it open. Nothing runs in the background."""

from collections.abc import Mapping

from blackjack.engine.game import turns
from blackjack.engine.game.state import Game, Presence, Sender
from blackjack.engine.table.state import EventType, Mode

PATIENCE = 120  # seconds that a table waits for a host whose page is open
CLOCKS_UNTIL_GONE = 3


def has_run_out(game: Game, now: float) -> bool:
    return bool(game.room and game.room.deadline and game.room.deadline <= now)


def tick(
    game: Game, sender: Sender, seen: Mapping[str, float] | None = None, up_since: float = 0
) -> Game:
    """Look at the clock, and act for anyone whose time has run out.

    `seen` is when each person last had the table open, and `up_since` when the service last
    started or got its database back.
    """
    room, now = game.room, sender.now
    if not room:
        return game
    if room.deadline and room.deadline <= now:
        if up_since > room.deadline - room.timer:
            game = game.with_room(deadline=now + room.timer).with_event(EventType.FRESH_CLOCK)
        else:
            game = turns.time_out(game, sender.rng)
    if room.stalls_at and room.stalls_at <= now and not room.is_stalled:
        game = game.with_room(is_stalled=True)
    return game if seen is None else update_presence(game, seen, up_since, now)


def reset_deadline(before: Game, game: Game, now: float) -> Game:
    """The clock starts at the first bet, and afresh for each decision and after a pause."""
    if not game.room:
        return game
    if game.is_held or not (game.table.turn or any(seat.bet for seat in game.table.seats)):
        return game.with_room(deadline=None)
    if game.room.deadline is None or game.stage != before.stage:
        return game.with_room(deadline=now + game.room.timer)
    return game


def reset_patience(before: Game, game: Game, now: float) -> Game:
    """Time the wait for the host in a lobby, a pause or a finished game. A newcomer resets it."""
    if not (game.room and before.room):
        return game
    if not (game.is_held or game.table.mode is Mode.OVER):
        return game.with_room(stalls_at=None, is_stalled=False)
    if game.room.stalls_at is None or game.room.last_seat != before.room.last_seat:
        return game.with_room(stalls_at=now + PATIENCE, is_stalled=False)
    return game


def mark_active(game: Game, person: str) -> Game:
    for seat in game.seats_of(person):
        game = game.with_player(seat, clocks_missed=0)
    return game


def update_presence(game: Game, seen: Mapping[str, float], up_since: float, now: float) -> Game:
    """Mark each player as here, away or gone. Time when the service was down doesn't count."""
    assert game.room
    for seat, player in game.people.items():
        last_seen = seen.get(player.person, now)
        if player.presence is Presence.HERE:
            last_seen = max(last_seen, up_since)
        presence = _presence((now - last_seen) / game.room.timer)
        if presence is player.presence or player.leaving:
            continue
        game = game.with_player(seat, presence=presence)
        if presence is Presence.HERE:
            game = game.with_player(seat, clocks_missed=0).with_event(EventType.BACK, seat)
        elif player.presence is Presence.HERE:
            game = game.with_event(EventType.AWAY, seat)
    return game.with_room(is_paused=False) if _is_stuck(game) else game


def _is_stuck(game: Game) -> bool:
    """Paused in mid-round by players who have all gone, with no seat for anyone to resume from."""
    assert game.room
    all_gone = all(p.leaving or p.presence is Presence.GONE for p in game.people.values())
    return game.room.is_paused and all_gone and len(game.players) >= game.room.seats


def _presence(clocks_unseen: float) -> Presence:
    if clocks_unseen >= CLOCKS_UNTIL_GONE:
        return Presence.GONE
    return Presence.AWAY if clocks_unseen >= 1 else Presence.HERE

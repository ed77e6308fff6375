"""A shared table's clock, and who still has it open. Nothing runs in the background."""

from collections.abc import Mapping

from blackjack.engine.game import match, turns
from blackjack.engine.game.state import Game, Presence, Sender
from blackjack.engine.table.state import EventType

PATIENCE = 120  # seconds that a table waits, with no clock, for someone whose page is open
CLOCKS_UNTIL_GONE = 3
GRACE = 1 / 3  # of a clock that is shared: the least that anyone has to answer a new card
SKEW = 2  # seconds by which two servers' clocks may differ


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
    # A time that is further ahead than it could be means that the server's clock was set back.
    if up_since > now + SKEW:
        up_since = 0
    if room.deadline and room.deadline > now + room.timer + SKEW:
        game = game.with_room(deadline=now + room.timer)
    if room.stalls_at and room.stalls_at > now + PATIENCE + SKEW:
        game = game.with_room(stalls_at=now + PATIENCE)

    if room.deadline and room.deadline <= now:
        if up_since > room.deadline - room.timer:
            game = game.with_room(deadline=now + room.timer).with_event(EventType.FRESH_CLOCK)
        else:
            game = turns.time_out(game, sender.rng)
    if room.stalls_at and room.stalls_at <= now and not room.is_stalled:
        game = game.with_room(is_stalled=True)
    return game if seen is None else update_presence(game, seen, up_since, now)


def reset_deadline(before: Game, game: Game, now: float) -> Game:
    """The clock starts at the first bet, and afresh for each decision and after a pause.

    Seats that play at once share one clock for insurance, and one for their hands.
    """
    table, room = game.table, game.room
    if not room:
        return game
    if game.is_held or not (table.turns or any(seat.bet for seat in table.seats)):
        return game.with_room(deadline=None)
    if room.deadline and game.stage == before.stage:
        return game
    if not (room.deadline and table.at_once and table.mode is before.table.mode):
        return game.with_room(deadline=now + room.timer)
    if any(turn.seat == table.actions[-1].seat for turn in table.turns):
        return game.with_room(deadline=max(room.deadline, now + GRACE * room.timer))
    return game


def reset_patience(before: Game, game: Game, now: float) -> Game:
    """Time a wait that has no clock: for the host, or for a bet. A newcomer starts it afresh."""
    if not (game.room and before.room):
        return game
    if not (wait := _wait(game)):
        return game.with_room(stalls_at=None, is_stalled=False)
    is_new = wait != _wait(before) or game.stage != before.stage
    if is_new or game.room.stalls_at is None or game.room.last_seat != before.room.last_seat:
        return game.with_room(stalls_at=now + PATIENCE, is_stalled=False)
    return game


def _wait(game: Game) -> str | None:
    if game.waits_for_host:
        return "for the host"
    return "for a bet" if match.leaves_someone_waiting(game) else None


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
    return game


def _presence(clocks_unseen: float) -> Presence:
    if clocks_unseen >= CLOCKS_UNTIL_GONE:
        return Presence.GONE
    return Presence.AWAY if clocks_unseen >= 1 else Presence.HERE

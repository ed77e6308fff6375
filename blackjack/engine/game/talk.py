"""Table talk. A line is an event, and lasts only as long as the log keeps it."""

from blackjack.engine.game.state import Game, Sender
from blackjack.engine.refusals import N_, Cause, Refused
from blackjack.engine.table.state import Event, EventType

LONGEST_LINE = 80
# Only the emoji is stored, so that each reader gets the words in their own language.
READY_LINES = {
    "👏": N_("Nice hand!"),
    "🍀": N_("Good luck!"),
    "😮": N_("No way!"),
    "😭": N_("Ouch!"),
    "😂": N_("Ha ha!"),
}
SECONDS_A_LINE = 4
ALLOWANCE = 3 * SECONDS_A_LINE  # which can be used up at once


def say(game: Game, sender: Sender, text: str) -> Game:
    return _speak(game, sender, EventType.SAID, text)


def react(game: Game, sender: Sender, emoji: str) -> Game:
    return _speak(game, sender, EventType.REACTION, emoji) if emoji in READY_LINES else game


def mute(game: Game, sender: Sender, is_muted: bool) -> Game:
    return game.with_player(game.own_seat(sender.person), mutes_talk=is_muted)


def is_talk(event: Event) -> bool:
    return event.type in (EventType.SAID, EventType.REACTION)


def hears_talk(game: Game, person: str) -> bool:
    is_muted = any(game.players[seat].mutes_talk for seat in game.seats_of(person))
    return bool(game.room and game.room.allows_talk) and not is_muted


def _speak(game: Game, sender: Sender, kind: EventType, text: str) -> Game:
    seat = game.own_seat(sender.person)
    if not (game.room and game.room.allows_talk):
        raise Refused(Cause.TALK_IS_OFF)
    ahead = game.players[seat].talked_until - sender.now
    if not 0 < ahead < 2 * ALLOWANCE:  # any further, and the server's clock has been set back
        ahead = 0
    if ahead + SECONDS_A_LINE > ALLOWANCE:
        raise Refused(Cause.TALKING_TOO_FAST)
    game = game.with_player(seat, talked_until=sender.now + ahead + SECONDS_A_LINE)
    return game.with_event(kind, seat, text=text)

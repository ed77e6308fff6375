"""Who has been told which events, and so how much of the log is still needed."""

from msgspec import Struct
from msgspec.structs import replace

from blackjack.engine.cards import Card
from blackjack.engine.game import talk
from blackjack.engine.game.state import Game, Sender
from blackjack.engine.table.state import Event, EventType, Table

LONGEST_LOG = 60  # two rounds at a full table
RECENT = 3  # events that a new onlooker is told, and that linger on a page once told


class News(Struct, frozen=True):
    unheard: tuple[Event, ...]
    lingering: tuple[Event, ...]  # the few just before those, so that words don't flash by

    @property
    def events(self) -> tuple[Event, ...]:
        return (*self.lingering, *self.unheard)


def news_for(game: Game, person: str, page_heard: int | None) -> News:
    """Reading stores nothing. So the game knows what a player had heard when they last acted,
    and only their page knows what it has told them since."""
    table = game.table
    recent = table.last_event - RECENT
    onlooker = recent if page_heard is None else 0
    acted = max((game.players[seat].heard for seat in game.seats_of(person)), default=onlooker)
    heard = max(acted, page_heard or 0)
    told_long_ago = min(heard, max(acted, recent))
    log = [event for event in table.log if event.number > told_long_ago]
    if game.hides_bets:
        log = [event for event in log if event.type is not EventType.BET]
    if not talk.hears_talk(game, person):
        log = [event for event in log if not talk.is_talk(event)]
    return News(
        tuple(event for event in log if event.number > heard),
        tuple(event for event in log if event.number <= heard),
    )


def cards_missed(table: Table, seat: int, heard: int | None) -> list[Card]:
    """Those that friends drew while this seat's move was on its way."""
    if not table.at_once or heard is None:
        return []
    missed: list[Card] = []
    for event in reversed(table.log):
        if event.number <= heard or event.type is EventType.DEAL:
            break
        if event.seat != seat:
            missed += event.drawn
    return missed


def mark_heard(game: Game, sender: Sender, latest: int) -> Game:
    heard = latest if sender.heard is None else min(sender.heard, latest)
    for seat in game.seats_of(sender.person):
        game = game.with_player(seat, heard=max(heard, game.players[seat].heard))
    return game


def trim_log(game: Game) -> Game:
    """A shared table can't know what its onlookers have heard, so it keeps all that it may."""
    table = game.table
    heard = 0 if game.room else min(table.last_event - 1, *(p.heard for p in game.people.values()))
    log = [event for event in table.log if event.number > heard]
    return replace(game, table=replace(table, log=tuple(log[-LONGEST_LOG:])))

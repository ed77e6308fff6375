"""What a shared table's page shows beside the cards."""

import math
import time
from dataclasses import dataclass

from flask import request

from blackjack.engine import seating
from blackjack.engine.game import Game
from blackjack.web.addresses import is_local, public_url

# How often a page without JavaScript reloads. One that has something to type into is slower.
REFRESH_WAITING = 3
REFRESH_TYPING = 30


@dataclass(frozen=True)
class RoomView:
    version: int
    invitation: str
    is_local: bool
    host: str | None
    absent: dict[str, str]  # "away" or "left", by name
    can_join: bool
    can_rematch: bool
    timer: int
    seconds_left: int | None
    refresh: int


def room_view(game: Game, owner: str, version: int) -> RoomView:
    assert game.room
    invitation = public_url(request.path)
    host, mine = seating.host_of(game), game.seats_of(owner)
    can_join = not mine and seating.has_free_seat(game)
    deadline = game.room.deadline
    seconds_left = max(math.ceil(deadline - time.time()), 0) if deadline else None
    if game.seat_to_act(owner):
        refresh = seconds_left + 1 if seconds_left else min(game.room.timer, REFRESH_TYPING)
    else:
        refresh = REFRESH_TYPING if can_join else REFRESH_WAITING
    return RoomView(
        version=version,
        invitation=invitation,
        is_local=is_local(invitation),
        host=host,
        absent={
            name: "left" if player.leaving else "away"
            for name, player in game.players.items()
            if player.leaving or player.is_away
        },
        can_join=can_join,
        can_rematch=host in mine and seating.rematch_is_due(game),
        timer=game.room.timer,
        seconds_left=seconds_left,
        refresh=refresh,
    )

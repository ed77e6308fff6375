"""Sitting down at a shared table, leaving it, and who its host is."""

import unicodedata
from dataclasses import replace
from decimal import Decimal
from random import Random

from blackjack.engine.actions import carry_on
from blackjack.engine.deck import Deck
from blackjack.engine.game import Game, NotYours, Player
from blackjack.engine.rules import MAX_SEATS, Refused
from blackjack.engine.setup import start_again
from blackjack.engine.table import Event, Kind, Seat

REMEMBERED_DEPARTURES = 20


def same_name(one: str, other: str) -> bool:
    first, second = (unicodedata.normalize("NFKC", name).casefold() for name in (one, other))
    return first == second


def has_free_seat(game: Game) -> bool:
    return len(game.players) < MAX_SEATS or any(p.is_away for p in game.players.values())


def join(game: Game, owner: str, name: str) -> Game:
    """Seat a newcomer, in the place of the longest absent player if the table is full."""
    assert game.room
    if game.seats_of(owner):
        return game
    if any(player.owner == owner for player in game.players.values()):
        raise Refused("Your last hand is still on the table. Sit down again when the round ends.")
    if not has_free_seat(game):
        raise Refused("All five seats are taken. You can watch until one frees up.")
    if any(same_name(name, other) for other in game.players):
        raise Refused(f"Someone here is already called {name}. Choose another name.")
    points = game.room.departed.get(owner, Decimal(game.starting_points))
    game = game.with_player(name, Player(owner, game.room.coaching))
    if len(game.players) > MAX_SEATS:
        game = _unseat(game, max(game.players, key=lambda n: game.players[n].rounds_missed))
    seats = (*game.table.seats, Seat(name, points))
    return replace(game, table=replace(game.table, seats=seats, news=(Event(Kind.JOIN, name),)))


def leave(game: Game, owner: str, rng: Random) -> Game:
    """Give up a seat. A hand in play stands, and the seat is freed when the round ends."""
    if not (names := game.seats_of(owner)):
        return game
    name = names[0]
    game = replace(game, table=replace(game.table, news=(Event(Kind.LEAVE, name),)))
    game = game.with_player(name, replace(game.players[name], leaving=True))
    return carry_on(free_seats(game), rng)


def free_seats(game: Game) -> Game:
    """Remove those who have left and have nothing more to be paid."""
    for name, player in game.players.items():
        if player.leaving and not game.table.seat(name).is_playing:
            game = _unseat(game, name)
    return game


def _unseat(game: Game, name: str) -> Game:
    """Their points are remembered, so that leaving and returning is no way to top up."""
    assert game.room
    seat, owner = game.table.seat(name), game.players[name].owner
    others = [item for item in game.room.departed.items() if item[0] != owner]
    departed = dict([*others, (owner, seat.worth)][-REMEMBERED_DEPARTURES:])
    held = [card for hand in seat.hands for card in hand.cards]
    table = replace(
        game.table,
        seats=tuple(other for other in game.table.seats if other.name != name),
        discards=Deck((*game.table.discards, *held)),
    )
    players = {other: player for other, player in game.players.items() if other != name}
    return replace(game, table=table, players=players, room=replace(game.room, departed=departed))


def host_of(game: Game) -> str | None:
    """The longest-seated player who is still here."""
    seated = [name for name, player in game.players.items() if not player.leaving]
    return min(seated, key=lambda name: game.players[name].is_away, default=None)


def rematch_is_due(game: Game) -> bool:
    return not game.table.turn and any(seat.is_out for seat in game.table.seats)


def rematch(game: Game, owner: str, game_id: str, rng: Random) -> Game:
    host = host_of(game)
    if host not in game.seats_of(owner):
        raise NotYours(f"Only {host or 'the host'} can start a rematch.")
    if not rematch_is_due(game):
        raise Refused("A rematch can start between rounds, once someone is out.")
    return start_again(game, game_id, rng)

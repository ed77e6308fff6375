"""Sitting down at a shared table under a name of one's own, and leaving it."""

import unicodedata
from collections.abc import Iterable
from decimal import Decimal

from msgspec.structs import replace

from blackjack.engine.cards import Deck
from blackjack.engine.game import match, talk
from blackjack.engine.game.state import Coaching, Departure, Game, Player, Score, Sender
from blackjack.engine.refusals import Cause, Refused
from blackjack.engine.rules import MAX_SEATS
from blackjack.engine.table.state import EventType, Level, Seat

REMEMBERED_DEPARTURES = 50
# Enough for a full table, whatever its people and those who have left are called.
COMPUTER_NAMES = ("Chip", "Pip", "Bit", "Hex", "Volt", "Nano", "Dot", *map(str, range(1, 60)))
# Greek capitals whose small letters look like other Latin ones, and then Greek and Cyrillic.
CAPITALS = str.maketrans("ΝΥΗΜ", "NYHM")
LOOKALIKES = str.maketrans(
    "αβεζικνορτυχγϲϳавекмнорстухіјѕһԁԛԝӏүıɑɡ", "abezikvoptuxycjabekmhopctyxijshdqwlyiag"
)
UNSEEN_MARKS = ("VARIATION SELECTOR", "COMBINING GRAPHEME JOINER", "KHMER VOWEL INHERENT")


def has_free_seat(game: Game, person: str) -> bool:
    return len(game.players) < _most_seats(game, person) or bool(_replaceable(game))


def check_unseated(game: Game, person: str) -> None:
    """Refuse someone who was removed, or who has left with a hand still in play."""
    if any(player.person == person for player in game.players.values()):
        raise Refused(Cause.STILL_PLAYING)
    if is_barred(game, person):
        raise Refused(Cause.REMOVED)


def is_barred(game: Game, person: str) -> bool:
    """A removal lasts until the next game, or until nobody is left who could start one."""
    return was_removed(game, person) and not game.is_deserted


def was_removed(game: Game, person: str) -> bool:
    departure = game.room.departed.get(person) if game.room else None
    return bool(departure and departure.was_removed)


def join(game: Game, sender: Sender, name: str) -> Game:
    """Seat a newcomer, in the place of someone long absent if the table is full."""
    person = sender.person
    if game.seats_of(person):
        return game
    check_unseated(game, person)
    others = [gone for who, gone in match.leavers(game).items() if who != person]
    if any(same_name(name, taken) for taken in _names(game, others)):
        raise Refused(Cause.NAME_TAKEN, name=name)
    if not game.room or not has_free_seat(game, person):
        raise Refused(Cause.TABLE_FULL)
    room, departure = game.room, game.room.departed.get(person)
    kept = departure.points if departure else None
    points = Decimal(game.terms.points) if kept is None else kept
    seat = Seat(room.last_seat + 1, name, points, missed=len(game.table.discards))
    is_late = kept is None and bool(game.terms.rounds and game.table.deals)
    score = departure.score if departure else Score()
    player = Player(
        person, room.coaching, heard=game.table.last_event, is_late=is_late, score=score
    )
    if departure:  # or leaving and coming back would be a way to flood the talk
        player = replace(player, talked_until=sender.now + talk.ALLOWANCE - talk.SECONDS_A_LINE)
    if len(game.players) >= _most_seats(game, person):
        game = give_up(game, _replaceable(game)[0], EventType.REPLACED)
    table = replace(game.table, seats=(*game.table.seats, seat))
    game = replace(game, table=table, players=game.players | {seat.id: player})
    if departure and kept is not None:
        game = _with_placing_moved(game, departure.seat, seat.id)
    assert game.room
    departed = {who: gone for who, gone in game.room.departed.items() if who != person}
    game = game.with_room(last_seat=seat.id, departed=departed).with_event(EventType.JOIN, seat.id)
    return match.level_latecomers(game)


def seat_computer(game: Game, level: Level) -> Game:
    """After any other computers, and before the people."""
    number = game.room.last_seat + 1 if game.room else len(game.players) + 1
    taken = _names(game, match.leavers(game).values())
    name = next(n for n in COMPUTER_NAMES if not any(same_name(n, other) for other in taken))
    seats = [*game.table.seats, Seat(number, name, Decimal(game.terms.points), level=level)]
    seats.sort(key=lambda seat: not seat.level)
    players = game.players | {number: Player(f"computer {number}", Coaching.OFF)}
    table = replace(game.table, seats=tuple(seats))
    game = replace(game, table=table, players={seat.id: players[seat.id] for seat in seats})
    return game.with_room(last_seat=number)


def leave(game: Game, sender: Sender) -> Game:
    """Someone with no seat withdraws their claim to one."""
    person = sender.person
    if game.room and any(claim.person == person for claim in game.room.claims):
        game = game.with_room(claims=tuple(c for c in game.room.claims if c.person != person))
    seats = game.seats_of(person)
    return give_up(game, seats[0], EventType.LEAVE) if game.room and seats else game


def give_up(game: Game, seat: int, how: EventType) -> Game:
    """A hand in play is finished for them, and its seat is freed when the round ends."""
    game = _keep_points(game, seat, was_removed=how is EventType.REMOVED)
    return free_seats(game.with_event(how, seat).with_player(seat, leaving=True))


def free_seats(game: Game) -> Game:
    """Remove those who have left and have nothing more to be paid."""
    for seat, player in game.players.items():
        if player.leaving and not game.table.seat(seat).is_playing:
            game = _unseat(_keep_points(game, seat, was_removed(game, player.person)), seat)
    if any(game.table.seat(seat).bet for seat in game.people):
        return game
    # Computers never play a round alone, so they take their bets back.
    seats = (replace(s, points=s.worth, bet=0) if s.bet else s for s in game.table.seats)
    return replace(game, table=replace(game.table, seats=tuple(seats)))


def latest_seat(game: Game, person: str) -> int | None:
    """The seat that they have or, failing that, the one that they had last."""
    departure = game.room and game.room.departed.get(person)
    held = (seat for seat, player in game.players.items() if player.person == person)
    return next(held, departure.seat if departure else None)


def remember(game: Game, person: str, departure: Departure) -> Game:
    """Keep it for when they come back. Any other seat that they played can still be claimed."""
    assert game.room
    departed = {who: gone for who, gone in game.room.departed.items() if who != person}
    earlier = match.leavers(game).get(person)
    if earlier and earlier.seat != departure.seat:
        departed[f"seat {earlier.seat}"] = earlier
    return _forget_the_oldest(game.with_room(departed=departed | {person: departure}))


def _forget_the_oldest(game: Game) -> Game:
    """Passers-by never crowd out those who played, and a match forgets none of its players."""
    assert game.room
    departed, played = game.room.departed, match.leavers(game)
    passers_by = [who for who in departed if who not in played]
    forgotten = passers_by[:-REMEMBERED_DEPARTURES]
    if not game.terms.rounds:
        forgotten += list(played)[:-REMEMBERED_DEPARTURES]
    kept = {who: gone for who, gone in departed.items() if who not in forgotten}
    return game.with_room(departed=kept)


def _names(game: Game, absent: Iterable[Departure]) -> list[str]:
    return [*(seat.name for seat in game.table.seats), *(gone.name for gone in absent)]


def _most_seats(game: Game, person: str) -> int:
    """Someone who is coming back to a match gets a seat if there is room for one at all."""
    if person in match.absent(game):
        return MAX_SEATS
    return game.room.seats if game.room else 0


def _replaceable(game: Game) -> list[int]:
    """The long absent and then, between matches, the computers."""
    seats = [seat for seat in game.table.seats if not seat.is_playing]
    computers = [seat.id for seat in seats if seat.level and game.is_between_matches]
    return [seat.id for seat in seats if game.players[seat.id].can_be_replaced] + computers[::-1]


def _with_placing_moved(game: Game, old_seat: int, seat: int) -> Game:
    placings = (replace(p, seat=seat) if p.seat == old_seat else p for p in game.placings)
    return replace(game, placings=tuple(placings))


def _keep_points(game: Game, seat: int, was_removed: bool) -> Game:
    """Remember a leaver's points, so that leaving and returning is no way to top up."""
    if seat not in game.people:
        return game
    player, score = game.players[seat], match.score_of(game, seat)
    points = None if player.is_late else game.table.seat(seat).worth
    return remember(
        game, player.person, Departure(seat, points, score, was_removed, game.name_at(seat))
    )


def _unseat(game: Game, seat_id: int) -> Game:
    seat = game.table.seat(seat_id)
    table = replace(
        game.table,
        seats=tuple(other for other in game.table.seats if other is not seat),
        discards=Deck((*game.table.discards, *seat.cards)),
    )
    players = {other: player for other, player in game.players.items() if other != seat_id}
    return replace(game, table=table, players=players)


def folded(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name).translate(CAPITALS).casefold()
    seen = "".join(letter for letter in letters.translate(LOOKALIKES) if not _is_unseen(letter))
    return " ".join(unicodedata.normalize("NFKC", seen).split())


def same_name(one: str, other: str) -> bool:
    return folded(one) == folded(other)


def _is_unseen(character: str) -> bool:
    name = unicodedata.name(character, "")
    return unicodedata.category(character) == "Cf" or any(mark in name for mark in UNSEEN_MARKS)

"""Moving a seat to another browser: on request, or because two people have become one."""

from contextlib import suppress

from msgspec.structs import replace

from blackjack.engine.game import match, seating
from blackjack.engine.game.seating import same_name
from blackjack.engine.game.state import Claim, Departure, Game, Presence, Score, Sender
from blackjack.engine.refusals import Cause, NotYours, Refused
from blackjack.engine.table.state import EventType


def claimable(game: Game) -> dict[int, str]:
    """Each person's seat and name, with those who have played and no longer have a seat."""
    seats = [seat for seat, player in game.people.items() if not player.leaving]
    seats += [gone.seat for gone in match.leavers(game).values() if not gone.was_removed]
    return {seat: game.name_at(seat) for seat in seats}


def open_claims(game: Game) -> list[Claim]:
    seated = {player.person for player in game.players.values()}
    held = claimable(game)
    claims = game.room.claims if game.room else ()
    return [claim for claim in claims if claim.seat in held and claim.person not in seated]


def can_answer(game: Game, person: str, claim: Claim) -> bool:
    return any(seat in (claim.seat, game.host) for seat in game.seats_of(person))


def claim(game: Game, sender: Sender, name: str) -> Game:
    """Ask for a seat. This replaces the person's earlier claim, and any other to that seat."""
    person, claims = sender.person, open_claims(game)
    if game.seats_of(person):
        return game
    seating.check_unseated(game, person)
    seat = next((at for at, theirs in claimable(game).items() if same_name(theirs, name)), None)
    if not (game.room and seat):
        raise Refused(Cause.NO_SUCH_PLAYER)
    is_repeat = any(asked.person == person and asked.seat == seat for asked in claims)
    if is_repeat or _was_refused_since(game, seat, sender.heard):
        return game
    game = game.with_event(EventType.CLAIM, seat)
    others = [asked for asked in claims if asked.person != person and asked.seat != seat]
    return game.with_room(claims=(*others, Claim(game.table.last_event, person, seat)))


def _was_refused_since(game: Game, seat: int, heard: int | None) -> bool:
    refusals = [event for event in game.table.log if event.type is EventType.CLAIM_REFUSED]
    return heard is not None and any(no.seat == seat and no.number > heard for no in refusals)


def answer(game: Game, sender: Sender, number: int, is_granted: bool) -> Game:
    asked = next((claim for claim in open_claims(game) if claim.number == number), None)
    if not asked:
        raise Refused(Cause.NO_SUCH_PLAYER)
    if not can_answer(game, sender.person, asked):
        raise NotYours(Cause.OTHERS_SEAT)
    if is_granted:
        return _grant(game, sender, asked)
    return _closed(game, asked).with_event(EventType.CLAIM_REFUSED, asked.seat)


def has_one_player(game: Game) -> bool:
    """Whether only one person has a seat or points here, and so no rival could be asking."""
    return len(claimable(game)) == 1


def grant_if_deserted(game: Game, sender: Sender) -> Game:
    """A lone player has nobody to grant them their seat in another browser."""
    if not (game.room and game.room.claims and game.is_deserted and has_one_player(game)):
        return game
    claims = [claim for claim in open_claims(game) if not seating.was_removed(game, claim.person)]
    return _grant(game, sender, claims[0]) if claims else game


def _grant(game: Game, sender: Sender, asked: Claim) -> Game:
    game, name = _closed(game, asked), game.name_at(asked.seat)
    for holder, gone in match.leavers(game).items():
        if gone.seat == asked.seat:
            game = _pass_departure(game, holder, asked.person)
            with suppress(Refused):  # at a full table, the points wait for a seat
                game = seating.join(game, replace(sender, person=asked.person), name)
            return game
    holder = game.players[asked.seat].person
    game = seating.remember(game, holder, Departure(asked.seat, None, name=name))
    game = game.with_player(
        asked.seat, person=asked.person, presence=Presence.HERE, clocks_missed=0
    )
    return game.with_event(EventType.CLAIM_GRANTED, asked.seat)


def _closed(game: Game, asked: Claim) -> Game:
    return game.with_room(claims=tuple(other for other in open_claims(game) if other != asked))


def hand_over(game: Game, person: str, to: str) -> Game:
    """Nobody holds two seats at a shared table, so if `to` has one, both stay as they are."""
    if any(player.person == to for player in game.players.values()):
        return game
    is_seated = any(player.person == person for player in game.players.values())
    has_a_past = to in match.leavers(game) or seating.was_removed(game, to)
    if is_seated or not has_a_past:
        game = _pass_departure(game, person, to)
    if game.room:
        claims = [replace(c, person=to) if c.person == person else c for c in game.room.claims]
        game = game.with_room(claims=tuple(claims))
    for seat, player in game.players.items():
        if player.person == person:
            game = game.with_player(seat, person=to)
    return game


def _pass_departure(game: Game, person: str, to: str) -> Game:
    if not (game.room and (gone := game.room.departed.get(person))):
        return game
    game = seating.remember(game, person, replace(gone, points=None, score=Score()))
    return seating.remember(game, to, gone)

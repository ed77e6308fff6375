"""What a match promises, over random joins, absences and returns."""

from collections import Counter
from functools import partial
from random import Random

from hypothesis import given, settings, strategies as st
from msgspec.structs import replace

from blackjack.engine.cards import Deck, Hand
from blackjack.engine.game import claims, clock, seating
from blackjack.engine.game.state import NOBODY, Presence
from blackjack.engine.game.view import view_game
from blackjack.engine.table.shoe import hole_cards
from blackjack.table.computers import next_command
from tests.support.games import PEOPLE, betting_setups, seeds, send, shared_setups, steps

matches = st.builds(
    lambda setup, rounds: replace(setup, terms=replace(setup.terms, rounds=rounds)),
    shared_setups,
    st.integers(2, 5),
)


@settings(max_examples=100)
@given(matches, seeds)
def test_all_who_played_and_nobody_else_are_placed_by_their_points(setup, seed):
    played, moved_from = {}, {}
    for before, command, game, finished, _ in steps(setup, seed, count=200):
        played = played if game.id == before.id else {}
        for seat in set(game.players) - set(before.players):  # someone who comes back has a new id
            still_gone = [
                gone.seat for gone in game.room.departed.values() if gone.points is not None
            ]
            had = [gone.seat for gone in before.room.departed.values() if gone.points is not None]
            for old in {*had, *before.people} - {*still_gone, *game.players}:
                if moved_from.get(old, old) in played:
                    moved_from[seat] = moved_from.get(old, old)
        for seat in finished.seats if finished else ():
            played[moved_from.get(seat.id, seat.id)] = seat.points
        if game.placings:
            placed = {moved_from.get(one.seat, one.seat): one for one in game.placings}
            assert {seat: one.points for seat, one in placed.items()} == played, command
            for one in game.placings:
                richer = [other for other in game.placings if other.points > one.points]
                assert one.points < 1 or one.place == len(richer) + 1


@given(matches, seeds)
def test_leaving_for_a_minute_changes_no_place_and_ends_no_match(setup, seed):
    def places(game):
        view = view_game(game, "")
        return Counter((e.name, view.places.get(e.seat), e.points) for e in view.standings.values())

    for _, _, game, _, last in steps(setup, seed, count=100):
        now = last.now
        if game.table.turns or any(seat.bet for seat in game.table.seats) or game.placings:
            continue
        if claims.open_claims(game) and claims.has_one_player(game):  # the asker would get the seat
            continue
        for seat, player in game.people.items():
            if player.score.rounds and not player.leaving:
                away = send(game, seating.leave, player.person, now).game
                back = send(
                    away, partial(seating.join, name=game.name_at(seat)), player.person, now
                ).game
                assert places(away) == places(back) == places(game)
                assert not back.placings


@given(shared_setups, seeds)
def test_someone_who_is_back_is_waited_for(setup, seed):
    for _, _, game, _, last in steps(setup, seed):
        now = last.now
        for seat, player in game.people.items():
            if not player.leaving:
                game = game.with_player(seat, presence=Presence.GONE, clocks_missed=3)
        back = send(game, partial(clock.tick, seen=dict.fromkeys(PEOPLE, now)), NOBODY, now).game
        for seat, player in back.people.items():
            if game.players[seat].presence != player.presence:
                assert player.is_waited_for and not player.can_be_replaced


def with_other_secrets(game, rng):
    """The same to any seat, but for the order of the hidden cards and the size of secret bets."""
    table, down = game.table, hole_cards(game.table)
    hidden = [*list(table.dealer)[:down], *table.shoe]
    rng.shuffle(hidden)
    table = replace(
        table, dealer=Hand([*hidden[:down], *list(table.dealer)[down:]]), shoe=Deck(hidden[down:])
    )
    for seat in table.seats:
        if seat.bet and game.hides_bets:
            bet = rng.randint(1, int(seat.worth))
            table = table.with_seat(replace(seat, bet=bet, last_bet=bet, points=seat.worth - bet))
    return replace(game, table=table)


@settings(max_examples=100)
@given(betting_setups.filter(lambda setup: setup.computers), seeds)
def test_a_computer_chooses_the_same_whatever_is_hidden(setup, seed):
    for step in steps(setup, seed):
        assert repr(next_command(with_other_secrets(step.game, Random(seed)))) == repr(
            next_command(step.game)
        )

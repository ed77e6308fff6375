from collections import Counter
from random import Random

import pytest
from hypothesis import given

from blackjack.engine import actions, seating
from blackjack.engine.aftermath import conclude
from blackjack.engine.cards import ALL_CARDS
from blackjack.engine.game import Game
from blackjack.engine.legal import legal_moves
from blackjack.engine.record import Round
from blackjack.engine.rules import CASINO, Move, Refused, adjusted
from blackjack.engine.setup import Setup, start
from blackjack.engine.shoe import on_felt
from blackjack.engine.table import Kind
from blackjack.engine.view import view_of
from blackjack.store.documents import decode, encode
from tests.support.games import (
    NAMES,
    OWNER,
    any_step,
    betting_rules,
    betting_setups,
    seeds,
    setups,
    steps,
)


def all_cards(table):
    return Counter([*table.shoe, *table.discards, *on_felt(table)])


@given(setups, seeds)
def test_cards_are_conserved(setup, seed):
    for _, game, _ in steps(setup, seed):
        assert all_cards(game.table) == Counter(setup.rules.full_shoe())


@given(betting_setups, seeds)
def test_points_change_only_by_what_a_finished_round_pays(setup, seed):
    for before, game, finished in steps(setup, seed):
        gains = {seat.name: seat.gain for seat in finished.seats} if finished else {}
        for seat in game.table.seats:
            assert seat.worth == before.table.seat(seat.name).worth + gains.get(seat.name, 0)
            assert seat.points >= 0
            assert seat.points * 10 % 1 == 0


@given(setups, seeds)
def test_an_illegal_move_is_refused_and_changes_nothing(setup, seed):
    for game, _, _ in steps(setup, seed, count=12):
        stored = encode(game)
        for move in set(Move) - set(legal_moves(game.table)):
            with pytest.raises(Refused):
                actions.move(game, OWNER, move, Random(0))
        for amount in (0, -1, 1_000_001):
            with pytest.raises(Refused):
                actions.bet(game, OWNER, amount, Random(0))
        assert encode(game) == stored


@given(setups, seeds)
def test_every_state_survives_storage(setup, seed):
    for _, game, finished in steps(setup, seed, count=25):
        assert decode(encode(game), Game) == game
        assert not finished or decode(encode(finished), Round) == finished


@given(setups, seeds)
def test_a_turn_number_never_repeats(setup, seed):
    numbers = [game.turn_number(OWNER) for game, _, _ in steps(setup, seed)]
    assert len(set(numbers)) == len(numbers)


@given(betting_setups, seeds)
def test_a_replay_shows_what_was_on_the_table_before_each_move(setup, seed):
    def shown(table):
        view = view_of(table)
        return view.dealer, [(s.name, s.points, s.hands) for s in view.seats if s.hands]

    played = []
    for before, game, finished in steps(setup, seed):
        played += [before.table] if before.table.turn else []
        if finished:
            assert list(map(shown, finished.positions())) == list(map(shown, [*played, game.table]))
            played = []


@given(seeds)
def test_a_round_ends_though_five_seats_split_one_deck_to_the_limit(seed):
    rng = Random(seed)
    tens = [card for card in ALL_CARDS if card.pips == 10]
    setup = Setup(adjusted(CASINO, {"decks": "1"}), NAMES, cards=tuple(rng.sample(tens, 16)))
    game, refills = start(setup, "game", OWNER, rng), 0
    for _ in NAMES:
        game = actions.bet(game, OWNER, 1, rng)
    for _ in range(200):
        if game.table.turn:
            move = Move.SPLIT if Move.SPLIT in legal_moves(game.table) else Move.HIT
            game = actions.move(game, OWNER, move, rng)
            refills += any(event.kind is Kind.REFILL for event in game.table.news)
    assert game.table.is_settled
    assert all_cards(game.table) == Counter(ALL_CARDS * (1 + refills))
    for _ in NAMES:
        game = actions.bet(game, OWNER, 1, rng)
    assert all_cards(game.table) == Counter(ALL_CARDS)


@given(betting_rules, seeds)
def test_a_shared_table_adds_up_whoever_comes_goes_or_dawdles(rules, seed):
    rng, owners = Random(seed), "abcdefg"
    game = start(Setup(rules, ("a",), timer=30), "game", "a", rng)
    points = dict.fromkeys(owners, 100)
    for _ in range(120):
        owner = rng.choice(owners)
        choice = rng.random()
        try:
            if choice < 0.2:
                after = seating.join(game, owner, owner)
            elif choice < 0.27:
                after = seating.leave(game, owner, rng)
            elif choice < 0.5 and game.room.deadline:
                after = actions.time_out(game, rng)
            elif game.seat_to_act(owner):
                after = any_step(game, owner, rng)
            else:
                continue
        except Refused:
            continue
        game, finished = conclude(game, after, 0, rng)
        for seat in finished.seats if finished else ():
            points[seat.name] += seat.gain
        assert [seat.name for seat in game.table.seats] == list(game.players)
        assert len(game.players) <= 5
        assert all(seat.worth == points[seat.name] for seat in game.table.seats)
        assert all_cards(game.table) == Counter(rules.full_shoe())
        assert game.room.deadline or not game.table.turn

from random import Random

import pytest

from blackjack.coach import chance


def breakdown_of(results):
    return chance.breakdown_of(chance.Run().extended(results))


def test_the_parts_add_up():
    breakdown = breakdown_of([(10, -0.04, 0, 0), (-10, -0.04, 0, 1.26), (15, -0.04, 0, 0)])
    parts = [breakdown.edge, breakdown.mistakes, breakdown.luck, breakdown.gain]
    assert list(map(str, parts)) == ["-0.1", "-1.3", "16.4", "15.0"]
    assert breakdown.rarity is None


def test_sixty_heads_in_a_hundred_is_two_standard_deviations():
    assert breakdown_of([(1, 0, 0, 0)] * 60 + [(-1, 0, 0, 0)] * 40).rarity == pytest.approx(
        0.02275, 1e-3
    )


def test_fair_play_is_called_unusual_about_one_time_in_twenty_whatever_the_bets():
    rng = Random(7)

    def run():
        return [(rng.choice([-1, 1]) * rng.choice([1, 10, 50]), 0, 0, 0) for _ in range(100)]

    assert 30 <= sum(breakdown_of(run()).rarity < 0.025 for _ in range(1000)) <= 70


def test_a_long_run_is_charted_in_few_points_from_its_start_to_its_end():
    course = chance.Run().extended([(1, 0.25, 0.25, 0)] * 10_000).course
    assert (len(course), course[0], course[-1]) == (158, (0, 0, 0), (10_000, 10_000, 5000))

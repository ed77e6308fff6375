"""Betting by the count: ramps, and what they earn and risk. docs/money.md has the method."""

import math
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from blackjack.coach.dealer import CARD_WORTH
from blackjack.coach.draws import ACE, TEN, Floats
from blackjack.coach.endless import by_the_chart, moments
from blackjack.coach.indices import moves_at, typical_shares
from blackjack.coach.odds import full_shoe
from blackjack.engine.cards import Hand
from blackjack.engine.counts import Count, System
from blackjack.engine.rules import FIRST_BET, INSURANCE_MOVES, MAX_BET, Move, Rules
from blackjack.engine.table.position import Position

Ramp = tuple[int, ...]  # the bets at a true count of 0 or less, 1, 2 and so on. 0 sits out.

UNITS = (1, 2, 4, 6, 8)
LEEWAY = 1.5  # a bet within this factor of the ramp's is right
CARDS_A_ROUND = 5.4  # for one player and the dealer
CUT_CARD_EFFECT = 0.17  # rounds tend to end on a high card, which lowers the running count by this
RICHEST = 16  # the largest true count that is worked out, for each level of a system
SAFE_RUIN = 0.05
LONGEST_SUGGESTED = 8  # steps, for each level of a system


def usual_ramp(system: System) -> Ramp:
    """Larger tags make larger counts, so they climb it more slowly."""
    steps = range(system.level * (len(UNITS) - 1) + 1)
    return tuple(FIRST_BET * UNITS[step // system.level] for step in steps)


def ramp_bet(ramp: Ramp, system: System, decks: int, count: int) -> int:
    return ramp[min(max(system.step(count, decks), 0), len(ramp) - 1)]


def raises(system: System, decks: int) -> list[tuple[int, int]]:
    """Each count from which the usual bet goes up, and that bet."""
    bets = [ramp_bet(usual_ramp(system), system, decks, count) for count in range(40)]
    return [(count, bet) for count, bet in enumerate(bets) if count and bet > bets[count - 1]]


def advised_bet(own: Ramp, count: Count, most: int) -> int:
    """A table deals only to a bet, so the least that it takes stands for sitting out."""
    bet = ramp_bet(own or usual_ramp(count.system), count.system, count.decks, count.played_by)
    return min(max(bet, 1), most)


def is_right_bet(own: Ramp, bet: int, advised: int) -> bool:
    """Less than the ramp's first bet is never wrong when that is all that it calls for."""
    least = own[0] if own else FIRST_BET
    return bet <= advised * LEEWAY and (advised <= least or bet >= advised / LEEWAY)


class Curve(Struct, frozen=True):
    """A round by the richness of the shoe, which is the true count before rounding."""

    richness: Floats
    gains: Floats  # the edge gained over a neutral shoe's
    squares: Floats  # the mean square of the result, in bets

    def gain_at(self, richness: Floats | float) -> Floats:
        return np.asarray(np.interp(richness, self.richness, self.gains))


class Rung(NamedTuple):
    """One place on a ramp."""

    share: float  # of the rounds
    edge: float
    square: float


class Prospects(NamedTuple):
    """In points, a round."""

    wins: float
    deviation: float
    mean_bet: float

    def ruin(self, bankroll: float) -> float:
        return math.exp(-2 * self.wins * bankroll / self.deviation**2) if self.wins > 0 else 1

    @property
    def rounds_to_show(self) -> float | None:
        """After which the winnings equal the swing, and five counters in six are ahead."""
        return (self.deviation / self.wins) ** 2 if self.wins > 0 else None


def curve_of(rules: Rules, system: System, has_indices: bool = False) -> Curve:
    """At the middle of each true count."""
    richness = np.arange(0.5 - RICHEST * system.level, RICHEST * system.level, dtype=np.float64)
    shares = np.array([typical_shares(system, full_shoe(rules), at) for at in richness]).T
    edges, squares = moments(rules, by_the_chart(rules), shares)
    neutral = np.interp(0, richness, edges)
    if has_indices:
        counts = [math.floor(system.count_at(at, rules.decks)) for at in richness]

        def by_the_count(position: Position) -> list[Move]:
            return moves_at(rules, system, position, counts)

        indexed, squares = moments(rules, by_the_count, shares)
        offered = Position(Hand(), Hand([CARD_WORTH[1]]), (), INSURANCE_MOVES)
        insures = [rules.can_insure and move is Move.INSURE for move in by_the_count(offered)]
        edges = np.maximum(edges, indexed + shares[ACE] * (3 * shares[TEN] - 1) / 2 * insures)
    return Curve(richness, edges - neutral, squares)


def rungs_of(
    rules: Rules, system: System, edge: float, plain: Curve, played: Curve, dealt: int
) -> dict[int, Rung]:
    """By each step that the count can be on. `plain` is the chart's curve, without index plays."""
    size, mean_tag = 52 * rules.decks, system.imbalance / 52
    tag_variance = full_shoe(rules) @ (np.array(system.tags) - mean_tag) ** 2 / size
    running = np.arange(-60 * system.level, 60 * system.level + 4 * rules.decks + 1)
    depths = np.arange(0, _deepest(rules, dealt) + 1, CARDS_A_ROUND).round()[:, None]
    variances = np.maximum(tag_variance * depths * (size - depths) / (size - 1), 1e-3)
    surplus = running - mean_tag * depths
    richness = 52 * surplus / (size - depths)

    def bell(shift: Floats | float) -> Floats:
        heights = np.exp(-((surplus + shift) ** 2) / (2 * variances))
        weights: Floats = heights / heights.sum(axis=1, keepdims=True)
        return weights

    # A fixed strategy earns the same at any depth, so each depth's gains must average nothing.
    average = (bell(0) * plain.gain_at(richness)).sum(axis=1, keepdims=True)
    edges = edge + played.gain_at(richness) - average
    shares = bell(np.where(depths, CUT_CARD_EFFECT * system.level, 0)) / len(depths)
    squares = np.interp(richness, played.richness, played.squares)
    steps = np.floor(richness).astype(int)
    if system.imbalance:
        by_count = [system.step(int(count), rules.decks) for count in running]
        steps = np.tile(by_count, (len(depths), 1))
    lowest = int(steps.min())
    sums = (
        np.bincount((steps - lowest).ravel(), (shares * by).ravel()) for by in (1, edges, squares)
    )
    return {
        step: Rung(float(share), float(gain / share), float(square / share))
        for step, (share, gain, square) in enumerate(zip(*sums, strict=True), lowest)
        if share > 1e-12
    }


def clipped(rungs: dict[int, Rung], lowest: int, highest: int) -> dict[int, Rung]:
    """With those beyond each end merged into it."""
    merged: dict[int, Floats] = {}
    for step, (share, edge, square) in rungs.items():
        at = min(max(step, lowest), highest)
        merged[at] = merged.get(at, 0) + share * np.array([1, edge, square])
    return {at: Rung(sums[0], *sums[1:] / sums[0]) for at, sums in merged.items()}


def prospects_of(rungs: dict[int, Rung], ramp: Ramp) -> Prospects:
    bet_on = [(ramp[step], rung) for step, rung in clipped(rungs, 0, len(ramp) - 1).items()]
    wins = sum(rung.share * bet * rung.edge for bet, rung in bet_on)
    square = sum(rung.share * bet**2 * rung.square for bet, rung in bet_on)
    mean_bet = sum(rung.share * bet for bet, rung in bet_on)
    return Prospects(wins, math.sqrt(square - wins**2), mean_bet)


def suggested_ramp(rungs: dict[int, Rung], level: int, spread: int, bankroll: int) -> Ramp | None:
    """Bets in proportion to the edge, as steeply as wins most for the swing, and as large as keeps
    ruin to SAFE_RUIN. None if even a least bet of 1 is too much, or the game can't be beaten."""
    by_step = clipped(rungs, 0, LONGEST_SUGGESTED * level)
    edges = [by_step[step].edge if step in by_step else 0 for step in range(max(by_step) + 1)]
    shapes = set()
    for slope in np.geomspace(20, 2000 * spread, 40):
        units = np.clip(np.multiply(edges, slope), 1, spread).round().astype(int)
        shapes.add(tuple(np.maximum.accumulate(units).tolist()))
    scored = {shape: prospects_of(by_step, shape) for shape in sorted(shapes)}
    shape = max(scored, key=lambda shape: scored[shape].wins / scored[shape].deviation)
    wins, deviation, _ = scored[shape]
    unit = int(2 * wins * bankroll / deviation**2 / -math.log(SAFE_RUIN))
    unit = min(unit, MAX_BET // shape[-1])
    unit -= unit % 5 if unit > 10 else 0
    rising = shape[: shape.index(shape[-1]) + 1]
    return tuple(unit * step for step in rising) if unit > 0 else None


def _deepest(rules: Rules, dealt: int) -> float:
    """The most cards that can have gone when a round begins."""
    return 52 * rules.decks * dealt / 100 if rules.dealt_down else 0

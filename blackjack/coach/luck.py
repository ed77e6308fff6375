"""A run of results, split into the edge, a counter's betting, mistakes, and luck."""

import math
from collections.abc import Sequence
from decimal import Decimal
from statistics import NormalDist

import numpy as np
from msgspec import Struct

FEWEST_ROUNDS = 20  # below this, the bell curve is a poor guide to how rare a run is
MOST_POINTS = 200  # on a chart's line


class Breakdown(Struct, frozen=True):
    """In points, to the tenth. Edge, betting, mistakes and luck add up to the gain."""

    gain: Decimal
    edge: Decimal
    betting: Decimal  # what the count said that the shoes were worth, beyond the edge
    mistakes: Decimal
    luck: Decimal
    rarity: float | None  # the chance of luck at least this far in this direction
    course: list[tuple[int, float, float]]  # rounds played, points won and points expected


class Run(Struct, frozen=True):
    """Running sums, in points, so that more rounds can be added without the earlier ones."""

    rounds: int = 0
    gain: float = 0
    edge: float = 0
    betting: float = 0
    cost: float = 0
    squares: float = 0  # of each round's luck
    course: tuple[tuple[int, float, float], ...] = ((0, 0, 0),)

    def extended(self, results: Sequence[tuple[float, float, float, float]]) -> "Run":
        """`results` holds each round's gain, edge, betting and cost of mistakes, oldest first."""
        if not results:
            return self
        parts, rounds = np.array(results, float), self.rounds + len(results)
        lucks = parts @ (1, -1, -1, 1)
        sums = parts.cumsum(axis=0) + np.array([self.gain, self.edge, self.betting, self.cost])
        # The gap between marks doubles as the run grows, so the earlier marks can be thinned.
        gap = 2 ** max(math.ceil(math.log2(rounds / MOST_POINTS)), 0)
        marks = [
            (self.rounds + played, gain, edge + betting - cost)
            for played, (gain, edge, betting, cost) in enumerate(sums.tolist(), 1)
        ]
        course = tuple(
            mark for mark in (*self.course, *marks) if mark[0] % gap == 0 or mark[0] == rounds
        )
        gain, edge, betting, cost = sums[-1].tolist()
        return Run(rounds, gain, edge, betting, cost, self.squares + float(lucks @ lucks), course)


def breakdown_of(run: Run) -> Breakdown:
    # Each round's luck averages zero whatever came before, so its square estimates its variance.
    spread, rarity = math.sqrt(run.squares), None
    if run.rounds >= FEWEST_ROUNDS and spread:
        rarity = NormalDist(0, spread).cdf(-abs(run.gain - run.edge - run.betting + run.cost))
    gain, edge, betting, mistakes = (
        Decimal(f"{part:.1f}") + 0 for part in (run.gain, run.edge, run.betting, -run.cost)
    )
    luck = gain - edge - betting - mistakes
    return Breakdown(gain, edge, betting, mistakes, luck, rarity, list(run.course))

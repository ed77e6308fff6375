"""Plots are SVG, on a square of 100 by 100."""

from collections.abc import Iterable, Sequence

Point = tuple[float, float]


class Plot:
    """A square that just holds some points."""

    def __init__(self, points: Sequence[Point]) -> None:
        self.left, self.right = min(x for x, _ in points), max(x for x, _ in points)
        self.lowest, self.highest = min(y for _, y in points), max(y for _, y in points)

    def x(self, value: float) -> float:
        return round(100 * (value - self.left) / (self.right - self.left or 1), 1)

    def y(self, value: float) -> float:
        return round(100 * (self.highest - value) / (self.highest - self.lowest or 1), 1)

    def line(self, points: Iterable[Point]) -> str:
        return " ".join(f"{self.x(x)},{self.y(y)}" for x, y in points)

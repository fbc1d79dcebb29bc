"""Figures and their 95% intervals. The game is the unit of sampling, because the turns of one game are related."""

from collections import Counter
from dataclasses import dataclass
from itertools import accumulate
from math import ceil, floor, sqrt
from statistics import NormalDist

import msgspec

Z = NormalDist().inv_cdf(0.975)


class Figure(msgspec.Struct, frozen=True):
    """`low` and `high` are null when there were too few games to tell."""

    value: float
    low: float | None = None
    high: float | None = None

    def minus(self, amount: float) -> "Figure":
        low, high = (None if end is None else end - amount for end in (self.low, self.high))
        return Figure(self.value - amount, low, high)


@dataclass(slots=True)
class Ratio:
    """A total over a count, summed across games. All are whole numbers, so the order of adding cannot matter."""

    games: int = 0
    total: int = 0
    count: int = 0
    total_squares: int = 0
    products: int = 0
    count_squares: int = 0

    @classmethod
    def of_one_game(cls, total: int, count: int) -> "Ratio":
        return cls(1, total, count, total * total, total * count, count * count)

    def add(self, other: "Ratio") -> None:
        self.games += other.games
        self.total += other.total
        self.count += other.count
        self.total_squares += other.total_squares
        self.products += other.products
        self.count_squares += other.count_squares

    def _variance(self) -> float:
        """Of the ratio, by the delta method."""
        total, count = self.total, self.count
        spread = self.total_squares * count**2 - 2 * self.products * total * count + self.count_squares * total**2
        return spread * self.games / ((self.games - 1) * count**4)

    def mean(self) -> Figure:
        value = self.total / self.count
        if self.games < 2:
            return Figure(value)
        margin = Z * sqrt(self._variance())
        return Figure(value, value - margin, value + margin)

    def share(self) -> Figure:
        """Wilson's interval, on as many independent trials as would give this variance. It holds at 0 and at 1."""
        value = self.total / self.count
        variance = self._variance() if self.games > 1 else 0
        pull = Z * Z / (value * (1 - value) / variance if variance else self.games)
        centre, margin = value + pull / 2, sqrt(pull * value * (1 - value) + pull * pull / 4)
        low, high = (centre - margin) / (1 + pull), (centre + margin) / (1 + pull)
        return Figure(value, max(0.0, min(low, value)), min(1.0, max(high, value)))


def median(counts: Counter[int]) -> Figure:
    """The interval runs between two ranks, so it assumes nothing about the shape."""
    values, size = sorted(counts), counts.total()
    ranks = list(zip(values, accumulate(counts[value] for value in values), strict=True))

    def at(rank: int) -> int:
        return next(value for value, last in ranks if last >= rank)

    middle = (at((size + 1) // 2) + at(size // 2 + 1)) / 2
    reach = Z * sqrt(size) / 2
    low, high = floor(size / 2 - reach), ceil(size / 2 + reach) + 1
    return Figure(middle, at(low), at(high)) if low >= 1 and high <= size else Figure(middle)

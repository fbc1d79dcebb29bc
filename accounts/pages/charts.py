"""The geometry of the profile's charts. Lengths are text, so that no language gives them a decimal comma."""

from collections.abc import Sequence
from dataclasses import dataclass

WIDTH, HEIGHT, MARGIN = 600, 200, 12
LEAST_SPAN = 100  # rating points, so that a small wobble looks small


@dataclass(frozen=True)
class Rate:
    """So many out of so many."""

    part: int
    whole: int

    @property
    def percent(self) -> int:
        return round(100 * self.part / self.whole) if self.whole else 0


@dataclass(frozen=True)
class Line:
    """In a box of WIDTH by HEIGHT. `level` is the height at which it starts, and `end` that at which it ends."""

    points: str
    level: str
    end: str
    high: int
    steps: int


def line(values: Sequence[int]) -> Line:
    high, low = max(values), min(values)
    scale = (HEIGHT - 2 * MARGIN) / max(high - low, LEAST_SPAN)
    heights = [f"{HEIGHT / 2 - (value - (high + low) / 2) * scale:.1f}" for value in values]
    step = WIDTH / max(len(values) - 1, 1)
    points = " ".join(f"{n * step:.1f},{height}" for n, height in enumerate(heights))
    return Line(points, heights[0], heights[-1], high, len(values) - 1)


def bars(values: Sequence[float]) -> list[int]:
    """Each as a percentage of the largest. A loss has no bar."""
    largest = max(values, default=0)
    return [round(100 * value / largest) if value > 0 else 0 for value in values]

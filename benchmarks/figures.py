"""What a benchmark reports."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import quantiles


@dataclass(frozen=True)
class Figure:
    """`must` and `aim` are upper limits, in the value's own unit."""

    name: str
    value: float
    unit: str = ""
    must: float | None = None
    aim: float | None = None

    @property
    def missed(self) -> bool:
        return self.must is not None and self.value > self.must

    @property
    def verdict(self) -> str:
        if self.missed:
            return "MISSED"
        if self.aim is not None:
            return "aim met" if self.value <= self.aim else "aim missed" if self.must is None else "must met"
        return "" if self.must is None else "met"


def p99(values: Sequence[float]) -> float:
    return quantiles(values, n=100, method="inclusive")[-1]

"""What a benchmark reports."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import quantiles


@dataclass(frozen=True)
class Figure:
    """`must` and `aim` are limits in the value's own unit: upper ones, unless `more_is_better`."""

    name: str
    value: float
    unit: str = ""
    must: float | None = None
    aim: float | None = None
    more_is_better: bool = False

    def text(self, number: float) -> str:
        digits = 2 if self.unit == "×" else 1 if abs(number) < 100 else 0
        return f"{round(number, digits):,g}{'' if self.unit[:1] in '×%' else ' '}{self.unit}"

    def limit(self, number: float | None) -> str:
        return "" if number is None else f"{'≥' if self.more_is_better else '≤'} {self.text(number)}"

    def _meets(self, limit: float) -> bool:
        return self.value >= limit if self.more_is_better else self.value <= limit

    @property
    def missed(self) -> bool:
        return self.must is not None and not self._meets(self.must)

    @property
    def verdict(self) -> str:
        if self.missed:
            return "MISSED"
        if self.aim is not None:
            return "aim met" if self._meets(self.aim) else "aim missed" if self.must is None else "must met"
        return "" if self.must is None else "met"


def p99(values: Sequence[float]) -> float:
    return quantiles(values, n=100, method="inclusive")[-1]

"""A section as an SVG chart: a mark for each figure, on a line that is its interval."""

from collections.abc import Sequence
from itertools import cycle
from math import ceil, floor, log10
from textwrap import shorten, wrap
from xml.etree.ElementTree import Element, SubElement

from games.lab.estimates import Figure
from games.lab.report import Section
from games.lab.topics import Unit

INK, PAPER, SAND, SMOKE = "#17131a", "#f8edd4", "#dfcba0", "#5c5258"
# A colour and a shape for each column, so that the chart also reads without colour.
_MARKS = (
    (INK, "m-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0"),
    ("#bd2718", "m-4.5-4.5h9v9h-9z"),
    ("#0e6a6a", "m0-6.5l6.5 6.5-6.5 6.5-6.5-6.5z"),
    ("#f2682c", "m0-6l6 11h-12z"),
    ("#1d2f45", "m0 6l6-11h-12z"),
    (SMOKE, "m-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4z"),
)
WIDTH, MARGIN, LEFT, RIGHT, LINE = 640, 20, 190, 545, 17
_LETTER = 7  # about how wide one is


def chart(section: Section) -> Element:
    svg = Element("svg", {"xmlns": "http://www.w3.org/2000/svg", "role": "img", "fill": INK})
    svg.attrib |= {"font-family": "system-ui, Arial, sans-serif", "font-size": "13"}
    SubElement(svg, "title").text = section.topic.title
    _draw(svg, "rect", width="100%", height="100%", fill=PAPER)
    top = _heading(svg, section)
    row_height = LINE * len(section.labels) + 10
    bottom = top + row_height * len(section.rows)
    axis = _Axis(section)
    axis.draw(svg, top, bottom)
    for index, (label, figures) in enumerate(section.rows.items()):
        y = top + index * row_height
        _draw(svg, "path", d=f"M{MARGIN} {y}H{WIDTH - MARGIN}", stroke=SAND)
        _draw(svg, "text", label, x=MARGIN, y=y + row_height // 2 + 4)
        for column, (figure, mark) in enumerate(zip(figures, cycle(_MARKS))):
            if figure:
                _plot(svg, axis, figure, mark, y + 13 + column * LINE)
    svg.attrib |= {"viewBox": f"0 0 {WIDTH} {bottom + 34}", "width": str(WIDTH), "height": str(bottom + 34)}
    return svg


def _draw(svg: Element, tag: str, text: str | None = None, **attributes: object) -> None:
    SubElement(svg, tag, {name.replace("_", "-"): str(value) for name, value in attributes.items()}).text = text


def _heading(svg: Element, section: Section) -> int:
    """Draw the title, the note and the key, and return where they end."""
    _draw(svg, "text", section.topic.title, x=MARGIN, y=34, font_size=19, font_weight=800)
    note, y = section.topic.note + (" The dashed line is a fair share." if section.fair_share else ""), 38
    for line in wrap(note, (WIDTH - 2 * MARGIN) // _LETTER):
        y += LINE
        _draw(svg, "text", line, x=MARGIN, y=y, fill=SMOKE)
    x = WIDTH
    for label, (colour, shape) in zip(section.labels if len(section.labels) > 1 else (), cycle(_MARKS)):
        words = shorten(label.replace(",", ", "), 76, placeholder="…")
        width = 48 + _LETTER * len(words)
        if x + width > WIDTH:
            x, y = MARGIN, y + LINE + 5
        _draw(svg, "path", d=f"M{x + 6} {y - 4}{shape}", fill=colour)
        _draw(svg, "text", words, x=x + 18, y=y)
        x += width
    return y + 14


class _Axis:
    """Starts at zero or below, and ends on a round number."""

    def __init__(self, section: Section) -> None:
        self.unit, self.fair_share = section.topic.unit, section.fair_share
        figures = [figure for row in section.rows.values() for figure in row if figure]
        ends = [0, self.fair_share or 0, *(end for figure in figures for end in _ends(figure))]
        span = max(max(ends) - min(ends), 0.05)
        power = 10.0 ** floor(log10(span / 5))
        step = next(power * factor for factor in (1, 2, 5, 10) if power * factor * 5 >= span)
        first = floor(min(ends) / step)
        self.ticks = [step * tick for tick in range(first, max(ceil(max(ends) / step - 1e-9), first + 1) + 1)]

    def x(self, value: float) -> float:
        return round(LEFT + (RIGHT - LEFT) * (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0]), 1)

    def draw(self, svg: Element, top: int, bottom: int) -> None:
        for tick in self.ticks:
            _draw(svg, "path", d=f"M{self.x(tick)} {top}V{bottom}", stroke=SAND if tick else SMOKE)
            label = self.unit.show(tick) if tick or self.unit is not Unit.POINTS else "0"
            _draw(svg, "text", label, x=self.x(tick), y=bottom + 18, text_anchor="middle", fill=SMOKE, font_size=12)
        if self.fair_share:
            _draw(svg, "path", d=f"M{self.x(self.fair_share)} {top}V{bottom}", stroke=INK, stroke_dasharray="4 4")


def _ends(figure: Figure) -> Sequence[float]:
    return [figure.value if end is None else end for end in (figure.low, figure.high)]


def _plot(svg: Element, axis: _Axis, figure: Figure, mark: tuple[str, str], y: int) -> None:
    (colour, shape), (low, high) = mark, map(axis.x, _ends(figure))
    _draw(svg, "path", d=f"M{low} {y}H{high}", stroke=colour, stroke_width=2.5)
    _draw(svg, "path", d=f"M{axis.x(figure.value)} {y}{shape}", fill=colour)
    _draw(svg, "text", axis.unit.show(figure.value), x=WIDTH - MARGIN, y=y + 4, text_anchor="end")

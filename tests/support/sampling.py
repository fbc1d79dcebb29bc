"""Reads the shared screen's sentence ten times a second, to compare it with the times that the server gave."""

from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise

EVERY = 0.1  # seconds
LEEWAY = 2 * EVERY  # for the samples at each end of a sentence, and for a page that hears a little late

# A sentence counts only if nothing covers it and all of it is in its box.
_SAMPLE = """(milliseconds) => {
    window.samples = [];
    setInterval(() => {
        const caption = document.querySelector("#caption");
        const { x, y, width, height } = caption ? caption.getBoundingClientRect() : new DOMRect();
        const onTop = caption?.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        const whole = onTop && height <= caption.parentElement.clientHeight + 1;
        samples.push([Date.now() / 1000, whole ? caption.textContent : ""]);
    }, milliseconds);
}"""


@dataclass
class Showing:
    """The seconds that the server gave a sentence, and for how many of those it was seen."""

    text: str
    given: float
    seen: float
    early: bool

    @property
    def long_enough(self):
        return self.seen >= self.given - LEEWAY


def start_sampling(page):
    page.evaluate(_SAMPLE, EVERY * 1000)


def seconds(time):
    return datetime.fromisoformat(time).timestamp()


def showings(page, story, clock_ahead=0.0):
    """One for each scene that the samples cover. `clock_ahead` is the page's clock less the server's."""
    samples = [(time - clock_ahead, text) for time, text in page.evaluate("samples")]
    found, before = [], None
    for beat in story:
        starts, at, until = (seconds(beat[field]) for field in ("starts", "at", "until"))
        if until == at:
            continue
        if samples[0][0] <= at and until <= samples[-1][0]:
            times = [time for time, text in samples if text == beat["text"] and starts - 1 <= time]
            during = [time for time in times if at <= time <= until + LEEWAY]
            gaps = [min(b - a, LEEWAY) for a, b in pairwise(during)]  # A long one may hide a time when it was gone.
            seen = min(until - at, EVERY + sum(gaps)) if during else 0
            early = beat["text"] != before and any(time < at - EVERY for time in times)
            found.append(Showing(beat["text"], until - at, seen, early))
        before = beat["text"]
    return found

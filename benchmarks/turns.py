"""Whether a room can follow a turn: its sentences, its taps, and how long it takes."""

from random import Random
from statistics import median

from benchmarks.figures import Figure
from benchmarks.in_process import own_service
from benchmarks.table import PHONES

GAMES = 12
GAMES_WITH_HAGGLING = 4


def measure() -> list[Figure]:
    with own_service():
        from benchmarks.rehearsal import Notes, Rehearsal

        notes, haggled = Notes(), Notes()
        for game in range(GAMES):
            Rehearsal(Random(game), notes).play()
        for game in range(GAMES_WITH_HAGGLING):
            Rehearsal(Random(game), haggled, haggling=True).play()
    shown = notes.sentences + haggled.sentences + haggled.asides
    readable = sum(seconds >= max(1.5, len(text) / 17) for text, seconds in shown) / len(shown)
    return [
        Figure("Sentences on the stage long enough", 100 * readable, "%", must=100, more_is_better=True),
        Figure("Sentences on the stage, a turn", len(notes.sentences) / notes.turns, must=10, aim=9),
        Figure(
            "Taps a turn, for a player who gives an order", notes.taps / notes.turns / (PHONES - 2), must=1.7, aim=1.5
        ),
        Figure("From the lock to the next team's question, median", median(notes.waits), "s", must=37, aim=30),
        Figure("Time that a verdict adds, at most", max(haggled.lies), "s", must=3),
    ]

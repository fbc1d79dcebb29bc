"""Playing many games, on many cores. Each game has its own seed, and only running sums are kept."""

import os
import signal
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import dataclass, field
from itertools import starmap
from multiprocessing import get_context
from random import Random

from games.lab.estimates import Ratio
from games.lab.notebook import Key, Notebook
from games.lab.play import play
from games.lab.scenarios import Scenario
from games.rules.editions import rulebook_for

BATCH = 10
Batch = tuple[Scenario, int, range]


@dataclass
class Tally:
    lengths: Counter[int] = field(default_factory=Counter)
    ratios: defaultdict[Key, Ratio] = field(default_factory=lambda: defaultdict(Ratio))

    @property
    def games(self) -> int:
        return self.lengths.total()

    def add(self, other: "Tally") -> None:
        self.lengths.update(other.lengths)
        for key, ratio in other.ratios.items():
            self.ratios[key].add(ratio)


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run(
    scenarios: Sequence[Scenario], games: int, seed: int, cores: int, on_games: Callable[[int], None] | None = None
) -> dict[Scenario, Tally]:
    tallies = {scenario: Tally() for scenario in scenarios}
    starts = range(0, games, BATCH)
    batches = ((each, seed, range(start, min(start + BATCH, games))) for each in tallies for start in starts)
    workers = min(cores, len(tallies) * len(starts))
    for scenario, tally in _in_parallel(batches, workers) if workers > 1 else starmap(_play_batch, batches):
        tallies[scenario].add(tally)
        if on_games:
            on_games(tally.games)
    return tallies


def _in_parallel(batches: Iterable[Batch], workers: int) -> Iterator[tuple[Scenario, Tally]]:
    """Only a few batches are queued at a time, where `Executor.map` would queue them all."""
    # Forking is unsafe while the progress bar's thread runs. Ctrl-C is left to the parent.
    pool = ProcessPoolExecutor(workers, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN))
    queued: deque[Future[tuple[Scenario, Tally]]] = deque()
    try:
        for batch in batches:
            queued.append(pool.submit(_play_batch, *batch))
            if len(queued) > 3 * workers:
                yield queued.popleft().result()
        yield from (future.result() for future in queued)
    finally:
        pool.shutdown(cancel_futures=True)


def _play_batch(scenario: Scenario, seed: int, numbers: range) -> tuple[Scenario, Tally]:
    book, size, tally = rulebook_for(scenario.settings), len(scenario.lineup), Tally()
    for number in numbers:
        rng = Random(f"{seed}/{number}")
        order = rng.sample(range(size), size)  # so that no bot always sits to the left of another
        seated = [scenario.lineup[index] for index in order]
        notebook = Notebook(size, scenario.settings.target)
        notebook.follow(play(book, seated, rng))
        notebook.close(seated, first_bot=order.index(0))
        tally.lengths[notebook.turns] += 1
        for key, count in notebook.counts.items():
            tally.ratios[key].add(Ratio.of_one_game(notebook.totals[key], count))
    return scenario, tally

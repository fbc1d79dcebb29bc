"""Playing many games, on many cores. Each game has its own seed, and only running sums are kept."""

import os
import signal
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import dataclass, field
from multiprocessing import get_context
from random import Random
from typing import NamedTuple

from games.engine.rules.editions import rulebook_for
from games.engine.rules.events import Event, GameEnded
from games.engine.rules.rulebook import Rulebook
from games.engine.rules.words import Ending
from games.history.game_rules import GameRules
from games.history.ledger import ledger
from games.history.results import results_of
from games.history.sheets import SheetGame, Sheets
from games.lab.estimates import Ratio
from games.lab.game_counts import GameCounts, Key
from games.lab.play import Player, play
from games.lab.scenarios import Scenario

BATCH = 10


class Batch(NamedTuple):
    """The games that one process plays in one go. `column` numbers the report's column, if their rows are wanted."""

    scenario: Scenario
    seed: int
    numbers: range
    column: int | None


@dataclass
class Totals:
    lengths: Counter[int] = field(default_factory=Counter)
    ratios: defaultdict[Key, Ratio] = field(default_factory=lambda: defaultdict(Ratio))

    @property
    def games(self) -> int:
        return self.lengths.total()

    def add(self, other: "Totals") -> None:
        self.lengths.update(other.lengths)
        for key, ratio in other.ratios.items():
            self.ratios[key].add(ratio)


Played = tuple[Scenario, Totals, list[SheetGame]]


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run(
    scenarios: Sequence[Scenario],
    games: int,
    seed: int,
    cores: int,
    on_games: Callable[[int], None] | None = None,
    *,
    sheets: Sheets | None = None,
    exported: Sequence[Scenario] = (),
) -> dict[Scenario, Totals]:
    """The games of the `exported` scenarios are also written to `sheets`, as they are played."""
    columns = {scenario: number for number, scenario in enumerate(exported, 1) if sheets}
    all_totals = {scenario: Totals() for scenario in scenarios}
    starts = range(0, games, BATCH)
    batches = (
        Batch(each, seed, range(start, min(start + BATCH, games)), columns.get(each))
        for each in all_totals
        for start in starts
    )
    workers = min(cores, len(all_totals) * len(starts))
    for scenario, totals, played in _in_parallel(batches, workers) if workers > 1 else map(_play_batch, batches):
        all_totals[scenario].add(totals)
        if sheets:
            for game in played:
                sheets.add(game)
        if on_games:
            on_games(totals.games)
    return all_totals


def _in_parallel(batches: Iterable[Batch], workers: int) -> Iterator[Played]:
    """Only a few batches are queued at a time, where `Executor.map` would queue them all."""
    # Forking is unsafe while the progress bar's thread runs. Ctrl-C is left to the parent.
    pool = ProcessPoolExecutor(workers, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN))
    queued: deque[Future[Played]] = deque()
    try:
        for batch in batches:
            queued.append(pool.submit(_play_batch, batch))
            if len(queued) > 3 * workers:
                yield queued.popleft().result()
        yield from (future.result() for future in queued)
    finally:
        pool.shutdown(cancel_futures=True)


def _play_batch(batch: Batch) -> Played:
    scenario, seed, numbers, column = batch
    exported = []
    book, size, totals = rulebook_for(scenario.settings), len(scenario.lineup), Totals()
    for number in numbers:
        rng = Random(f"{seed}/{number}")
        order = rng.sample(range(size), size)  # so that no bot always sits to the left of another
        seated = [scenario.lineup[index] for index in order]
        counted = GameCounts(book, size)
        events = list(play(book, seated, rng))
        counted.follow(events)
        if column:
            exported.append(_for_sheets(f"sim-{seed}-{column}-{number + 1}", book, seated, events))
        counted.close(seated, first_bot=order.index(0))
        totals.lengths[counted.turns] += 1
        for key, count in counted.counts.items():
            totals.ratios[key].add(Ratio.of_one_game(counted.totals[key], count))
    return scenario, totals, exported


def _for_sheets(name: str, book: Rulebook, seated: Sequence[Player], events: list[Event]) -> SheetGame:
    if not isinstance(events[-1], GameEnded):  # it was stopped at the turn limit
        events = [*events, GameEnded([], Ending.CALLED_OFF)]
    found, names = ledger(GameRules(book), events), dict(enumerate(map(str, seated)))
    return SheetGame(name, book.settings, found, results_of(found, events), names, bots=frozenset(names))

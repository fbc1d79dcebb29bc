"""What one person gets from five bots: how long a heist takes, how much they haggle, and how often they repeat.

`python -m benchmarks.company SEED` prints one such game as the shared screen tells it, with the bots' lines.
"""

import sys
from collections import Counter
from itertools import pairwise
from random import Random
from statistics import median, quantiles

from benchmarks.figures import Figure
from benchmarks.in_process import own_service

GAMES = 5
HEISTS = 18


def measure() -> list[Figure]:
    with own_service():
        from benchmarks.solo_game import SoloGame

        games = [SoloGame(Random(seed)).play() for seed in range(GAMES)]
        full_table = SoloGame(Random(0), seats=10).play()
    heists = [(end - start).total_seconds() for game in games for start, end in pairwise(game.deals.values())]
    offers = [len(game.offers[turn]) for game in games for turn in game.deals]
    lines = [Counter(line.message for line, turn in game.lines.items() if turn <= HEISTS) for game in games]
    return [
        Figure("From deal to deal, median", median(heists), "s", must=60),
        Figure("Offers by bots in a heist, mean", sum(offers) / len(offers), must=1, more_is_better=True),
        Figure("Offers by bots in a heist, most", max(offers), must=2),
        Figure("Offers for the person to answer at once, most", max(game.most_to_answer for game in games), must=1),
        Figure("Lines in a heist, mean", sum(len(game.lines) for game in games) / len(offers)),
        Figure(f"Times that one line is said in {HEISTS} heists, most", max(max(it.values()) for it in lines), must=2),
        Figure("CPU time for a move by nine bots, p99", 1000 * quantiles(full_table.alarms, n=100)[-1], "ms", must=50),
    ]


def print_a_game(seed: int) -> None:
    with own_service():
        from benchmarks.solo_game import SoloGame
        from games.tables.services import room

        room.CHANCE = Random(seed)
        print("\n".join(SoloGame(Random(seed)).play().transcript()))


if __name__ == "__main__":
    print_a_game(int(sys.argv[1]))

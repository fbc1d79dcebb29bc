"""Whether talk pays among bots, and whether a habit beats them. It plays 16,000 games, on every core."""

from math import hypot

from benchmarks.figures import Figure
from games.lab import estimates
from games.lab.game_counts import FIRST_BOT
from games.lab.runs import run, usable_cores
from games.lab.scenarios import read_scenario

GAMES = 2000
RIVALS = "honest,liar,shark,liar,shark"
HABITS = {
    "always_lies": "always lying",
    "always_pays": "always paying",
    "never_pays": "never paying",
    "faithless": "promising everything",
    "accepts_all": "accepting every offer",
}


def measure() -> list[Figure]:
    shark, silent, among_the_silent = _wins(f"shark,{RIVALS}"), _wins(f"simple,{RIVALS}"), _wins("shark,simple")
    figures = [
        Figure("Wins for `simple`, among five that talk", 100 * silent.value, "%", must=12),
        Figure("Wins for a shark, among five `simple`", 100 * among_the_silent.value, "%", 27, 40, more_is_better=True),
    ]
    for bot, habit in HABITS.items():
        wins = _wins(f"{bot},{RIVALS}")
        noise = hypot(_margin(wins), _margin(shark))
        figures.append(Figure(f"A shark's gain from {habit}", 100 * (wins.value - shark.value), "points", 100 * noise))
    return figures


def _wins(bots: str) -> estimates.Figure:
    """The first bot's share."""
    scenario = read_scenario({"bots": bots})
    return run([scenario], GAMES, seed=0, cores=usable_cores())[scenario].ratios[FIRST_BOT].share()


def _margin(share: estimates.Figure) -> float:
    return ((share.high or 0) - (share.low or 0)) / 2

"""The balance lab's figures, against their targets."""

from benchmarks import simulation
from benchmarks.figures import Figure


def measure() -> list[Figure]:
    lab = simulation.measure()
    growth = f"Peak memory for {lab['many_games']} games, against {lab['few_games']}"
    return [
        Figure("Six-player games a second, on one core", lab["games_per_second"], "", 5, 20, more_is_better=True),
        Figure(growth, lab["peak_mb_many_games"] / lab["peak_mb_few_games"], "×", 1.1),
    ]

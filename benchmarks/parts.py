"""The parts of the benchmark, by name."""

from importlib import import_module

from benchmarks.figures import Figure

PARTS = (
    "home",
    "door",
    "rival",
    "crowd",
    "overload",
    "languages",
    "archive",
    "recaps",
    "turns",
    "screen",
    "profiles",
    "gangs",
    "lab",
    "company",
    "bots",
)


def measure(part: str) -> list[Figure]:
    figures: list[Figure] = import_module(f"benchmarks.{part}").measure()
    return figures

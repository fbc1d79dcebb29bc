"""Runs the parts one after another, and prints their figures against the targets."""

import argparse
import multiprocessing
import os
import platform
import sys
from concurrent.futures import ProcessPoolExecutor

from rich import box
from rich.console import Console
from rich.table import Table

from benchmarks.figures import Figure
from benchmarks.parts import PARTS, measure


def _table(results: dict[str, list[Figure]]) -> Table:
    """In Markdown, so that it can be pasted into docs/performance.md."""
    table = Table("Part", "Figure", "Measured", "Must", "Aim", "Verdict", box=box.MARKDOWN)
    for part, figures in results.items():
        for it in figures:
            table.add_row(part, it.name, it.text(it.value), it.limit(it.must), it.limit(it.aim), it.verdict)
    return table


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="part", help=f"any of {', '.join(PARTS)} (default: all)")
    parts = parser.parse_args().parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no part called {min(unknown)}; choose from {', '.join(PARTS)}")
    print(f"{os.cpu_count()} cores, Python {platform.python_version()}, load {os.getloadavg()[0]:.1f} at the start")
    results = {}
    for part in parts:
        print(f"Measuring {part}…", flush=True)
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as alone:
            results[part] = alone.submit(measure, part).result()
    Console(width=200).print(_table(results))
    return int(any(figure.missed for figures in results.values() for figure in figures))


if __name__ == "__main__":
    sys.exit(main())

"""Runs the parts one after another, and prints their figures against the targets. It fails if a Must is missed."""

import argparse
import multiprocessing
import sys
from concurrent.futures import ProcessPoolExecutor

from benchmarks.parts import PARTS, measure
from benchmarks.report import machine, markdown, rows_of, write_to_the_docs


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="part", help=f"any of {', '.join(PARTS)} (default: all)")
    parser.add_argument("--write", action="store_true", help="put the figures into docs/performance.md")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part called {min(unknown)}; choose from {', '.join(PARTS)}")

    conditions, results = machine(), {}
    for part in options.parts or PARTS:
        print(f"Measuring {part}…", flush=True)
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as alone:
            results[part] = alone.submit(measure, part).result()
        print(markdown(rows := rows_of(part, results[part])), end="\n\n", flush=True)
        if options.write:
            write_to_the_docs(rows, conditions)
    print(conditions)
    return int(any(figure.missed for figures in results.values() for figure in figures))


if __name__ == "__main__":
    sys.exit(main())

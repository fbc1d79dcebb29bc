"""The figures as a Markdown table, for the terminal and for docs/performance.md."""

import io
import os
import platform
import re
from pathlib import Path

import psutil
from rich import box
from rich.console import Console
from rich.table import Table

from benchmarks.figures import Figure
from benchmarks.parts import PARTS

PAGE = Path(__file__).parents[1] / "docs/performance.md"
MAIN, OTHERS = "The main figures", "The other figures"  # the page's headings
# What a host or an operator would ask first.
HEADLINES = {
    ("home", "Tap to last screen, median"),
    ("home", "Ready, from an empty data folder"),
    ("home", "Memory after 9 games"),
    ("door", "The door is ready, on a first visit"),
    ("rival", "CPU a move, against boardgame.io"),
    ("crowd", "Failures at 500 tables, 3,500 sockets, 40 moves a second"),
    ("crowd", "Tap to last screen, p99"),
    ("crowd", "Memory for each open socket"),
    ("overload", "From a restart until all 3,500 devices are live"),
    ("overload", "Moves a second that it can carry"),
    ("archive", "Disk for each stored game"),
    ("turns", "From the lock to the next team's question, median"),
}

Row = list[str]


def machine() -> str:
    """Ask before measuring, so that the load is other programs'."""
    details = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.*)", details.read_text()) if details.exists() else None
    return (
        f"{os.cpu_count()} cores ({named[1] if named else platform.machine()}), "
        f"{psutil.virtual_memory().total / 2**30:.0f} GiB, {platform.system()}, Python {platform.python_version()}. "
        f"Load average before the run: {os.getloadavg()[0]:.1f}."
    )


def rows_of(part: str, figures: list[Figure]) -> list[Row]:
    return [[part, it.name, it.text(it.value), it.limit(it.must), it.limit(it.aim), it.verdict] for it in figures]


def markdown(rows: list[Row]) -> str:
    table = Table("Part", "Figure", "Measured", "Must", "Aim", "Verdict", box=box.MARKDOWN)
    for row in rows:
        table.add_row(*row)
    Console(file=(text := io.StringIO()), width=220, color_system=None).print(table)
    return text.getvalue().strip()


def write_to_the_docs(measured: list[Row], conditions: str) -> None:
    """Replaces the rows of the parts that were measured, and keeps the others."""
    page, parts = PAGE.read_text(encoding="utf-8"), {row[0] for row in measured}
    sections = [_section(heading).findall(page)[0] for heading in (MAIN, OTHERS)]
    written = [[cell.strip() for cell in line.split("|")[1:-1]] for line in "".join(sections).splitlines()]
    rows = [row for row in written if row and row[0] in set(PARTS) - parts] + measured
    rows.sort(key=lambda row: PARTS.index(row[0]))
    main = [row for row in rows if (row[0], row[1]) in HEADLINES]
    texts = {MAIN: f"{conditions}\n\n{markdown(main)}", OTHERS: markdown([row for row in rows if row not in main])}
    for heading, text in texts.items():
        page = _section(heading).sub(f"\n{text}\n\n", page)
    PAGE.write_text(page, encoding="utf-8")


def _section(heading: str) -> re.Pattern[str]:
    return re.compile(rf"(?<=^## {heading}\n).*?(?=^## )", re.DOTALL | re.MULTILINE)

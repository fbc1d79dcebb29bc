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

PAGE = Path(__file__).parents[1] / "docs/performance.md"


def machine() -> str:
    """Ask before measuring, so that the load is other programs'."""
    details = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.*)", details.read_text()) if details.exists() else None
    return (
        f"{os.cpu_count()} cores ({named[1] if named else platform.machine()}), "
        f"{psutil.virtual_memory().total / 2**30:.0f} GiB, {platform.system()}, Python {platform.python_version()}. "
        f"Load average before the run: {os.getloadavg()[0]:.1f}."
    )


def markdown(results: dict[str, list[Figure]]) -> str:
    table = Table("Part", "Figure", "Measured", "Must", "Aim", "Verdict", box=box.MARKDOWN)
    for part, figures in results.items():
        for it in figures:
            table.add_row(part, it.name, it.text(it.value), it.limit(it.must), it.limit(it.aim), it.verdict)
    Console(file=(text := io.StringIO()), width=200, color_system=None).print(table)
    return text.getvalue().strip()


def write_to_the_docs(report: str) -> None:
    before, heading, rest = PAGE.read_text().partition("## Figures\n")
    PAGE.write_text(f"{before}{heading}\n{report}\n\n{rest[rest.index('## ') :]}")

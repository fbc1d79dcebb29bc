"""The report as tables in a terminal."""

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from games.lab.report import Report


def show(report: Report) -> None:
    console = Console(markup=False, highlight=False)
    for line in report.summary():
        console.print(line)
    for section in report.sections():
        console.print()
        console.print(section.topic.title, style="bold")
        console.print(section.topic.note, style="dim")
        columns = (Column(label, justify="right", overflow="fold") for label in section.labels)
        table = Table(Column(overflow="fold"), *columns, box=box.SIMPLE_HEAD, show_edge=False)
        table.show_header = bool(report.comparisons)
        # Side by side, the interval goes under its figure, to fit a narrow terminal.
        gap = "\n" if console.width < 28 * (len(section.labels) + 1) else " "
        for label, figures in section.rows.items():
            cells = map(section.cell, figures)
            table.add_row(label, *(Text.assemble(value, gap, (interval, "dim")) for value, interval in cells))
        console.print(table)

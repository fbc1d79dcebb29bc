"""`heist simulate`."""

import argparse
import json
import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from io import TextIOWrapper
from multiprocessing import active_children
from pathlib import Path
from xml.etree.ElementTree import tostring

import msgspec
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from games.engine.bots import BOTS
from games.engine.rules.settings import Settings
from games.history.sheets import Sheets, open_sheets
from games.lab import terminal
from games.lab.charts import chart
from games.lab.page import page
from games.lab.report import Report, build_report
from games.lab.runs import Totals, run, usable_cores
from games.lab.scenarios import Scenario, UsageError, read_pairs, read_rules, read_scenarios
from games.lab.topics import TOPICS

MOST_GAMES = 100_000_000


def main(argv: list[str]) -> int:
    try:
        options = _parser().parse_args(argv)
    except SystemExit as stop:
        return int(stop.code or 0)
    try:
        _simulate(options, shlex.join(["heist", "simulate", *argv]))
    except UsageError as error:
        print(f"heist simulate: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        # A second Ctrl-C cuts the pool's shutdown short, and Python would then wait for its workers for ever.
        for worker in active_children():
            worker.terminate()
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="heist simulate",
        description="Play games between bots on the real rules, and report on the balance.",
        epilog=f"Settings: {', '.join(Settings.__struct_fields__)}. Topics: {', '.join(TOPICS)}.",
    )
    add, pair = parser.add_argument, "NAME=VALUE"
    add("--players", metavar="N", default="6", help="seats at the table (default: 6)")
    add("--games", metavar="G", type=_count, default=1000, help="games for each column (default: 1000)")
    add("--seed", metavar="S", type=int, default=0, help="the same seed gives the same result (default: 0)")
    add("--rules", metavar="FILE", help="start from a set of rules: a file saved from the lobby, or its link")
    add("--set", metavar=pair, action="extend", nargs="+", default=[], help="change a setting")
    add(
        "--bots",
        metavar="NAMES",
        help=f"who plays, from {', '.join(BOTS)}. The last name fills the table, and shark:2 always takes a team of "
        "two (default: the characters in turn)",
    )
    add(
        "--compare",
        metavar=pair,
        action="append",
        nargs="+",
        default=[],
        help="add a column with these settings, players or bots changed",
    )
    add("--deviate", action="store_true", help="also measure the first bot's gain from each team size (G games each)")
    add("--json", action="store_true", help="print JSON in place of tables")
    add("--html", metavar="FILE", type=Path, help="also write one page with charts")
    add("--csv", metavar="FOLDER", type=Path, help="also write games.csv and turns.csv, as heist export does")
    add("--chart", metavar="TOPIC=FILE", action="append", default=[], help="also write one topic's chart as SVG")
    add("--cores", metavar="C", type=_count, default=usable_cores(), help="processes to play on (default: every core)")
    return parser


def _count(text: str) -> int:
    try:
        if 1 <= int(text) <= MOST_GAMES:
            return int(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"must be a whole number from 1 to {MOST_GAMES:,}")


def _simulate(options: argparse.Namespace, command: str) -> None:
    facts = {"players": options.players} | ({} if options.bots is None else {"bots": options.bots})
    scenarios = read_scenarios(
        facts | read_rules(options.rules) | read_pairs(options.set), [read_pairs(pairs) for pairs in options.compare]
    )
    charts = _charts(options)
    for path in filter(None, [options.html, *charts.values()]):
        _write(path, "", mode="a")  # a path that cannot be written should fail before the games are played

    deviations = [each for scenario in scenarios for each in scenario.deviations().values() if options.deviate]
    all_totals = _play(scenarios, deviations, options)
    report = build_report(scenarios, all_totals, options.seed, deviate=options.deviate)
    _save(report, options.html, charts, command)
    if options.json:
        print(json.dumps(msgspec.to_builtins(report), indent=2))
    else:
        if isinstance(sys.stdout, TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")  # A rule set's name may have letters that the terminal lacks.
        terminal.show(report)


def _charts(options: argparse.Namespace) -> dict[str, Path]:
    charts = {topic: Path(file).expanduser() for topic, file in read_pairs(options.chart).items()}
    for topic in charts:
        if topic not in TOPICS:
            raise UsageError(f"--chart: There is no topic called {topic!r}. Choose from {', '.join(TOPICS)}.")
        if topic == "gain_by_team_size" and not options.deviate:
            raise UsageError(f"--chart: {topic} needs --deviate.")
    return charts


def _play(scenarios: list[Scenario], deviations: list[Scenario], options: argparse.Namespace) -> dict[Scenario, Totals]:
    every = list(dict.fromkeys(scenarios + deviations))
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with (
        _sheets(options.csv) as sheets,
        Progress(*columns, console=Console(stderr=True), refresh_per_second=4) as progress,
    ):
        task = progress.add_task("Playing", total=len(every) * options.games)
        cores = min(options.cores, 4 * usable_cores())
        on_games = partial(progress.advance, task)
        return run(every, options.games, options.seed, cores, on_games, sheets=sheets, exported=scenarios)


@contextmanager
def _sheets(folder: Path | None) -> Iterator[Sheets | None]:
    if folder is None:
        yield None
        return
    try:
        with open_sheets(folder.expanduser()) as sheets:
            yield sheets
    except OSError as error:
        raise UsageError(f"Cannot write {error.filename or folder}: {error.strerror}.") from error


def _save(report: Report, html: Path | None, charts: dict[str, Path], command: str) -> None:
    if html:
        _write(html, page(report, command))
    for section in report.sections():
        if section.name in charts:
            _write(charts[section.name], tostring(chart(section), encoding="unicode") + "\n")


def _write(path: Path, text: str, mode: str = "w") -> None:
    try:
        with path.open(mode, encoding="utf-8", errors="replace") as file:
            file.write(text)
    except OSError as error:
        raise UsageError(f"Cannot write {path}: {error.strerror}.") from error

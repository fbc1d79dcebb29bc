"""From running sums to the report, which is also the JSON."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import msgspec

from games.engine.rules.settings import Settings
from games.lab.estimates import Figure, median
from games.lab.game_counts import FIRST_BOT
from games.lab.play import TURN_LIMIT
from games.lab.runs import Totals
from games.lab.scenarios import Scenario, as_typed
from games.lab.topics import TOPICS, Topic, Unit

CAVEAT = "These are games between bots, which cannot show how people bluff, bargain or enjoy themselves."


class Report(msgspec.Struct):
    """`figures` is by topic and then by row. Each of `comparisons` is a report too."""

    label: str
    games: int
    median_turns: float
    seed: int
    players: int
    bots: list[str]
    settings: Settings
    figures: dict[str, dict[str, Figure]]
    comparisons: list["Report"] = []

    @property
    def columns(self) -> list["Report"]:
        return [self, *self.comparisons]

    def summary(self) -> list[str]:
        """Sentences that say what was played, and how to read it."""
        usual = msgspec.to_builtins(Settings(target=0))
        chosen = {name: value for name, value in msgspec.to_builtins(self.settings).items() if value != usual[name]}
        values = {"edition": self.settings.edition, **chosen, "players": self.players, "bots": self.bots}
        games = f"{self.games:,} game{'s' * (self.games != 1)}{' for each column' * bool(self.comparisons)}"
        lines = [
            f"{games}, seed {self.seed}: {' '.join(f'{name}={as_typed(value)}' for name, value in values.items())}",
            "Each figure has its 95% interval in brackets, or as a line in a chart.",
            CAVEAT,
        ]
        if any(column.figures["race"]["unfinished"].value for column in self.columns):
            lines.append(f"Some games were stopped after {TURN_LIMIT:,} turns, so the true length is greater.")
        return lines

    def sections(self) -> Iterator["Section"]:
        for name, topic in TOPICS.items():
            columns = [column.figures.get(name, {}) for column in self.columns]
            rows = sorted({row for column in columns for row in column}, key=topic.rank)
            if rows:
                figures = {topic.label(row): [column.get(row) for column in columns] for row in rows}
                yield Section(name, topic, [column.label for column in self.columns], figures, self._fair_share(topic))

    def _fair_share(self, topic: Topic) -> float | None:
        same_table = len({column.players for column in self.columns}) == 1
        return 1 / self.players if topic.against_fair_share and same_table else None


@dataclass
class Section:
    """One topic side by side, ready to be drawn."""

    name: str
    topic: Topic
    labels: list[str]
    rows: dict[str, list[Figure | None]]
    fair_share: float | None

    def cell(self, figure: Figure | None) -> tuple[str, str]:
        """The figure and its interval, as text."""
        show = self.topic.unit.show
        if figure is None:
            return "–", ""
        if figure.low is None or figure.high is None:
            return show(figure.value), "(too few games)"
        return show(figure.value), f"({show(figure.low)} to {show(figure.high)})"


def build_report(
    scenarios: Sequence[Scenario], all_totals: Mapping[Scenario, Totals], seed: int, *, deviate: bool
) -> Report:
    report, *others = (_report(scenario, all_totals, seed, deviate) for scenario in scenarios)
    report.comparisons = others
    return report


def _report(scenario: Scenario, all_totals: Mapping[Scenario, Totals], seed: int, deviate: bool) -> Report:
    totals, players = all_totals[scenario], len(scenario.lineup)
    turns = median(totals.lengths)
    found = {("length", "median"): turns}
    for (name, row), ratio in totals.ratios.items():
        if name in TOPICS:
            found[name, row] = ratio.share() if TOPICS[name].unit is Unit.SHARE else ratio.mean()
    for row, deviation in scenario.deviations().items() if deviate else ():
        if wins := all_totals[deviation].ratios.get(FIRST_BOT):
            found["gain_by_team_size", row] = wins.share().minus(1 / players)
    figures = {
        name: {row: found[name, row] for row in sorted(rows, key=topic.rank)}
        for name, topic in TOPICS.items()
        if (rows := [row for about, row in found if about == name])
    }
    bots = [str(player) for player in scenario.lineup]
    return Report(scenario.label, totals.games, turns.value, seed, players, bots, scenario.settings, figures)

"""Everything that the lab reports, in the order in which it is shown. The names are the JSON's keys."""

from dataclasses import dataclass, field
from enum import Enum

from games.engine.bots import BOTS
from games.engine.rules.words import RoleName, Window


class Unit(Enum):
    """Each value is a format for the figure."""

    NUMBER = "{:.1f}"
    RATE = "{:.2f}"
    SHARE = "{:.1%}"
    POINTS = "{:+.1%}"
    DOLLARS = "${:.2f}"

    def show(self, value: float) -> str:
        text = self.value.format(value).replace("$-", "-$").replace("-", "−")
        return text.removesuffix("%") if self is Unit.POINTS else text


@dataclass(frozen=True)
class Topic:
    title: str
    note: str
    unit: Unit
    rows: dict[str, str] = field(default_factory=dict)  # the named rows' labels, in order
    numbered: str = "{}"  # the label of any other row
    against_fair_share: bool = False

    def label(self, row: str) -> str:
        return self.rows.get(row) or self.numbered.format(row)

    def rank(self, row: str) -> tuple[int, int, str]:
        """Numbered rows come first, and 10 after 9."""
        return (list(self.rows).index(row) if row in self.rows else -1, len(row), row)


_ROLES = {role.value: role.replace("_", " ").title() for role in RoleName}
_WINDOWS = {"all": "All", **{window.value: window.replace("_", " ").capitalize() for window in Window}}
_TEAM = "Team of {}"

TOPICS = {
    "length": Topic("Length of a game", "In turns.", Unit.NUMBER, {"median": "Median", "mean": "Mean"}),
    "gain_by_team_size": Topic(
        "Gain to one player who changes team size",
        "Their win rate less a fair share, in percentage points. The others play as before.",
        Unit.POINTS,
        {"free": "Chooses each turn"},
        "Always {}",
    ),
    "wins_by_bot": Topic(
        "Win rate by bot",
        "For one seat. A shared win is split.",
        Unit.SHARE,
        {name: name for name in BOTS},
        against_fair_share=True,
    ),
    "wins_by_seat": Topic(
        "Win rate by seat",
        "Seat 1 is the first Boss, and seat 2 is on their left.",
        Unit.SHARE,
        numbered="Seat {}",
        against_fair_share=True,
    ),
    "race": Topic(
        "The race",
        "Share of games. The leader is the first to be ahead with half the target. "
        "A runaway winner made three quarters of the target in one run as Boss.",
        Unit.SHARE,
        {"leader_overtaken": "Leader overtaken", "runaway": "Runaway winner", "unfinished": "Unfinished"},
    ),
    "swings": Topic(
        "Runs and swings",
        "For one game. A run is heists in a row under one Boss.",
        Unit.RATE,
        {
            "longest_run": "Longest run",
            "lead_changes": "Changes of leader",
            "boss_change_cards": "Runs ended by the card",
            "never_boss": "Players never Boss",
            "margin": "Winning margin, $",
        },
    ),
    "team_sizes": Topic("Team sizes", "Share of heists.", Unit.SHARE, numbered=_TEAM),
    "success_by_team_size": Topic("Successes by team size", "Share of such heists.", Unit.SHARE, numbered=_TEAM),
    "caught_by_team_size": Topic("Caught by team size", "Share of such heists.", Unit.SHARE, numbered=_TEAM),
    "busted_by_team_size": Topic("Busted by team size", "Share of such heists.", Unit.SHARE, numbered=_TEAM),
    "boss_gain_by_team_size": Topic("The Boss's gain by team size", "In one turn.", Unit.DOLLARS, numbered=_TEAM),
    "role_worth": Topic("Worth of a role", "Cash gained in a turn by whoever was dealt it.", Unit.DOLLARS, _ROLES),
    "role_worth_on_team": Topic("Worth on the team", "Cash gained in a turn, if chosen.", Unit.DOLLARS, _ROLES),
    "role_worth_off_team": Topic("Worth off the team", "Cash gained in a turn, if left out.", Unit.DOLLARS, _ROLES),
    "role_chosen": Topic("Chosen for the team", "Share of the turns in which it was dealt.", Unit.SHARE, _ROLES),
    "hands": Topic(
        "What a hand gives its holder",
        "Share of the cards dealt, by the side that applies when the team is locked.",
        Unit.SHARE,
        {"choice": "A choice", "automatic": "Works by itself", "nothing": "Nothing"},
    ),
    "talk": Topic(
        "Talk",
        "For one turn. A counter-offer counts as an offer.",
        Unit.RATE,
        {
            "offers": "Offers",
            "bargains": "Bargains agreed",
            "favours_kept": "Favours kept",
            "favours_broken": "Favours broken",
            "lies_caught": "Lies caught",
        },
    ),
    "windows": Topic("Windows a turn", "Each is a moment when people look at their phones.", Unit.RATE, _WINDOWS),
}

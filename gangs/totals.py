"""What a gang's scorecards add up to, in the order in which the games ended. Members are named by id."""

from collections.abc import Mapping
from datetime import datetime
from typing import Literal
from uuid import UUID

from msgspec import Struct, field

from gangs.scorecards import Scorecard, ScoreLine

RecordKind = Literal["biggest_haul", "most_lies_believed", "most_busts", "longest_streak"]

SHORTEST_STREAK = 2


class Score(Struct, array_like=True):
    games: int = 0
    wins: int = 0
    cash: int = 0


class Season(Struct):
    """The scores over some span of time."""

    games: int = 0
    scores: dict[int, Score] = {}

    def places(self) -> dict[int, int]:
        """By wins, then by cash. Equals share a place."""
        ranked = sorted(((score.wins, score.cash) for score in self.scores.values()), reverse=True)
        return {member: 1 + ranked.index((score.wins, score.cash)) for member, score in self.scores.items()}

    def champion(self) -> int | None:
        """Whoever is alone at the top, with at least one win."""
        top = [member for member, place in self.places().items() if place == 1]
        return top[0] if len(top) == 1 and self.scores[top[0]].wins else None


class Rivalry(Struct, array_like=True):
    """What one member has done to another."""

    games: int = 0
    ahead: int = 0
    robbed: int = 0
    busted: int = 0
    paid: int = 0
    picked: int = 0


class Record(Struct):
    """Whoever set it first keeps it until it is beaten."""

    member: int
    value: int
    game: UUID
    at: datetime


class LastGame(Struct):
    """What the latest game changed."""

    game: UUID
    places_before: dict[int, int]
    champion_before: int | None
    winners: list[int]
    records_broken: list[RecordKind]


class Totals(Struct):
    until: datetime | None = None  # when the latest game ended, even one that was called off
    all_time: Season = field(default_factory=Season)
    years: dict[int, Season] = {}
    streaks: dict[int, int] = {}  # wins in a row, over the games that each played
    records: dict[RecordKind, Record] = {}
    rivalries: dict[int, dict[int, Rivalry]] = {}
    winners: list[list[int]] = []  # of each game
    last_game: LastGame | None = None

    def add(self, card: Scorecard, member_at: Mapping[int, int]) -> None:
        """`member_at` gives each seat's member. Bots and removed members have none, and are passed over."""
        self.until = card.finished_at
        if card.called_off:
            return
        lines: dict[int, ScoreLine] = {}
        for line in card.lines:
            if line.player in member_at:
                lines.setdefault(member_at[line.player], line)  # two merged seats count as the better one
        winners = [member for member, line in lines.items() if line.won]
        self.last_game = LastGame(card.game, self.all_time.places(), self.all_time.champion(), winners, [])
        self.winners.append(winners)
        for season in (self.all_time, self.years.setdefault(card.finished_at.year, Season())):
            _add_scores(season, lines)
        for member, line in lines.items():
            self.streaks[member] = self.streaks.get(member, 0) + 1 if line.won else 0
        self.last_game.records_broken = self._add_records(card, lines)
        self._add_rivalries(card, {line.player: member for member, line in lines.items()})

    def _add_records(self, card: Scorecard, lines: dict[int, ScoreLine]) -> list[RecordKind]:
        """Returns the records that fell. One that is set for the first time breaks none."""
        attempts: dict[RecordKind, dict[int, int]] = {
            "biggest_haul": {member: line.cash for member, line in lines.items()},
            "most_lies_believed": {member: line.lies_believed for member, line in lines.items()},
            "most_busts": {member: line.busts for member, line in lines.items()},
            "longest_streak": {it: self.streaks[it] for it in lines if self.streaks[it] >= SHORTEST_STREAK},
        }
        broken = []
        for kind, values in attempts.items():
            member, value = max(values.items(), key=lambda attempt: attempt[1], default=(0, 0))
            standing = self.records.get(kind)
            if value > (standing.value if standing else 0):
                self.records[kind] = Record(member, value, card.game, card.finished_at)
                broken += [kind] if standing else []
        return broken

    def _add_rivalries(self, card: Scorecard, member_at: dict[int, int]) -> None:
        for it in card.encounters:
            if it.player in member_at and it.other in member_at:
                rivalry = self.rivalries.setdefault(member_at[it.player], {}).setdefault(member_at[it.other], Rivalry())
                rivalry.games += 1
                rivalry.ahead += it.ahead
                rivalry.robbed += it.robbed
                rivalry.busted += it.busted
                rivalry.paid += it.paid
                rivalry.picked += it.picked


def _add_scores(season: Season, lines: dict[int, ScoreLine]) -> None:
    season.games += 1
    for member, line in lines.items():
        score = season.scores.setdefault(member, Score())
        score.games += 1
        score.wins += line.won
        score.cash += line.cash

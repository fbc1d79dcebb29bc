"""What a gang's results add up to, in the order in which the games ended. Members are named by id."""

from collections.abc import Mapping
from datetime import datetime
from typing import Literal, NamedTuple
from uuid import UUID

from msgspec import Struct, field

RecordKind = Literal[
    "biggest_haul",
    "most_lies_believed",
    "most_busts",
    "longest_streak",
    "most_claims_proved",
    "most_favours_kept",
    "most_favours_broken",
]

SHORTEST_STREAK = 2


class Finish(NamedTuple):
    """The columns of a `Result` that a gang adds up."""

    won: bool
    cash: int
    lies: int
    lies_caught: int
    busts: int
    claims_proved: int
    favours_kept: int
    favours_broken: int


class Score(Struct, array_like=True):
    games: int = 0
    wins: int = 0
    cash: int = 0


class Season(Struct):
    """The scores over some span of time."""

    games: int = 0
    scores: dict[int, Score] = {}

    def add(self, finishes: Mapping[int, Finish]) -> None:
        self.games += 1
        for member, finish in finishes.items():
            score = self.scores.setdefault(member, Score())
            score.games += 1
            score.wins += finish.won
            score.cash += finish.cash

    def places(self) -> dict[int, int]:
        """By wins, then by cash. Equals share a place."""
        ranked = sorted(((score.wins, score.cash) for score in self.scores.values()), reverse=True)
        return {member: 1 + ranked.index((score.wins, score.cash)) for member, score in self.scores.items()}

    def champion(self) -> int | None:
        """Whoever is alone at the top, with at least one win."""
        top = [member for member, place in self.places().items() if place == 1]
        return top[0] if len(top) == 1 and self.scores[top[0]].wins else None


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
    all_time: Season = field(default_factory=Season)
    years: dict[int, Season] = {}
    streaks: dict[int, int] = {}  # wins in a row, over the games that each played
    records: dict[RecordKind, Record] = {}
    winners: list[list[int]] = []  # of each game
    last_game: LastGame | None = None

    def add(self, game: UUID, at: datetime, year: int, finishes: Mapping[int, Finish]) -> list[RecordKind]:
        """`finishes` is by member, the best placed first. Returns the records that fell."""
        self.winners.append([member for member, finish in finishes.items() if finish.won])
        for season in (self.all_time, self.years.setdefault(year, Season())):
            season.add(finishes)
        for member, finish in finishes.items():
            self.streaks[member] = self.streaks.get(member, 0) + 1 if finish.won else 0
        return self._add_records(game, at, finishes)

    def add_latest(self, game: UUID, at: datetime, year: int, finishes: Mapping[int, Finish]) -> None:
        """Also notes what it changed, which the gang's table shows."""
        places, champion = self.all_time.places(), self.all_time.champion()
        broken = self.add(game, at, year, finishes)
        self.last_game = LastGame(game, places, champion, self.winners[-1], broken)

    def _add_records(self, game: UUID, at: datetime, finishes: Mapping[int, Finish]) -> list[RecordKind]:
        """A record that is set for the first time breaks none."""
        attempts: dict[RecordKind, dict[int, int]] = {
            "biggest_haul": {member: it.cash for member, it in finishes.items()},
            "most_lies_believed": {member: it.lies - it.lies_caught for member, it in finishes.items()},
            "most_busts": {member: it.busts for member, it in finishes.items()},
            "longest_streak": {it: self.streaks[it] for it in finishes if self.streaks[it] >= SHORTEST_STREAK},
            "most_claims_proved": {member: it.claims_proved for member, it in finishes.items()},
            "most_favours_kept": {member: it.favours_kept for member, it in finishes.items()},
            "most_favours_broken": {member: it.favours_broken for member, it in finishes.items()},
        }
        broken = []
        for kind, values in attempts.items():
            member, value = max(values.items(), key=lambda attempt: attempt[1], default=(0, 0))
            standing = self.records.get(kind)
            if value > (standing.value if standing else 0):
                self.records[kind] = Record(member, value, game, at)
                broken += [kind] if standing else []
        return broken

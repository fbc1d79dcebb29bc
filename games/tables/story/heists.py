"""Each finished heist in short: who went, what was played and who got what. It is made from public events alone."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct

from games.engine.rules import events as e
from games.engine.rules.facts import PublicFacts
from games.engine.rules.rulebook import Rulebook
from games.engine.rules.words import Outcome, RoleName, Seat
from games.engine.sight import Sights
from games.tables.story.grouping import Events, beat_contents
from games.tables.story.lines import Line, Wordable


class Part(Struct, frozen=True):
    """What one player had to do with a heist. `HeistPlayer` describes the fields."""

    seat: Seat
    place: int | None
    removed: bool
    role: RoleName | None
    gained: int


class HeistRecord(Wordable, frozen=True):
    """A `HeistSummary` as it is stored, before it is worded."""

    turn: int
    boss: Seat
    outcome: Outcome
    ending: Line
    plays: list[Line]
    parts: list[Part]

    def named(self) -> Iterator[Seat]:
        yield from (part.seat for part in self.parts)
        yield from (seat for line in self.plays for seat in line.named())


def records(book: Rulebook, events: Events) -> Iterator[HeistRecord]:
    """The events may start at the opening of any turn."""
    sights = Sights(book)
    team: list[Seat] = []
    plays: list[Line] = []
    gains: Counter[Seat] = Counter()
    for content in beat_contents(sights, events):
        for paid in content.cash:
            gains[paid.seat] += paid.amount
        if content.play:
            plays.append(content.play)
        match content.event:
            case e.TurnStarted():
                plays, gains = [], Counter()
            case e.TeamLocked(team=locked):
                team = locked
            case e.HeistEnded(outcome=outcome):
                facts = sights.facts
                yield HeistRecord(facts.turn, facts.boss, outcome, content.line, plays, _parts(facts, team, gains))


def _parts(facts: PublicFacts, team: list[Seat], gains: Counter[Seat]) -> list[Part]:
    others = [seat for seat in facts.seats if seat not in team and (seat in facts.cards or gains[seat])]
    return [
        Part(
            seat,
            place=team.index(seat) + 1 if seat in team else None,
            removed=seat in team and seat not in facts.team,
            role=facts.cards[seat].role if seat in facts.cards else None,
            gained=gains[seat],
        )
        for seat in team + others
    ]

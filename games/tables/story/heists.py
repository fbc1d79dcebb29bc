"""Each finished heist in short: who went, what was played and who got what. It is made from public events alone."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from math import inf

from msgspec import Struct

from games.engine.rules import events as e
from games.engine.rules.facts import PublicFacts
from games.engine.rules.rulebook import Rulebook
from games.engine.rules.words import Outcome, RoleName, Seat
from games.engine.sight import Sights
from games.tables.story.cards import Events
from games.tables.story.content import BeatContent
from games.tables.story.grouping import beat_contents, payoff_line
from games.tables.story.lines import Line, Wordable
from games.tables.story.sentences import line_for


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
    words: list[Line] = []

    def named(self) -> Iterator[Seat]:
        yield from (part.seat for part in self.parts)
        yield from (seat for line in self.plays + self.words for seat in line.named())


def records(book: Rulebook, events: Events) -> Iterator[HeistRecord]:
    """The events may start at the opening of any turn."""
    sights = Sights(book)
    turns = groupby(beat_contents(sights, events), lambda _content: sights.facts.turn)
    for _turn, told in turns:
        facts, contents = sights.facts, list(told)  # the facts first, since reading on opens the next turn
        for content in contents:
            if isinstance(content.event, e.HeistEnded):
                yield _record(facts, contents, content.event.outcome, content.line)


def _record(facts: PublicFacts, contents: list[BeatContent], outcome: Outcome, ending: Line) -> HeistRecord:
    team = next(it.event.team for it in contents if isinstance(it.event, e.TeamLocked))
    gains: Counter[Seat] = Counter()
    for paid in (paid for it in contents if it.bargain is None for paid in it.cash):
        gains[paid.seat] += paid.amount
    plays = [it.play for it in sorted(contents, key=lambda it: -_money_moved(it, facts)) if it.play]
    remembered = (it.event for it in contents if isinstance(it.event, e.ClaimJudged | e.FavourJudged | e.CutPaid))
    words = [said for event in remembered if (said := line_for(event, facts))]
    ending = payoff_line(facts) if outcome == Outcome.SUCCESS else ending
    return HeistRecord(facts.turn, facts.boss, outcome, ending, plays, _parts(facts, team, gains), words)


def _money_moved(card: BeatContent, facts: PublicFacts) -> float:
    """A card that decides whether there is any loot counts for most."""
    match card.event:
        case e.HeistBusted() | e.CopStopped() | e.TeamRescued():
            return inf
        case e.CopsCalled() | e.RerollForced() if facts.outcome == Outcome.CAUGHT:
            return inf
        case e.SafeOpened(amount=amount):
            return 2 * amount
        case e.BossDoubled(seat=seat):
            return abs(facts.takings[seat] - facts.takings[facts.boss])
        case e.LootDiscarded() | e.MemberRemoved():
            return sum(facts.takings.values()) / len(facts.places)  # about one pick
    return max((abs(paid.amount) for paid in card.cash), default=0)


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

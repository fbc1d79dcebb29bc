"""When each beat is shown. One move can end a turn and deal the next, and the screens take that in order."""

from datetime import datetime, timedelta

import msgspec

from games.presenters.questions import Names
from games.presenters.scene import scene
from games.presenters.shapes import Beat
from games.rules import events
from games.rules.events import PublicEvent
from games.rules.facts import PublicFacts
from games.rules.rulebook import Rulebook
from games.rules.words import Reason
from games.story.sentences import Teller
from games.timing import paced

# In seconds. An event that has a sentence but no entry here is an aside, which holds nothing up.
SECONDS: dict[type[PublicEvent], float] = {
    events.TurnStarted: 0.6,
    events.TeamLocked: 0.7,
    events.RoleRevealed: 0.9,
    events.CardsTraded: 0.8,
    events.AbilityBorrowed: 0.7,
    events.MemberRemoved: 0.8,
    events.PlaceReassigned: 0.5,
    events.LootCased: 0.5,
    events.BossChangeTurned: 1.0,
    events.DieRolled: 0.9,
    events.PursuitDrawn: 0.9,
    events.RerollForced: 0.5,
    events.CopsCalled: 0.7,
    events.TeamRescued: 0.8,
    events.GetawayEnded: 0.9,
    events.HeistBusted: 1.3,
    events.CopStopped: 1.1,
    events.LootDiscarded: 0.6,
    events.HeistSucceeded: 0.7,
    events.SafeOpened: 0.5,
    events.ConditionMet: 0.6,
    events.LootFlipped: 0.3,
    events.LootTaken: 0.25,
    events.SharesTaken: 0.4,
    events.BossDoubled: 1.1,
    events.CashChanged: 0.25,
    events.HeistEnded: 0.5,
    events.TurnLost: 1.0,
}

ROUND = 0.8  # seconds for a beat that comes once for each member, shared between them in a big team
MOST_BEHIND = 3  # seconds that the story may lag when play runs ahead of it
MOST_BEHIND_BEATS = 8
REMEMBERED = 6  # beats that are over, for the log on the screens

_decoder = msgspec.json.Decoder(list[Beat])


def load(stored: str) -> list[Beat]:
    return _decoder.decode(stored)


def dump(story: list[Beat]) -> str:
    return msgspec.json.encode(story).decode()


def end_of(story: list[Beat], now: datetime) -> datetime:
    return max(story[-1].until, now) if story else now


class Storyteller:
    """Adds one move's beats to a table's story."""

    def __init__(self, story: list[Beat], now: datetime) -> None:
        self.story, self.now = story, now
        self._earlier = len(story)
        self._caught_up = False

    def tell(self, event: PublicEvent, book: Rulebook, facts: PublicFacts, names: Names) -> None:
        """`facts` holds the facts just after the event."""
        text = Teller(book, facts, names).sentence(event)
        if text is None:
            return
        seconds = length(event, facts)
        if seconds and not self._caught_up:
            self._catch_up()
        at = end_of(self.story, self.now)
        number = self.story[-1].n + 1 if self.story else 1
        self.story.append(Beat(number, event, text, at, at + paced(seconds), scene(facts) if seconds else None))

    def _catch_up(self) -> None:
        """Somebody answered early, so what is still to be shown is hurried along."""
        self._caught_up = True
        behind = [beat for beat in self.story if beat.until > self.now]
        if not behind:
            return
        start = max(behind[-MOST_BEHIND_BEATS:][0].at, self.now)
        scale = min(1.0, paced(MOST_BEHIND) / max(behind[-1].until - start, timedelta.resolution))
        for beat in behind:
            if beat.at > self.now:
                beat.at = self.now + max(beat.at - start, timedelta()) * scale
            beat.until = self.now + max(beat.until - start, timedelta()) * scale

    def shift(self, by: timedelta) -> None:
        for beat in self.story:
            beat.at, beat.until = beat.at + by, beat.until + by

    def trimmed(self) -> list[Beat]:
        """The story without what no screen needs any more. Every beat of this move stays, however many they are."""
        over = [beat for beat in self.story if beat.until <= self.now]
        for beat in over:
            beat.scene = None
        return self.story[min(max(0, len(over) - REMEMBERED), self._earlier) :]


def length(event: PublicEvent, facts: PublicFacts) -> float:
    """How many seconds a beat holds the stage."""
    seconds = SECONDS.get(type(event), 0)
    match event:
        case events.CashChanged(reason=Reason.PAYMENT):
            return 0  # People pay while a question is open, and must not be able to hide it behind beats.
        case events.LootTaken() | events.CashChanged(reason=Reason.TAKINGS):
            return min(seconds, ROUND / len(facts.places))
    return seconds

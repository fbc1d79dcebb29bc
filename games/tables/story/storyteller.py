"""Adding a move to a table's story, with each scene timed to be read and heard."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from django.utils import translation
from msgspec.structs import replace

from games.engine.rules import events as e
from games.engine.rules.rulebook import Rulebook
from games.engine.sight import Sights
from games.tables.presenters.scene import scene
from games.tables.story import heists
from games.tables.story.beats import StoredBeat, Story
from games.tables.story.grouping import BeatContent, beat_contents
from games.tables.story.lines import Names, word
from games.tables.story.sentences import BOOKKEEPING
from games.tables.timing import paced

SHORTEST = 1.5  # seconds for any sentence
SPOKEN = 15  # characters a second from the narrator. People read 17, so this leaves them time too.
BUILD_UP = {"roll": 0.9, "card": 0.4, "bust": 0.6}  # seconds before the result, while the die tumbles or a card turns
MOST_BEHIND = 20  # seconds that the story may lag when programs answer before they are asked


def seconds_for(sentence: str) -> float:
    """A narrator says "$5" as "five dollars", so a digit counts as four characters and a dollar sign as eight."""
    spoken = len(sentence) + 3 * len(re.findall(r"\d", sentence)) + 7 * sentence.count("$")
    return max(SHORTEST, spoken / SPOKEN)


@dataclass(slots=True)
class Storyteller:
    book: Rulebook
    names: Names
    language: str  # the shared screen's
    now: datetime

    def tell(self, story: Story, earlier: Sequence[e.Event], new: Sequence[e.Event]) -> Story:
        """`earlier` are the turn's events so far. Only public events are read, so the story can hold no secret."""
        events = _public(new)
        if all(isinstance(event, BOOKKEEPING) for event in events):
            return story
        sights = Sights(self.book, _public(earlier))
        ended = any(isinstance(event, e.HeistEnded) for event in events)
        records = heists.records(self.book, _public(earlier) + events if ended else [])
        beats, told, previous = list(story.beats), story.told, story.previous
        table_before, first_scene = scene(sights.facts), True
        for content in beat_contents(sights, events):
            if isinstance(content.event, e.HeistEnded):
                previous = next(record for record in records if record.turn == sights.facts.turn)
            if content.kind and first_scene:
                beats, first_scene = self._catch_up(beats), False
                beats = [replace(it, scene=table_before) if self._is_last_showing(it, beats) else it for it in beats]
            told += 1
            beat = self._timed(told, content, max(beats[-1].until, self.now) if beats else self.now)
            if beat.content.kind:
                beat = replace(beat, scene=scene(sights.facts), record=previous if content.kind == "payoff" else None)
            beats.append(beat)
        return Story(tuple(beats), told, previous)

    def _timed(self, number: int, content: BeatContent, start: datetime) -> StoredBeat:
        beat, pace = StoredBeat(number, content, start, start, start), self.book.settings.pace
        if not content.kind:
            return beat
        if not paced(1, pace):
            return beat.as_a_line(start)
        with translation.override(self.language):
            seconds = seconds_for(word(content.line, self.names))
        nothing_turns = content.kind == "card" and not content.turns_a_card
        at = start + paced(0 if nothing_turns else BUILD_UP.get(content.kind, 0), pace)
        return replace(beat, at=at, until=at + paced(seconds, pace))

    def _is_last_showing(self, beat: StoredBeat, beats: list[StoredBeat]) -> bool:
        """Screens have been showing the table itself under this scene, and must not go back to its older picture."""
        return beat.at <= self.now < beat.until == beats[-1].until

    def _catch_up(self, beats: list[StoredBeat]) -> list[StoredBeat]:
        """A scene is never hurried. Only programs can get this far ahead, and then the scene is skipped."""
        if not beats or beats[-1].until - self.now <= paced(MOST_BEHIND, self.book.settings.pace):
            return beats
        return [beat.as_a_line(self.now) if beat.until > self.now else beat for beat in beats]


def _public(events: Sequence[e.Event]) -> list[e.PublicEvent]:
    return [event for event in events if isinstance(event, e.PublicEvent)]

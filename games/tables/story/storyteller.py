"""Adding a move to a table's story, with each scene timed to be read and heard."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from django.utils import translation
from msgspec.structs import replace

from games.engine.rules import events as e
from games.engine.rules.rulebook import Rulebook
from games.engine.sight import Sights
from games.tables.presenters.scene import scene
from games.tables.presenters.story_shapes import Scene
from games.tables.story import heists
from games.tables.story.arc import Arc
from games.tables.story.beats import StoredBeat, Story
from games.tables.story.cards import Events
from games.tables.story.content import BeatContent
from games.tables.story.grouping import beat_contents
from games.tables.story.lines import Line, Names, word
from games.tables.story.sentences import BOOKKEEPING
from games.tables.story.verdicts import other_lie_lines
from games.tables.timing import paced

SHORTEST = 1.5  # seconds for any sentence
SPOKEN = 15  # characters a second from the narrator. People read 17, so this leaves them time too.
BUILD_UP = {"roll": 0.9, "card": 0.4, "bust": 0.6}  # seconds before the result, while the die tumbles or a card turns
LONGEST_VERDICT = 3  # seconds. One that would take longer, with a long name or in another language, is reworded.
NOTICING = 1.5  # seconds more for an aside, since nobody is looking for it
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
    lag: timedelta  # how far phones are behind the story's times
    arc: Arc = field(init=False)  # as it stands after the beat that is being told

    def tell(self, story: Story, earlier: Sequence[e.Event], new: Sequence[e.Event]) -> Story:
        """`earlier` are the turn's events so far. Only public events are read, so the story can hold no secret."""
        events = _public(new)
        if all(isinstance(event, BOOKKEEPING) for event in events):
            return story
        sights = Sights(self.book, _public(earlier))
        ended = any(isinstance(event, e.HeistEnded) for event in events)
        records = heists.records(self.book, _public(earlier) + events if ended else [])
        beats, told, previous, self.arc = list(story.beats), story.told, story.previous, story.arc
        table_before: Scene | None = self._scene(sights)
        for content in self._contents(sights, events):
            if isinstance(content.event, e.HeistEnded) and not content.moment:
                previous = next(record for record in records if record.turn == sights.facts.turn)
            before = None
            if content.kind and table_before:
                before = table_before if table_before.turn else self._scene(sights)  # the first deal spoils nothing
                beats, table_before = self._before_a_new_scene(beats, table_before), None
            elif content.aside == "true" and not table_before and _can_carry_a_truth(beats[-1]):
                proof = replace(beats[-1].content, verdicts=beats[-1].content.verdicts + content.verdicts)
                beats[-1] = replace(beats[-1], content=proof, scene=self._scene(sights))
                content = BeatContent(content.event, content.line)
            told += 1
            beat = self._timed(told, content, max(beats[-1].until, self.now) if beats else self.now)
            if beat.content.kind:
                record = previous if content.kind == "payoff" else None
                beat = replace(beat, scene=self._scene(sights), record=record, before=before if self.lag else None)
            beats.append(beat)
        return Story(tuple(beats), told, previous, self.arc)

    def _contents(self, sights: Sights, events: Events) -> Iterator[BeatContent]:
        """The move's beats, and its big moments: a new leader before a deal, and who could win after one."""
        ending = next((event for event in events if isinstance(event, e.HeistEnded)), None)
        deal = next((index for index, event in enumerate(events) if isinstance(event, e.TurnStarted)), len(events))
        yield from beat_contents(sights, events[:deal], self.arc.seed)
        if ending and not sights.facts.over:
            self.arc, moment = self.arc.after_heist(ending, sights.facts)
            yield from filter(None, [moment])
        yield from beat_contents(sights, events[deal:], self.arc.seed)
        self.arc = replace(self.arc, turn=sights.facts.turn)
        if events[deal:] and sights.facts.question:
            self.arc, moment = self.arc.after_deal(events[-1], self.book, sights.facts)
            yield from filter(None, [moment])

    def _scene(self, sights: Sights) -> Scene:
        return replace(scene(sights.facts), can_win=self.arc.can_win)

    def _timed(self, number: int, content: BeatContent, start: datetime) -> StoredBeat:
        beat, pace = StoredBeat(number, content, start, start, start), self.book.settings.pace
        if not paced(1, pace):
            return beat.as_a_line(start)
        if content.aside:
            return replace(beat, aside_until=start + paced(self._seconds(content.line) + NOTICING, pace))
        if not content.kind:
            return beat
        nothing_turns = content.kind == "card" and not content.turns_a_card
        at = start + paced(0 if nothing_turns else BUILD_UP.get(content.kind, 0), pace)
        if isinstance(content.event, e.ClaimJudged):
            lines = [content.line, *other_lie_lines(content.event)]
            said = next((it for it in lines if self._seconds(it) <= LONGEST_VERDICT), lines[-1])
            content = replace(content, line=said)
        return replace(beat, content=content, at=at, until=at + paced(self._seconds(content.line), pace))

    def _seconds(self, said: Line) -> float:
        with translation.override(self.language):
            return seconds_for(word(said, self.names))

    def _before_a_new_scene(self, beats: list[StoredBeat], table: Scene) -> list[StoredBeat]:
        last = Story(tuple(beats)).last_scene
        if last is None:
            return beats
        if last.until - self.now > paced(MOST_BEHIND, self.book.settings.pace):
            # A scene is never hurried. Only programs can get this far ahead, and then the scene is skipped.
            return [beat.as_a_line(self.now) if beat.until > self.now else beat for beat in beats]
        if last.at <= self.now < last.until + self.lag:
            # Screens have been showing the table itself under this scene, and must not go back to its older picture.
            return [replace(beat, scene=table) if beat is last else beat for beat in beats]
        return beats


def _can_carry_a_truth(beat: StoredBeat) -> bool:
    """A true claim takes no time: it is shown in the scene that proves it, unless that is busy with a lie."""
    return beat.content.kind not in (None, "verdict")


def _public(events: Sequence[e.Event]) -> list[e.PublicEvent]:
    return [event for event in events if isinstance(event, e.PublicEvent)]

"""A table's story as it is stored: its latest beats, each with its time."""

from collections.abc import Iterable
from datetime import datetime, timedelta

import msgspec
from django.utils.translation import gettext_noop as _
from msgspec import Struct
from msgspec.structs import replace

from games.engine.rules.words import Seat
from games.tables.presenters.story_shapes import AnyPublicEvent, Scene
from games.tables.story.grouping import BeatContent
from games.tables.story.heists import HeistRecord
from games.tables.story.lines import Line, Wordable

REMEMBERED = 20  # beats that are over, for the log on the screens: a heist, and the pitches for the next


class StoredBeat(Wordable, frozen=True, omit_defaults=True):
    """A `Beat` before it is worded."""

    n: int
    content: BeatContent
    starts: datetime
    at: datetime
    until: datetime
    scene: Scene | None = None
    record: HeistRecord | None = None

    def as_a_line(self, at: datetime) -> "StoredBeat":
        return StoredBeat(self.n, BeatContent(self.content.event, self.content.line), at, at, at)


class Story(Struct, frozen=True):
    """Snapshots share a story and its beats, so a change makes a new one."""

    beats: tuple[StoredBeat, ...] = ()
    told: int = 0  # beats at this table, ever
    previous: HeistRecord | None = None

    def end(self, now: datetime) -> datetime:
        return max(self.beats[-1].until, now) if self.beats else now

    def landing(self, now: datetime) -> datetime:
        """When the last scene's result is shown. A question may open under it from then."""
        return max([now, *(beat.at for beat in self.beats if beat.until > beat.at)])

    def named(self) -> set[Seat]:
        """The players whom it needs the names of, although they may have left."""
        records = filter(None, [self.previous, *(beat.record for beat in self.beats)])
        named = {seat for record in records for seat in record.named()}
        return named.union(*(beat.content.line.named() for beat in self.beats))

    def trimmed(self, now: datetime, keep_after: int) -> "Story":
        """Without what no screen needs any more. The beats after number `keep_after` stay, however many they are."""
        over = [beat for beat in self.beats if beat.until <= now]
        forgotten = sum(beat.n <= keep_after for beat in over[:-REMEMBERED])
        kept = [replace(beat, scene=None, record=None) if beat.scene else beat for beat in over[forgotten:]]
        return replace(self, beats=(*kept, *self.beats[len(over) :]))

    def shifted(self, by: timedelta) -> "Story":
        beats = (replace(beat, starts=beat.starts + by, at=beat.at + by, until=beat.until + by) for beat in self.beats)
        return replace(self, beats=tuple(beats))

    def without_names(self, names: Iterable[str]) -> "Story":
        """Only sentences that release 1.0 stored hold names. Each goes whole, as a name may be part of another word."""

        def cleaned(beat: StoredBeat) -> StoredBeat:
            line = beat.content.line
            if line.blanks or line.seats or not any(_escaped(name) in line.message for name in names):
                return beat
            return replace(beat, content=replace(beat.content, line=Line(_("A former player had a part in this."))))

        return replace(self, beats=tuple(map(cleaned, self.beats)))


class _WordedBeat(Struct):
    """A beat as release 1.0 stored it, in the table's language."""

    n: int
    event: AnyPublicEvent
    text: str
    at: datetime
    until: datetime
    scene: Scene | None


_decoder = msgspec.json.Decoder(Story | list[_WordedBeat])


def _escaped(text: str) -> str:
    return text.replace("%", "%%")


def load(stored: str) -> Story:
    story = _decoder.decode(stored)
    if isinstance(story, Story):
        return story
    beats = (
        StoredBeat(
            it.n,
            BeatContent(it.event, Line(_escaped(it.text)), "news" if it.scene else None),
            it.at,
            it.at,
            it.until,
            it.scene,
        )
        for it in story
    )
    return Story(tuple(beats), story[-1].n if story else 0)


def dump(story: Story) -> str:
    return msgspec.json.encode(story).decode()

"""A table's story as it is stored: its latest beats, each with its time."""

from datetime import datetime, timedelta

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from games.engine.rules.words import Seat
from games.tables.presenters.story_shapes import Scene
from games.tables.story.arc import Arc
from games.tables.story.content import BeatContent
from games.tables.story.heists import HeistRecord
from games.tables.story.lines import Wordable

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
    aside_until: datetime | None = None
    before: Scene | None = None

    def as_a_line(self, at: datetime) -> "StoredBeat":
        return StoredBeat(self.n, BeatContent(self.content.event, self.content.line), at, at, at)

    def shifted(self, by: timedelta) -> "StoredBeat":
        aside_until = self.aside_until and self.aside_until + by
        return replace(self, starts=self.starts + by, at=self.at + by, until=self.until + by, aside_until=aside_until)


class Story(Struct, frozen=True):
    """Snapshots share a story and its beats, so a change makes a new one."""

    beats: tuple[StoredBeat, ...] = ()
    told: int = 0  # beats at this table, ever
    previous: HeistRecord | None = None
    arc: Arc = Arc()

    def for_a_new_game(self, seed: int, *, last_was_won: bool) -> "Story":
        return Story(told=self.told, arc=Arc(seed, practised=self.arc.practised or last_was_won))

    def end(self, now: datetime) -> datetime:
        return max(self.beats[-1].until, now) if self.beats else now

    @property
    def last_scene(self) -> StoredBeat | None:
        return next((beat for beat in reversed(self.beats) if beat.content.kind), None)

    def named(self) -> set[Seat]:
        """The players whom it needs the names of, although they may have left."""
        records = filter(None, [self.previous, *(beat.record for beat in self.beats)])
        named = {seat for record in records for seat in record.named()}
        return named.union(*(beat.content.line.named() for beat in self.beats))

    def trimmed(self, now: datetime, keep_after: int) -> "Story":
        """Without what no screen needs any more. The beats after number `keep_after` stay, however many they are."""
        over = [beat for beat in self.beats if beat.until <= now]
        forgotten = sum(beat.n <= keep_after for beat in over[:-REMEMBERED])
        kept = [replace(it, scene=None, record=None, before=None) if it.scene else it for it in over[forgotten:]]
        return replace(self, beats=(*kept, *self.beats[len(over) :]))

    def shifted(self, by: timedelta) -> "Story":
        return replace(self, beats=tuple(beat.shifted(by) for beat in self.beats))


_decoder = msgspec.json.Decoder(Story)


def load(stored: str) -> Story:
    return _decoder.decode(stored)


def dump(story: Story) -> str:
    return msgspec.json.encode(story).decode()

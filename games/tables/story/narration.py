"""Wording a stored story for one reader, with the names that the players have now."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar, cast

from django.utils import translation
from django.utils.translation import gettext as _
from msgspec import UNSET

from games.models import Player
from games.names import isolated
from games.tables.presenters.story_shapes import Aside, Beat, HeistPlayer, HeistSummary, Job, Told
from games.tables.story.beats import StoredBeat, Story
from games.tables.story.heists import HeistRecord
from games.tables.story.jobs import JOBS, job_number
from games.tables.story.lines import Wordable, word

Stored = TypeVar("Stored", bound=Wordable)
Worded = TypeVar("Worded")

_BIG = {"card", "roll", "getaway", "bust", "payoff", "verdict", "favour", "moment"}


class Narration:
    """Everything is in the active language."""

    def __init__(self, players: Sequence[Player]) -> None:
        self.looks = {player.seat: (player.mark, player.face) for player in players}
        self.plain_names = {player.seat: player.shown_name for player in players}
        self.names = {seat: isolated(name) for seat, name in self.plain_names.items()}

    def story(self, story: Story) -> Told:
        language, arc = translation.get_language() or "", story.arc
        beats = [self._once(partial(self._beat, arc.seed), beat, language) for beat in story.beats]
        previous = self._once(self.summary, story.previous, language) if story.previous else None
        return Told(beats, previous, _job(arc.seed, arc.turn), arc.can_win, arc.practised)

    def _once(self, put_into_words: Callable[[Stored], Worded], stored: Stored, language: str) -> Worded:
        """It is worded again only if somebody's name or face has changed."""
        people, worded = stored.wordings.get(language, (None, None))
        if people != (self.names, self.looks):
            worded = put_into_words(stored)
            stored.wordings[language] = (self.names, self.looks), worded
        return cast(Worded, worded)

    def _beat(self, seed: int, beat: StoredBeat) -> Beat:
        content = beat.content
        return Beat(
            n=beat.n,
            event=content.event,
            text=word(content.line, self.names),
            starts=beat.starts,
            at=beat.at,
            until=beat.until,
            kind=content.kind,
            big=content.kind in _BIG,
            headline=word(content.headline, self.names) if content.headline else None,
            seats=content.seats,
            cards=content.cards,
            cash=content.cash,
            scene=beat.scene,
            summary=self.summary(beat.record) if beat.record else None,
            job=_job(seed, beat.scene.turn) if beat.scene else None,
            verdicts=content.verdicts,
            aside=Aside(content.aside, beat.aside_until) if content.aside and beat.aside_until else None,
            bargain=content.bargain,
            moment=content.moment,
            before=beat.before or UNSET,
        )

    def summary(self, record: HeistRecord) -> HeistSummary:
        players = [
            HeistPlayer(
                it.seat, self.plain_names[it.seat], *self.looks[it.seat], it.place, it.removed, it.role, it.gained
            )
            for it in record.parts
        ]
        lines, words = ([word(line, self.names) for line in said] for said in (record.plays, record.words))
        ending = word(record.ending, self.names)
        return HeistSummary(record.turn, record.boss, record.outcome, ending, lines, players, words)


def _job(seed: int, turn: int) -> Job | None:
    name, place = JOBS[job_number(seed, turn)]
    return Job(_(name), _(place)) if turn else None

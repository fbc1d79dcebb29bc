"""Choosing who speaks, and which line."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple
from zlib import crc32

from games.engine.bots.talk.cues import cues_for, cues_for_a_draft
from games.engine.bots.talk.lines import LINES
from games.engine.bots.talk.occasions import Cue, Occasion
from games.engine.bots.talk.voices import VOICES
from games.engine.rules.events import BargainAgreed, PublicEvent
from games.engine.rules.facts import PublicFacts
from games.engine.rules.words import Seat
from games.engine.sight import Sights

Said = list[tuple[int, int]]  # for each line said lately, a checksum of it and the turn

REMEMBERED = 18  # heists, in which no line is said more than twice
_RESTS = 5  # heists before a line is said again

# The chance of a line on each occasion, where it is not certain. A person who is concerned makes it likelier.
_CHANCES = {
    Occasion.PITCH: 0.25,
    Occasion.RIVAL: 0.12,
    Occasion.DOUBTS: 0.04,
    Occasion.CAUGHT_OUT: 0.4,
    Occasion.SEES_A_LIE: 0.1,
    Occasion.OFFERS: 0.6,
    Occasion.ACCEPTS: 0.6,
    Occasion.SPURNED: 0.2,
    Occasion.THANKS: 0.1,
    Occasion.BENCHED: 0.25,
    Occasion.PAYDAY: 0.6,
    Occasion.EMPTY_BAG: 0.6,
    Occasion.ARRESTED: 0.6,
    Occasion.WATCHES_THEM_FAIL: 0.4,
}
_TO_A_PERSON = 4


class Utterance(NamedTuple):
    """`message` is an English line to translate. Its blank `name`, if it has one, is the player it is `about`."""

    seat: Seat
    message: str
    about: Seat | None


@dataclass
class Speech:
    """`characters` are the seats of the bots that talk. `said` is added to, and the caller keeps it for the game."""

    characters: Mapping[Seat, str]
    said: Said
    rng: Random

    def after(self, sights: Sights, events: Sequence[PublicEvent]) -> Iterator[tuple[PublicEvent, Utterance]]:
        """At most one line for each of a move's events, which it folds into `sights`."""
        in_a_bargain = any(isinstance(event, BargainAgreed) for event in events)
        for event in events:
            sights.see(event)
            if line := self._choose(cues_for(event, sights.facts, in_a_bargain=in_a_bargain), sights.facts.turn):
                yield event, line

    def on_a_draft(
        self, facts: PublicFacts, team: Collection[Seat], earlier: Sequence[Seat] | None
    ) -> Utterance | None:
        return self._choose(cues_for_a_draft(facts, team, earlier), facts.turn)

    def _choose(self, cues: Iterable[Cue], turn: int) -> Utterance | None:
        """A bot would rather speak to a person than to another bot, and rather answer an offer than hear the answer."""
        ranked = sorted((cue for cue in cues if cue.seat in self.characters), key=self._rank)
        if not ranked:
            return None
        first = ranked[0]
        if self.rng.random() > _CHANCES.get(first.occasion, 1) * (_TO_A_PERSON if self._to_a_person(first) else 1):
            return None
        return next(filter(None, (self._line(cue, turn) for cue in ranked)), None)

    def _to_a_person(self, cue: Cue) -> bool:
        return cue.about is not None and cue.about not in self.characters

    def _rank(self, cue: Cue) -> tuple[bool, bool, float]:
        can_wait = cue.occasion in (Occasion.SPURNED, Occasion.LOSES, Occasion.DOUBTS)
        return not self._to_a_person(cue), can_wait, self.rng.random()

    def _line(self, cue: Cue, turn: int) -> Utterance | None:
        """A new line before an old one, and the character's own before a common one. None if all are worn out."""
        self.said[:] = [(key, when) for key, when in self.said if turn - when < REMEMBERED]
        own = VOICES[self.characters[cue.seat]].get(cue.occasion, ())
        choices = []
        for message in (*own, *LINES.get(cue.occasion, ())):
            key = crc32(message.encode())
            turns = [when for other, when in self.said if other == key]
            if len(turns) < 2 and all(turn - when >= _RESTS for when in turns):
                choices.append((len(turns), message not in own, self.rng.random(), key, message))
        if not choices:
            return None
        *_, key, message = min(choices)
        self.said.append((key, turn))
        return Utterance(cue.seat, message, cue.about)

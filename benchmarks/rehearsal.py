"""A game of six through the real services, on a made-up clock, with people who take their time over each tap."""

from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from random import Random
from typing import Any

import msgspec

from benchmarks.table import PHONES
from games.engine.bots import BOTS, CHARACTERS
from games.engine.rules.bargains import Pledge
from games.engine.rules.commands import AcceptOffer, MakeOffer
from games.engine.rules.facts import Claim
from games.engine.rules.words import Order, PledgeKind, PromptKind, Seat
from games.tables import selectors
from games.tables.services import clock, joining, moves, tables
from games.tables.services.editing import edit_room
from games.tables.services.room import Room
from tests.support.party import NAMES

TAP = timedelta(seconds=2.5)
TEAM = 4


@dataclass
class Notes:
    """What was measured, over any number of games."""

    turns: int = 0
    taps: int = 0  # by the players who give an order
    waits: list[float] = field(default_factory=list)  # seconds from each lock to the next team's question
    sentences: list[tuple[str, float]] = field(default_factory=list)  # on the stage, each with its seconds
    asides: list[tuple[str, float]] = field(default_factory=list)
    lies: list[float] = field(default_factory=list)  # seconds that each lie's scene adds


class Rehearsal:
    """The Boss takes three others and picks first. Each turn one player is on `ask`, and the rest order `play`.

    With `haggling`, everybody claims something at random, and the Boss shakes on a bargain with one of them.
    """

    def __init__(self, rng: Random, notes: Notes, *, haggling: bool = False) -> None:
        self.haggling = haggling
        self.rng, self.notes, self.now = rng, notes, datetime(2000, 1, 1, tzinfo=UTC)
        self.table = tables.open_table({}, "en").pk
        self.asker = 0
        self.locked_at: datetime | None = None
        self.beats: dict[int, dict[str, Any]] = {}

    def play(self) -> None:
        with edit_room(self.table, self.now) as room:
            host, *_ = [joining.join(room, name)[0] for name in NAMES[:PHONES]]
            tables.start_game(room, host)
        while self._step():
            pass
        for beat in self.beats.values():
            if beat["kind"]:
                self.notes.sentences.append((beat["text"], _seconds(beat["at"], beat["until"])))
            if beat["aside"]:
                self.notes.asides.append((beat["text"], _seconds(beat["at"], beat["aside"]["until"])))
            if beat["kind"] == "verdict":
                self.notes.lies.append(_seconds(beat["starts"], beat["until"]))

    def _step(self) -> bool:
        """Whoever is ready first acts, unless the table's own alarm comes sooner."""
        room = selectors.snapshot(self.table)
        self.beats |= {beat["n"]: beat for beat in msgspec.json.decode(room.views.json(None))["story"]}
        shown_at, alarm = room.table.shown_at, room.table.wake_at
        if shown_at is None:
            return False
        asked = (player for player in room.seated if room.sights.of(player.seat).prompt)
        views = {player.seat: msgspec.json.decode(room.views.json(player)) for player in asked}
        prompts = {seat: view["prompt"] for seat, view in views.items() if view["prompt"]}
        ready = min(((shown_at + TAP * self._taps(seat, it), seat) for seat, it in prompts.items()), default=None)
        if alarm and (ready is None or alarm <= ready[0]):
            self.now = max(self.now, alarm)
            clock.run_due(self.table, self.now)
        else:
            assert ready
            self.now = max(self.now, ready[0])
            with edit_room(self.table, self.now) as edited:
                self._act(edited, ready[1], prompts[ready[1]], shown_at)
        return True

    def _taps(self, seat: Seat, prompt: dict[str, Any]) -> int:
        """As on the phone: a cut is its cards and a confirmation, and choosing `ask` is a tap before the answer."""
        if prompt["kind"] == PromptKind.CUT:
            return int(prompt["min"]) + 1
        return 2 if prompt["first"] and seat == self.asker else 1

    def _act(self, room: Room, seat: Seat, prompt: dict[str, Any], shown_at: datetime) -> None:
        player = room.player_at(seat)
        if prompt["kind"] == PromptKind.TEAM:
            self._lock(room, seat, prompt, shown_at)
            return
        if seat not in (self.asker, room.facts.boss):
            self.notes.taps += self._taps(seat, prompt)
            if prompt["first"]:
                moves.give_order(room, player, Order.PLAY)
                return
        answer = BOTS[CHARACTERS[seat % len(CHARACTERS)]].choose(room.sights.of(seat), self.rng)
        moves.answer(room, player, prompt["id"], answer.choice)

    def _lock(self, room: Room, boss: Seat, prompt: dict[str, Any], shown_at: datetime) -> None:
        if self.locked_at:
            self.notes.waits.append((shown_at - self.locked_at).total_seconds())
        others = [seat for seat in prompt["options"] if seat != boss]
        self.asker, self.locked_at = self.rng.choice(others), self.now
        self.notes.turns += 1
        if self.haggling:
            self._haggle(room, boss, others)
        moves.answer(room, room.player_at(boss), prompt["id"], [boss, *self.rng.sample(others, TEAM - 1)])

    def _haggle(self, room: Room, boss: Seat, others: list[Seat]) -> None:
        book = room.sights.book
        moves.claim(room, room.player_at(boss), Claim(best_loot=self.rng.choice(book.loot_deck)))
        for seat in others:
            moves.claim(room, room.player_at(seat), Claim(self.rng.choice(book.in_play(PHONES))))
        favour = Pledge(self.rng.choice([PledgeKind.LIE_LOW, PledgeKind.RESCUE, PledgeKind.HIRE_NEXT]))
        reward = self.rng.choice([Pledge(PledgeKind.TAKINGS, 2), Pledge(PledgeKind.HIRE)])
        room.play(MakeOffer(self.rng.choice(others), boss, favour, reward))
        room.play(AcceptOffer(boss, max(room.facts.bargains)))


def _seconds(start: str, end: str) -> float:
    return (datetime.fromisoformat(end) - datetime.fromisoformat(start)).total_seconds()

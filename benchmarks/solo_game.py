"""One person's game against bots, through the real services, on a made-up clock."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta
from random import Random

import msgspec

from games.engine.bots import BOTS, CHARACTERS
from games.engine.rules.bargains import Bargain
from games.engine.rules.words import Order, PromptKind
from games.tables import bot_talk, selectors
from games.tables.services import clock, joining, moves, seats, tables
from games.tables.services.editing import edit_room
from games.tables.services.room import Room
from games.tables.snapshots import Snapshot

TAP = timedelta(seconds=2.5)
TAPS_FOR_A_TEAM = 4
PERSON, MIND = 0, BOTS["shark"]

Move = tuple[datetime, Callable[[Room], None]]


class SoloGame:
    """The person chooses as a shark would, gives the order `play`, makes no offer and never hurries a Boss."""

    def __init__(self, rng: Random, seats: int = 6) -> None:
        self.rng, self.seats, self.now = rng, seats, datetime(2000, 1, 1, tzinfo=UTC)
        self.table = tables.open_table({}, "en").pk
        self.deals: dict[int, datetime] = {}
        self.offers: defaultdict[int, set[int]] = defaultdict(set)  # the ids of each turn's
        self.most_to_answer = 0
        self.lines: dict[bot_talk.Remark, int] = {}  # with the turn that was on the screens
        self.alarms: list[float] = []  # CPU seconds that the table was locked for each
        self.texts: set[tuple[datetime, int, str]] = set()

    def play(self) -> "SoloGame":
        with edit_room(self.table, self.now) as room:
            host = joining.join(room, "Ana")[0]
            for character in self.rng.sample(CHARACTERS * (1 + self.seats // len(CHARACTERS)), self.seats - 1):
                seats.add_bots(room, host, character)
            tables.start_game(room, host)
        while self._step():
            pass
        return self

    def transcript(self) -> list[str]:
        return [f"{at:%M:%S} {text}" for at, _order, text in sorted(self.texts)]

    def _step(self) -> bool:
        """The person acts, unless the table's own alarm comes sooner."""
        table = selectors.snapshot(self.table)
        self._take_notes(table)
        if table.table.shown_at is None:
            return False
        alarm, move = table.table.wake_at, min(self._moves(table), key=lambda move: move[0], default=None)
        if alarm and (move is None or alarm <= move[0]):
            self.now, started = max(self.now, alarm), time.process_time()
            clock.run_due(self.table, self.now)
            self.alarms.append(time.process_time() - started)
        else:
            assert move
            self.now = max(self.now, move[0])
            with edit_room(self.table, self.now) as room:
                move[1](room)
        return True

    def _take_notes(self, table: Snapshot) -> None:
        facts, view = table.facts, msgspec.json.decode(table.views.json(None))
        names = {player["seat"]: player["name"] for player in view["players"]}
        for beat in view["story"]:
            self.texts.add((at := datetime.fromisoformat(beat["at"]), beat["n"], beat["text"]))
            if beat["kind"] == "deal":
                self.deals.setdefault(beat["event"]["turn"], at)
        for remark, worded in zip(bot_talk.load(table.table).remarks, view["remarks"], strict=True):
            self.lines.setdefault(remark, sum(at <= remark.at for at in self.deals.values()))
            self.texts.add((remark.at, 0, f'    {names[remark.seat]}: "{worded["text"]}"'))
        self.offers[facts.turn] |= {it.id for it in facts.bargains.values() if it.turn == facts.turn}
        self.most_to_answer = max(self.most_to_answer, len(_to_answer(table)))

    def _moves(self, table: Snapshot) -> Iterator[Move]:
        facts, shown_at, prompt = table.facts, table.table.shown_at, table.sights.of(PERSON).prompt
        assert shown_at
        if not facts.team and PERSON not in facts.claims:
            yield shown_at + TAP, self._pitch
        if _to_answer(table):
            yield max(shown_at, bot_talk.load(table.table).spoken_at or shown_at) + TAP, self._reply
        elif prompt and msgspec.json.decode(table.views.json(table.player_at(PERSON)))["prompt"]:
            yield shown_at + TAP * (TAPS_FOR_A_TEAM if prompt.kind == PromptKind.TEAM else 1), self._answer

    def _pitch(self, room: Room) -> None:
        moves.claim(room, room.player_at(PERSON), MIND.pitch(room.sights.of(PERSON), self.rng))

    def _reply(self, room: Room) -> None:
        room.play(MIND.reply(room.sights.of(PERSON), _to_answer(room)[0], None, may_counter=False))

    def _answer(self, room: Room) -> None:
        person, sight, question = room.player_at(PERSON), room.sights.of(PERSON), room.facts.question
        assert question
        if PERSON in question.first_asked and question.held_by is None and not room.facts.pending(PERSON):
            moves.give_order(room, person, Order.PLAY)
        else:
            answer = MIND.choose(sight, self.rng)
            moves.answer(room, person, room.question_id or "", answer.choice, answer.shares, answer.conditions)


def _to_answer(table: Snapshot) -> list[Bargain]:
    return [bargain for bargain in table.facts.bargains.values() if bargain.open and bargain.to == PERSON]

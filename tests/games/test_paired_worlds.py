"""Two tables that differ only in what a viewer may not know give that viewer the same bytes, by every road."""

import asyncio
from datetime import timedelta
from functools import cache

import msgspec
import pytest

from games.engine.rules import commands, events
from games.models import LoggedEvent
from games.tables import log, timing, tokens
from games.tables.presenters import views
from games.tables.presenters.suggestions import Suggester
from games.tables.services import controls, editing, moves, room, tables, windows
from games.tables.services.editing import edit_room
from games.tables.sockets.consumers import TableSocket
from tests.support.night import EVENING, Night
from tests.support.paired_worlds import paired_worlds
from tests.support.party import call
from tests.support.scripts import Game

MOST_STEPS = 60
TABLES = [(41, "original", 4), (106, "original", 5), (5, "revised", 6), (264, "revised", 4)]


@cache
def pair_for(seed, edition, players):
    pair = paired_worlds(seed, edition, players, drift=False)
    pair.steps = pair.steps[:MOST_STEPS]
    return pair


def carry_out(room, command):
    """The referee's command, by the service that would have issued it."""
    host = room.player_at(0)
    player = room.player_at(command.seat) if hasattr(command, "seat") else host
    match command:
        case commands.Start():
            tables.start_game(room, host)
        case commands.Answer():
            moves.answer(room, player, room.question_id, command.choice, command.shares, command.conditions)
        case commands.Pay():
            moves.pay(room, player, command.to, command.amount, key=str(room.table.revision))
        case commands.PostClaim():
            moves.claim(room, player, command.claim)
        case commands.Hold():
            moves.hold(room, player)
        case commands.GiveOrder():
            moves.give_order(room, player, command.order)
        case commands.Skip():
            controls.skip(room, host, command.seat)
        case _:
            room.play(command)


class Wiretap(TableSocket):
    def __init__(self, token):
        self.digest, self.heard = tokens.digest(token) if token else None, []

    async def send(self, text):
        self.heard.append(text)


class World(Night):
    def __init__(self, watch, broadcasts, pair, players):
        super().__init__(watch, players, **msgspec.to_builtins(pair.settings))
        self.broadcasts, self.viewer, self.read = broadcasts, pair.viewer, 0
        self.socket = Wiretap(self.tokens.get(self.viewer))

    def received(self, move, monkeypatch, loop):
        self.broadcasts.clear()
        if move:
            monkeypatch.setattr(room, "CHANCE", move.chance())
            with edit_room(self.code) as sat:
                carry_out(sat, move.command)
            self.game = str(sat.table.game_id)
        self.socket.heard = []
        for snapshot in self.broadcasts:
            loop.run(self.socket.apply(self.socket.prepare(snapshot)))
        page = call(
            self.http, "GET", f"games/{self.game}/events/?after={self.read}", token=self.tokens.get(self.viewer)
        )
        self.read += len(page.json()["events"])
        roads = {"view": self.call(self.viewer, "GET").text, "events": page.text, "socket": "".join(self.socket.heard)}
        return {road: text.replace(self.code, "CODE").replace(self.game, "GAME") for road, text in roads.items()}


@pytest.fixture
def telling_roads(watch, broadcasts, monkeypatch):
    """The roads by which the viewer first tells a pair's worlds apart."""

    # The scripts say when orders are followed and windows close. `services/test_orders.py` compares those times.
    monkeypatch.setattr(windows, "owed_moves", lambda _room: ())
    monkeypatch.setattr(timing, "open_until", lambda *_: None)

    def compare(seed, edition, players):
        pair, watch.now = pair_for(seed, edition, players), EVENING
        worlds = [World(watch, broadcasts, pair, players) for _ in range(2)]
        with asyncio.Runner() as loop:
            for step in pair.steps:
                watch.now = EVENING + timedelta(seconds=(step[0] or step[1]).now)
                one, other = (world.received(move, monkeypatch, loop) for world, move in zip(worlds, step, strict=True))
                if one != other:
                    return {road for road in one if one[road] != other[road]}
        return set()

    return compare


@pytest.mark.parametrize(("seed", "edition", "players"), TABLES)
def test_a_viewer_cannot_tell_the_worlds_apart(telling_roads, seed, edition, players):
    assert telling_roads(seed, edition, players) == set()


def test_the_seeds_give_pairs_that_are_worth_comparing():
    pairs = [pair_for(*table) for table in TABLES]
    assert [pair.viewer is None for pair in pairs] == [False, True, False, True]
    for pair in pairs:
        sealed_in_one_world = (one.command for one, other in pair.steps if one and not other)
        assert any(isinstance(command, commands.Answer) for command in sealed_in_one_world)
        differing = (one.command for one, other in pair.steps if one and other and one.command != other.command)
        assert any(isinstance(command, commands.GiveOrder) for command in differing)
        game = Game(pair.settings)
        assert {"bargain_agreed", "claim_judged"} <= {it.kind for one, _other in pair.steps for it in game.replay(one)}


def count_sealed_answers_in_the_public_revision(monkeypatch):
    def count_change(room):
        room.table.revision += 1

    monkeypatch.setattr(editing, "_count_private_change", count_change)


def linger_over_the_story_after_a_use(monkeypatch):
    honest = room.Room.play

    def play(self, command):
        if commands.USE in getattr(command, "choice", ()):
            self.story = self.story.shifted(timedelta(milliseconds=1))
        honest(self, command)

    monkeypatch.setattr(room.Room, "play", play)


def number_prompts_by_position_in_the_log(monkeypatch):
    honest = views.prompt_id

    def prompt_id(table, facts):
        return honest(table, facts) and str(LoggedEvent.objects.filter(game_id=table.game_id).count())

    monkeypatch.setattr(views, "prompt_id", prompt_id)


def show_a_face_down_role(monkeypatch):
    honest = views.Views._player

    def player(self, row):
        return msgspec.structs.replace(honest(self, row), role=self.sights.of(row.seat).hand.role)

    monkeypatch.setattr(views.Views, "_player", player)


def order_the_suggestions_by_card(monkeypatch):
    def suggester(self):
        knowing = Suggester(self.sights.book, self.sights.facts)
        by_card = sorted(knowing.worth_giving.items(), key=lambda it: self.sights.of(it[0]).hand.role)
        knowing.worth_giving = dict(by_card)
        return knowing

    monkeypatch.setattr(views.Views, "_suggester", property(suggester))


def file_sealed_answers_as_public(monkeypatch):
    honest = log._audience
    monkeypatch.setattr(
        log, "_audience", lambda it: log.EVERYONE if isinstance(it, events.AnswerSealed) else honest(it)
    )


def push_a_view_at_every_broadcast(monkeypatch):
    monkeypatch.setattr(Wiretap, "revision", property(lambda _: 0, lambda *_: None))


@pytest.mark.parametrize(
    ("plant", "roads"),
    [
        (count_sealed_answers_in_the_public_revision, {"view", "socket"}),
        (linger_over_the_story_after_a_use, {"view", "socket"}),
        (number_prompts_by_position_in_the_log, {"view"}),
        (show_a_face_down_role, {"view", "socket"}),
        (order_the_suggestions_by_card, {"view", "socket"}),
        (file_sealed_answers_as_public, {"events"}),
        (push_a_view_at_every_broadcast, {"socket"}),
    ],
)
def test_a_planted_leak_is_caught(telling_roads, monkeypatch, plant, roads):
    plant(monkeypatch)
    assert roads <= next(filter(None, (telling_roads(*arguments) for arguments in TABLES)), set())

"""Rows that an earlier version wrote. Every later one must open them, play on and replay them: never rewrite a file."""

import pytest

from games.engine.rules.events import StandingPassSet
from games.models import LoggedEvent, Table
from games.tables import snapshots
from games.tables.services import clock
from tests.support import contract
from tests.support.logs import append_events
from tests.support.night import Night
from tests.support.party import call
from tests.support.record import STORED, load_stored, stored_token

# Each file's turn, and its players' cash.
GAMES = {
    "revised-finished": (4, [15, 6, 8, 3, 4, 12]),
    "original-finished": (13, [11, 3, 4, 6, 5, 16]),
    "revised-mid-turn": (3, [9, 6, 4, 3, 0, 0]),
}


@pytest.fixture(params=GAMES)
def name(request):
    return request.param


@pytest.fixture
def night(name, watch):
    load_stored(name)
    watch.jump(7 * 24 * 3600)
    night = Night(watch, 0, code=Table.objects.get().code)
    night.tokens = {seat: stored_token(seat) for seat in range(5)}
    return night


def read(night, path):
    reply = call(night.http, "GET", path, token=night.tokens[1])
    assert reply.status_code == 200
    contract.check_reply("GET", path, reply)
    return reply.json()


def test_every_stored_game_is_tested():
    assert {file.name.removesuffix(".json.xz") for file in STORED.glob("*.xz")} == set(GAMES)


def test_a_stored_game_opens_plays_on_and_replays(night, name):
    view = read(night, f"tables/{night.code}/")
    assert (view["turn"], [player["cash"] for player in view["players"]]) == GAMES[name]
    assert read(night, f"games/{view['game']}/events/")["events"][0]["kind"] == "turn_started"

    if name.endswith("mid-turn"):
        clock.sweep()
        assert night.view()["question"]["id"] == view["question"]["id"]
        night.do(0, "POST", "last-heist/")
        while night.wait(1)["status"] == "playing":
            night.step()
    assert len(read(night, f"games/{view['game']}/replay/")["turns"]) == view["turn"]
    assert night.do(0, "POST", "games/")["turn"] == 1


@pytest.mark.parametrize("name", ["revised-mid-turn"])
def test_orders_finish_a_turn_that_was_stored_half_played(night):
    clock.sweep()
    view = night.view()
    for seat in night.tokens.keys() - {view["boss"]}:
        night.do(seat, "PUT", "order/", {"order": "sit_out"})
    while (later := night.wait(60))["turn"] == view["turn"]:
        assert later["question"]["kind"] != "window"
        night.step()


@pytest.mark.parametrize("name", ["revised-mid-turn"])
def test_a_stored_standing_pass_answers_nothing_and_the_turn_plays_on(night):
    game, view = night.table.game_id, night.view()
    position = LoggedEvent.objects.filter(game=game).count()
    append_events(game, position, [StandingPassSet(1, on=True)], night.watch.now)
    snapshots.forget_all()
    assert night.events(1)[-1]["kind"] == "standing_pass_set"
    while night.wait(1)["turn"] == view["turn"]:
        night.step()


@pytest.mark.parametrize("name", ["revised-finished"])
def test_a_story_that_was_stored_as_text_follows_a_change_of_name(night):
    before, old = [beat["text"] for beat in night.view()["story"]], night.player(0)["name"]
    night.table.players.filter(seat=0).update(name="100% Zed")
    snapshots.forget_all()
    assert any(old in text for text in before)
    assert [beat["text"] for beat in night.view()["story"]] == [it.replace(old, "100% Zed") for it in before]

"""The replay and the reel, over HTTP."""

from uuid import uuid4

import pytest

from games.models import Player
from games.tables import limits
from tests.support.contract import check_reply
from tests.support.party import call, ok

ROUTES = ["/api/v1/games/{}/replay/", "/api/v1/games/{}/reel/", "/games/{}/replay/"]


@pytest.mark.parametrize("route", ROUTES)
def test_nothing_is_told_until_the_game_is_over(night, client, route):
    path = route.format(night.start().view()["game"])
    for headers in ({}, {"Authorization": f"Bearer {night.tokens[0]}"}):
        refused = client.get(path, headers=headers)
        assert refused.status_code == 409
        assert b"face down until this game is over" in refused.content
        assert b"thief" not in refused.content.lower()
    night.do(0, "POST", "call-off/")
    assert client.get(path).status_code == 200
    assert client.get(route.format(uuid4())).status_code == 404


@pytest.mark.parametrize("edition", ["revised", "original"])
def test_a_finished_game_keeps_to_the_schema_and_outlives_the_rematch(gather, client, edition):
    night = gather(4, edition=edition, target=8, window_seconds=None, pace="instant").start()
    role = night.do(1, "POST", "claims/", {"role": "muscle"})["me"]["role"]
    view = night.play_until()
    paths = [f"games/{view['game']}/replay/", f"games/{view['game']}/reel/"]
    replies = [call(client, "GET", path) for path in paths]
    assert [check_reply("GET", *it) for it in zip(paths, replies, strict=True)] == ["get_replay", "get_reel"]
    replay, reel = map(ok, replies)

    final = [player["cash"] for player in view["players"]]
    assert (len(replay["turns"]), replay["winners"]) == (view["turn"], view["winners"])
    assert [player["cash"] for player in replay["players"]] == final
    assert replay["turns"][0]["claims"][0]["truth"] == role
    assert [lane["cash"][-1] for lane in reel["race"]["lanes"]] == final
    assert [cue["show"] for cue in reel["cues"]] == [
        "title",
        *["moment"] * len(reel["moments"]),
        "race",
        "awards",
        "standings",
    ]
    assert reel["seconds"] == pytest.approx(reel["cues"][-3]["at"] + 7 + 1.5 * len(reel["awards"]) + 3)

    rematch = night.start().view()["game"]
    assert [ok(call(client, "GET", path)) for path in paths] == [replay, reel]
    assert check_reply("GET", f"games/{rematch}/reel/", call(client, "GET", f"games/{rematch}/reel/")) == "get_reel"


@pytest.mark.parametrize("route", ROUTES)
def test_names_are_read_when_asked_for(night, client, route):
    game = night.start().view()["game"]
    night.do(1, "POST", "claims/", {"role": "muscle"})
    night.do(0, "POST", "call-off/")
    assert b"Ben" in client.get(route.format(game)).content
    Player.objects.filter(seat=1).update(name="100% %(star)s")
    told = client.get(route.format(game)).content
    assert b"Ben" not in told
    assert b"100% %(star)s" in told


def test_the_page_keeps_names_in_sentences_from_a_browsers_translation(gather, client):
    night = gather(["Mus", "Mus <i>", "Hope"])
    game = night.start().view()["game"]
    crew = [seat for seat in night.tokens if seat != night.view()["boss"]]
    for seat in crew:
        night.do(seat, "POST", "claims/", {"role": "muscle"})
    night.do(0, "POST", "call-off/")
    page = client.get(f"/games/{game}/replay/").text
    for seat in crew:
        name = ["Mus", "Mus &lt;i&gt;", "Hope"][seat]
        assert f'<li><bdi translate="no">{name}</bdi>: “I am the Muscle.”</li>' in page


def test_an_address_that_asks_too_often_is_refused(client, db):
    for _ in range(299):
        limits.RECAPS.spend("127.0.0.1")
    assert [client.get(route.format(uuid4())).status_code for route in ROUTES] == [404, 429, 429]

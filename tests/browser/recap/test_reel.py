"""The winner and the confession reel, on the shared screen."""

from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.screen import VOICES


@pytest.fixture
def reel(server, finished):
    return server.http.get(f"/api/v1/games/{finished['game']}/reel/").json()


def after_the_end(view, seconds):
    ended = next(beat for beat in view["story"] if beat["event"]["kind"] == "game_ended")
    return (datetime.fromisoformat(ended["until"]) + timedelta(seconds=seconds)).isoformat()


def test_every_scene_is_seen_and_heard_and_nothing_spills(screen, server, finished, reel):
    page = screen.stage(server, finished, after_the_end(finished, 0)).page
    expect(page.locator("#winner")).to_be_visible()
    screen.let_sound_in()
    screen.assert_accessible()
    texts = {
        "title": ["What really happened"],
        "moment": [moment["text"] for moment in reel["moments"]],
        "race": ["The race to $50"],
        "awards": [award["text"] for award in reel["awards"]],
        "standings": ["Tonight's standings"],
    }
    now = 0
    for cue in reel["cues"]:
        page.clock.fast_forward(round((cue["at"] + 0.1 - now) * 1000) - 200)
        heard = screen.tones
        page.clock.run_for(200)
        expect(page.locator(".reel-scene")).to_contain_text(texts[cue["show"]][cue["index"]])
        page.clock.run_for(1_500)
        now = cue["at"] + 1.6
        assert screen.tones > heard, cue
        screen.assert_fits()
        screen.assert_accessible()
    expect(page.locator(".reel-standings li")).to_have_count(len(finished["players"]))


def test_after_failed_fetches_it_comes_in_at_the_right_place_and_a_rematch_silences_it(screen, server, finished, reel):
    page = screen.page
    for route in ["**/reel/", "**/standings/"]:
        page.route(route, lambda fetch: fetch.abort())
    screen.stage(server, finished, after_the_end(finished, reel["cues"][2]["at"] - 2 + 0.1))
    screen.let_sound_in()
    expect(page.locator(".reel-scene")).to_contain_text("The final count")
    page.unroute("**/reel/")
    page.clock.run_for(2_000)
    expect(page.locator(".reel-text")).to_have_text(reel["moments"][1]["text"])

    screen.show(finished | {"status": "lobby"}, after_the_end(finished, 60))
    expect(page.locator(".reel")).to_have_count(0)
    heard = screen.tones
    page.clock.run_for(3_000)
    assert screen.tones == heard


def test_a_reload_comes_back_to_the_same_confession(screen, server, finished, reel):
    page = screen.stage(server, finished, after_the_end(finished, reel["cues"][1]["at"] + 1)).page
    expect(page.locator(".reel-text")).to_have_text(reel["moments"][0]["text"])
    expect(page.locator("#winner")).to_have_count(0)


def test_a_confession_is_shown_and_spoken_only_once_its_cards_have_turned(screen, server, finished, reel):
    screen.page.add_init_script(VOICES)
    page = screen.stage(server, finished, after_the_end(finished, reel["cues"][1]["at"])).page
    screen.let_sound_in()
    moment = reel["moments"][0]
    expect(page.locator(".reel-text")).to_have_text(moment["text"])
    cues = "all => all.map(it => parseFloat(it.style.getPropertyValue('--cue')))"
    *cards, text = page.locator(".reel-hand, .reel-text").evaluate_all(cues)
    assert all(card < text for card in cards)
    page.clock.run_for(round(text * 1000) - 50)
    assert page.evaluate("heard") == []
    page.clock.run_for(100)
    assert page.evaluate("heard") == [f"offline: {moment['text']}"]

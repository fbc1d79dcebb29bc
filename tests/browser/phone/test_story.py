"""A phone tells the story too, and is never ahead of it."""

import time

from playwright.sync_api import expect

from tests.support.party import Party, call, ok
from tests.support.waiting import eventually


def test_every_heist_can_be_looked_up(server, new_phone):
    party = Party(server.http, 4, target=100, window_seconds=None).start()
    party.play_until(lambda view: view["turn"] == 3)
    phone = new_phone().sit(party, 0)
    phone.tap("#open-menu")
    phone.choose("heists")
    expect(phone.page.locator("#sheet h3")).to_have_text(["Heist 2", "Heist 1"])
    phone.audit()
    party.play_until(lambda view: view["turn"] == 4)
    expect(phone.page.locator("#sheet h3")).to_have_text(["Heist 3", "Heist 2", "Heist 1"])


def test_the_host_sets_the_pace_in_play_and_the_phone_is_awake_until_a_pause(server, new_phone):
    party = Party(server.http, 3).start()
    phone = new_phone().sit(party, 0)
    video = phone.page.locator("video")
    phone.tap("#open-menu")
    phone.choose("pace", "pace-relaxed")
    eventually(lambda: party.view()["settings"]["pace"] == "relaxed")
    expect(phone.page.locator("[data-key=pace-instant]")).to_have_count(0)
    expect(video).to_have_js_property("paused", False)
    party.do(0, "PUT", "pause/")
    expect(video).to_have_js_property("paused", True)


def test_a_traded_card_shows_no_sooner_than_its_scene(paced, new_phone, holder_of):
    party = Party(paced.http, 9, pace="instant", window_seconds=None)
    double = holder_of(party, "body_double")
    boss = party.view()["boss"]
    party.answer(boss, boss, next(seat for seat in party.tokens if seat not in (boss, double)))
    party.answer(double, "use")
    phone = new_phone(on=paced).sit(party, double).asked("waiting")
    party.do(0, "PATCH", "", {"settings": {"pace": "normal"}})
    with phone.peeking() as hand:
        expect(hand.locator("h2")).to_have_text("Body Double")
        for seat in party.view()["waiting_on"]:
            party.answer(seat, "pass")
        assert party.view(double)["me"]["role"] != "body_double"
        expect(phone.page.locator("#story.building")).to_be_attached()
        expect(hand.locator("h2")).to_have_text("Body Double")


def test_confessions_keep_in_step_with_a_shared_screen(server, new_phone):
    party = Party(server.http, 3, target=5, window_seconds=None).start()
    party.do(1, "POST", "claims/", {"role": "muscle"})
    call(server.http, "PUT", f"tables/{party.code}/screen/", {})
    phone = new_phone().sit(party, 0)
    page = phone.page
    reel = ok(call(server.http, "GET", f"games/{party.play_until()['game']}/reel/"))
    page.clock.set_fixed_time(time.time())
    phone.tap("#reel")
    expect(page.locator("#sheet")).to_contain_text("Watch the shared screen")
    everything = len(reel["moments"]) + len(reel["awards"])
    assert page.locator("#sheet li").count() < everything
    page.context.set_offline(True)  # or the server would put its clock right
    page.clock.set_fixed_time(time.time() + 600)
    expect(page.locator("#sheet li")).to_have_count(everything)

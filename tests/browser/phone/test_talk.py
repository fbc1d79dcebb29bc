from playwright.sync_api import expect

from tests.support.party import Party
from tests.support.waiting import eventually


def cash(party, seat):
    return party.view()["players"][seat]["cash"]


def crew_of(party):
    boss = party.view()["boss"]
    return boss, [seat for seat in party.tokens if seat != boss]


def test_a_payer_who_taps_another_sum_after_a_lost_reply_is_told_what_they_paid(server, new_phone):
    party = Party(server.http, 3, target=100, window_seconds=None).start()
    view = party.play_until(lambda view: view["terms"] and not view["team"] and view["players"][0]["cash"] >= 3)
    phone = new_phone().sit(party, 0)

    def lose_the_reply(route):
        key = route.request.headers["idempotency-key"]
        party.do(0, "POST", "payments/", route.request.post_data_json, Idempotency_Key=key)
        route.abort()

    phone.page.route("**/payments/", lose_the_reply)
    phone.tap("#bargain")
    phone.choose("seat-1", "sum-2")
    expect(phone.page.locator("#sheet-error")).to_contain_text("No reply")
    phone.page.unroute("**/payments/")
    phone.choose("sum-1")
    expect(phone.page.locator("#sheet-title")).to_have_text("You paid $2")
    assert cash(party, 0) == view["players"][0]["cash"] - 2


def test_a_payment_whose_reply_is_lost_is_made_once_and_a_refusal_is_shown(server, new_phone):
    party = Party(server.http, 3, target=100, window_seconds=None).start()
    view = party.play_until(lambda view: view["terms"] and not view["team"] and view["players"][0]["cash"] >= 2)
    phone, keys = new_phone().sit(party, 0), []

    def lose_the_first_reply(route):
        keys.append(route.request.headers["idempotency-key"])
        if len(keys) > 1:
            return route.continue_()
        party.do(0, "POST", "payments/", route.request.post_data_json, Idempotency_Key=keys[0])
        return route.abort()

    phone.page.route("**/payments/", lose_the_first_reply)
    phone.pay(1, 1)
    assert len(keys) == 2
    assert cash(party, 0) == view["players"][0]["cash"] - 1

    refusal = {"code": "not_now", "detail": "Not now."}
    phone.page.route("**/pause/", lambda route: route.fulfill(status=409, json=refusal))
    phone.tap("#open-menu")
    phone.choose("pause")
    expect(phone.page.locator("#sheet-error")).to_have_text("Not now.")
    phone.audit()


def test_claims_reach_a_boss_whose_half_built_team_survives_them_and_a_reload(server, new_phone):
    party = Party(server.http, 4, window_seconds=None).start()
    boss, (first, second, _) = crew_of(party)
    bosses, members = new_phone().sit(party, boss), new_phone().sit(party, first)
    bosses.press(f"seat-{first}", f"seat-{boss}", f"seat-{second}")
    expect(bosses.page.locator("#prompt")).to_contain_text("A team of 3")
    expect(members.page.locator(f"#players [data-seat='{second}']")).to_contain_text("pick 3")

    members.press("wheelman")
    expect(bosses.page.locator(f"#prompt [data-key=seat-{first}]")).to_contain_text("“Wheelman”")
    members.press("price-2")
    assert members.taps == 2
    expect(bosses.page.locator(f"#prompt [data-key=seat-{first}]")).to_contain_text("“Wheelman, pick 2”")
    expect(bosses.page.locator(f"#prompt [data-key=seat-{second}]")).to_be_focused()
    members.press("change-claim", "muscle")
    expect(bosses.page.locator(f"#prompt [data-key=seat-{first}]")).to_contain_text("“Muscle, pick 2”")
    members.tap("#bargain")
    members.page.go_back()
    members.sheet_closes()
    bosses.talk("best-0")
    expect(members.page.locator(f"#players [data-seat='{boss}']")).to_contain_text("best card $0")

    bosses.press("terms")
    bosses.choose(f"seat-{second}", "stops_cop")
    expect(members.page.locator("#players")).to_contain_text("Pick 1 if they stop the Cop")
    with bosses.peeking() as hand:
        expect(hand).to_contain_text("The loot")
        bosses.audit()
    bosses.page.reload()
    bosses.press("lock")
    assert eventually(lambda: party.view()["team"]) == [first, boss, second]
    assert party.view()["conditions"] == [{"seat": second, "if": "stops_cop", "pick": 1}]


def test_a_lie_of_one_tap_comes_out_with_its_scene_and_no_sooner(paced, new_phone, holder_of):
    party = Party(paced.http, 9, pace="instant", window_seconds=None)
    liar = holder_of(party, "pickpocket")
    boss = party.view()["boss"]
    phone = new_phone(on=paced)
    phone.page.clock.install()
    phone.sit(party, liar).press("wheelman")
    phone.asked("price")
    party.answer(boss, boss, liar)
    party.do(0, "PATCH", "", {"settings": {"pace": "normal"}})
    for seat in party.view()["waiting_on"]:
        view = party.answer(seat, "pass")
    tile = phone.page.locator(f"#players [data-seat='{liar}']")
    expect(phone.page.locator("#story.building")).to_be_attached()
    expect(tile.locator(".bad")).to_have_count(0)

    phone.skip_to(next(beat for beat in view["story"] if beat["kind"] == "verdict"), view)
    expect(phone.page.locator("#close-up")).to_contain_text("“Wheelman”PickpocketLie!")
    expect(tile).to_contain_text("“Wheelman”Lie!")
    expect(tile.locator(".tally.bad")).to_have_text("1")
    phone.audit()


def test_a_bot_boss_shows_its_team_waits_for_the_guide_and_can_be_hurried(start_server, new_phone):
    paced = start_server(HEIST_PACE="1")
    party = Party(paced.http, 1)
    party.do(0, "POST", "bots/", {"fill_to": 3})
    phone = new_phone(on=paced).sit(party, 0)
    while party.start().view()["boss"] == 0:
        party.do(0, "POST", "call-off/")
    phone.asked("pitch").tap("#open-rules")
    eventually(lambda: party.view()["pitches"]["held_by"] == [0])
    phone.page.reload()
    eventually(lambda: party.view()["pitches"]["held_by"] == [])
    expect(phone.page.locator(".in-mind .player").first).to_be_visible()
    with phone.page.expect_response("**/pitches/hurry/") as hurried:
        phone.press("hurry")
    assert hurried.value.ok
    eventually(lambda: party.view()["team"])


def test_new_buttons_ignore_a_thumb_that_was_already_coming_down(server, new_phone):
    party = Party(server.http, 3, window_seconds=None).start()
    boss, (member, outsider) = crew_of(party)
    phone = new_phone(guarded=True).sit(party, outsider)
    phone.page.evaluate("""() => new MutationObserver(() => {
        document.querySelector("[data-key=play]")?.click();
    }).observe(document.querySelector("#prompt"), { childList: true })""")
    with phone.page.expect_request("**/order/") as first_order:
        party.answer(boss, boss, member)
        phone.tap("#open-menu")
        phone.page.locator("#prompt [data-key=play]").wait_for(state="attached")
        expect(phone.page.locator(".settling")).to_have_count(0)
        # A double tap, whose first half closes the sheet.
        phone.page.evaluate("['#sheet-close', '[data-key=play]'].forEach(it => document.querySelector(it).click())")
        phone.press("sit_out")
    assert first_order.value.post_data_json["order"] == "sit_out"

from playwright.sync_api import expect

from tests.support.party import Party
from tests.support.waiting import eventually


def cash(party, seat):
    return party.view()["players"][seat]["cash"]


def crew_of(party):
    boss = party.view()["boss"]
    return boss, [seat for seat in party.tokens if seat != boss]


def play_until_a_thief_can_sink_a_two(party):
    """Everyone passes, turn after turn, until a Boss with $2 rolls a 2 and a Thief is off the team."""
    thief = None
    while True:
        view = party.view()
        question, boss = view["question"], view["boss"]
        if not question:
            party.start()
        elif question["kind"] == "team":
            others = [seat for seat in party.tokens if seat != boss]
            thief = next((seat for seat in others if party.view(seat)["me"]["role"] == "thief"), None)
            if cash(party, boss) >= 2 and thief is None:
                party.do(0, "POST", "skips/", {"seat": boss})
            else:
                party.answer(boss, boss, next(seat for seat in others if seat != thief))
        elif (question["window"], view["die"]) == ("pursuit", 2) and thief is not None and cash(party, boss) >= 2:
            return boss, thief
        else:
            for seat in question["seats"]:
                choice = "pass" if question["window"] else party.view(seat)["prompt"]["options"][-1]
                party.do(seat, "POST", "answers/", {"prompt": question["id"], "choice": [choice]})


def test_the_thief_takes_the_bribe_and_calls_the_cops_anyway(server, new_phone):
    party = Party(server.http, 4, target=100, window_seconds=30)
    boss, thief = play_until_a_thief_can_sink_a_two(party)
    before = cash(party, boss), cash(party, thief)
    thiefs = new_phone().sit(party, thief)
    expect(thiefs.page.locator("#middle")).to_contain_text("The die shows 2.")
    expect(thiefs.page.get_by_role("timer")).to_be_visible()
    thiefs.press("hold")
    expect(thiefs.page.get_by_role("timer")).to_have_count(0)

    bosses = new_phone().sit(party, boss)
    bosses.pay(thief, 2)
    assert bosses.taps == 3
    assert (cash(party, boss), cash(party, thief)) == (before[0] - 2, before[1] + 2)
    expect(thiefs.page.locator("#my-cash")).to_have_text(f"${before[1] + 2} of $100")

    thiefs.play(window="use")
    for seat in party.view()["waiting_on"]:
        party.answer(seat, "pass")
    expect(bosses.page.locator(f"#players [data-seat='{thief}']")).to_contain_text("Thief")
    expect(bosses.page.locator("#middle")).to_contain_text("The getaway is failing.")


def test_a_payer_who_taps_another_sum_after_a_lost_reply_is_told_what_they_paid(server, new_phone):
    party = Party(server.http, 3, target=100, window_seconds=None).start()
    view = party.play_until(lambda view: view["terms"] and not view["team"] and view["players"][0]["cash"] >= 3)
    phone = new_phone().sit(party, 0)

    def lose_the_reply(route):
        key = route.request.headers["idempotency-key"]
        party.do(0, "POST", "payments/", route.request.post_data_json, Idempotency_Key=key)
        route.abort()

    phone.page.route("**/payments/", lose_the_reply)
    phone.tap("#pay")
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

    members.claim("price-2", "wheelman")
    assert members.taps == 3
    expect(bosses.page.locator(f"#prompt [data-key=seat-{first}]")).to_contain_text("“Wheelman, pick 2”")
    expect(bosses.page.locator(f"#prompt [data-key=seat-{second}]")).to_be_focused()
    members.tap("#claim")
    expect(members.page.locator("#sheet [aria-pressed=true]")).to_have_text(["2", "Wheelman"])
    members.page.go_back()
    members.sheet_closes()
    bosses.claim("best-0")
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


def test_a_bot_boss_asks_for_a_pitch(start_server, new_phone):
    paced = start_server(HEIST_PACE="1")
    party = Party(paced.http, 2)
    party.do(0, "POST", "bots/", {})
    phone = new_phone(on=paced).sit(party, 0)
    while party.start().view()["boss"] != 2:
        party.do(0, "POST", "call-off/")
    phone.press("no-pitch")
    expect(phone.page.locator(".awaited .player-name")).to_have_text(["Ben"])
    phone.audit()
    assert party.view()["pitches"]["waiting_on"] == [1]
    phone.press("skip")
    phone.choose("seat-1")
    phone.sheet_closes()
    assert party.view()["boss"] == 2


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

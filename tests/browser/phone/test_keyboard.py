from playwright.sync_api import expect

from tests.support.party import Party


def press(phone, selector):
    """Tab to a control, however far away it is, and press Enter."""
    control = phone.page.locator(selector).first
    control.wait_for()
    phone.audit()
    for _ in range(40):
        if control.evaluate("control => control === document.activeElement"):
            return phone.page.keyboard.press("Enter")
        phone.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


def test_a_boss_plays_a_turn_by_keyboard_alone(server, new_phone):
    # With a team of two, a loot draft fails only on the lowest Pursuit cards, so a pick soon comes.
    party = Party(server.http, 3, edition="original", loot_draft=True, target=100, window_seconds=None).start()
    phone, asked = new_phone(), []
    while "pick" not in asked:
        view = party.view()
        boss, turn = view["boss"], view["turn"]
        press(phone.sit(party, boss).asked("team"), "#card")
        expect(phone.page.locator("#hand h2")).to_have_text("Boss")
        press(phone, f"#prompt [data-key=seat-{(boss + 1) % 3}]")
        expect(phone.page.locator("#hand")).to_be_hidden()
        while (view := party.view(boss))["turn"] == turn:
            if prompt := view["prompt"]:
                asked.append(prompt["kind"])
                panel = f'#prompt > [data-prompt="{prompt["id"]}"]'
                keys = "[data-key=lock], [data-key=pass], [data-key=roll], [data-key^=option]"
                press(phone, f"{panel} :is({keys})")
                phone.page.locator(panel).wait_for(state="detached")
            else:
                seat = view["waiting_on"][0]
                party.answer(seat, party.view(seat)["prompt"]["options"][-1])
    assert {"team", "roll", "pick"} <= set(asked)
    assert phone.taps == 0


def test_a_boss_hands_on_a_spare_cut_by_keyboard(server, new_phone, holder_of):
    party = Party(server.http, 9, window_seconds=None)
    narc = holder_of(party, "narc")
    boss = party.view()["boss"]
    party.answer(boss, *party.tokens)
    for seat in party.view()["waiting_on"]:
        party.answer(seat, "use" if seat == narc else "pass")
    party.play_until(lambda view: view["question"]["kind"] == "reassign")
    phone = new_phone().sit(party, boss).asked("reassign")
    press(phone, f"#prompt [data-key=option-{narc}]")
    expect(phone.page.locator(f"#players [data-seat='{narc}'] .cut")).to_have_count(2)

from playwright.sync_api import expect

from tests.support.party import Party
from tests.support.phone import assert_usable
from tests.support.waiting import eventually


def test_the_host_prepares_the_table(server, new_phone):
    party = Party(server.http, 3)
    host = new_phone().sit(party, 0)
    page = host.page
    host.tap("#seating")
    host.choose("up-2")
    expect(page.locator("#lobby-players .player-name")).to_have_text(["Ana", "Cy", "Ben"])
    host.tap("#sheet-close")
    host.tap("#fill")
    expect(page.locator("#lobby-players li")).to_have_count(6)
    expect(page.locator("#fill")).to_be_hidden()

    host.tap("#choose-game")
    host.choose("details")
    expect(page.locator("[data-setting=loot_draft]")).to_be_hidden()
    host.choose("edition-original", "loot_draft-true", "boss_change_card-true")
    expect(page.locator("[data-setting=boss_change_card] .error")).to_contain_text("with the loot draft")
    host.choose("loot_draft-false", "boss_change_card-true", "loot_draft-true")
    expect(page.locator("[data-setting=loot_draft] .error")).to_contain_text("Boss-change card: Does not go with")
    host.choose("boss_change_card-false", "loot_draft-true")
    page.locator("[name=loot_deck]").fill("$1, 2; 3 4 5 6 7 8 9 10")
    host.choose("down-undercover_cop")
    eventually(lambda: party.view()["settings"]["role_order"][:2] == ["muscle", "undercover_cop"])
    host.choose("edition-revised")
    expect(page.locator("[data-setting=loot_draft]")).to_be_hidden()
    settings = party.view()["settings"]
    assert (settings["loot_draft"], settings["loot_deck"]) == (False, list(range(1, 11)))


def test_the_hosts_controls_reach_the_other_phones(server, new_phone):
    party = Party(server.http, 3, window_seconds=None)
    while party.start().view()["boss"] != 1:
        party.do(0, "POST", "call-off/")
    host, ben = new_phone().sit(party, 0), new_phone().sit(party, 1).asked("team")

    host.menu("pause")
    expect(ben.page.locator("#prompt")).to_contain_text("Paused")
    ben.audit()
    host.press("resume")
    host.menu("talk-clock")
    expect(ben.page.locator("#requests")).to_contain_text("Talk clock")
    host.press("skip")
    expect(host.page.locator("#sheet")).to_contain_text("They lose their turn as Boss.")
    host.choose("seat-1")
    host.sheet_closes()
    assert party.view()["boss"] == 2

    host.menu("lock")
    assert party.view()["locked"]
    host.menu("last-heist", "confirm")
    expect(ben.page.locator("#requests")).to_contain_text("Last heist")
    ben.audit()
    host.menu("players", "seat-1", "remove", "confirm")
    expect(ben.page.locator("#door-news")).to_contain_text(
        "You no longer have a seat at this table. The host has locked"
    )
    ben.audit()


def test_players_step_away_come_back_and_take_over(server, new_phone):
    party = Party(server.http, 3, window_seconds=None)
    while party.start().view()["boss"] != 2:
        party.do(0, "POST", "call-off/")
    ana, ben = new_phone().sit(party, 0), new_phone().sit(party, 1)

    ben.menu("leave", "stand-in")
    assert party.view()["players"][1]["stand_in"]
    ben.press("take-back")
    expect(ben.page.locator("[data-key=take-back]").first).to_be_hidden()
    ben.menu("take-over")
    ben.audit()
    ana.tap("[data-key=stay-host]")
    expect(ben.page.locator("#requests")).to_be_empty()

    ana.menu("players", "seat-1", "hand-on", "confirm")
    ben.menu("call-off", "confirm")
    expect(ana.page.locator("#verdict")).to_have_text("Called off")
    ana.tap("#open-menu")
    ana.choose("leave")
    expect(ana.page.locator("#sheet")).to_contain_text("You give up your seat at this table.")
    ana.choose("confirm")
    ana.page.wait_for_url(f"{server.page_url}/")
    expect(ben.page.locator("#rematch-next")).to_have_text("1 more player is needed.")


def test_a_table_of_two_waits_and_a_phone_says_when_it_is_cut_off(server, new_phone):
    party = Party(server.http, 3, window_seconds=None).start()
    party.do(0, "DELETE", f"players/{party.view()['boss'] or 1}/")
    page = new_phone().sit(party, 0).page
    expect(page.locator("#prompt")).to_contain_text("1 more player is needed.")
    page.context.set_offline(True)
    expect(page.locator("#connection")).to_have_text("Reconnecting…")
    expect(page.locator("#connection")).to_have_css("opacity", "1")
    assert_usable(page)

    page.context.set_offline(False)
    page.goto(f"{server.page_url}/games/{party.view()['game']}/replay/")
    expect(page.get_by_role("heading")).to_have_text("No peeking")
    assert_usable(page)

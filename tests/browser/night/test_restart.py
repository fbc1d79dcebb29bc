"""The server is killed under open screens."""

from playwright.sync_api import expect

from tests.browser.night.watching import connection_is, to_a_countdown
from tests.support.party import Party
from tests.support.phone import Phone


def test_screens_return_by_themselves_and_a_countdown_starts_again(start_server, new_page, screen):
    server = start_server()
    party = Party(server.http, 4, window_seconds=30, target=100).start()
    phone = Phone(new_page, server).sit(party, 0)
    page = phone.page
    screen.goto(f"{server.page_url}/table/{party.code}/")

    def kill_and_restart():
        server.kill()
        for each in (page, screen):
            expect(each.locator("#connection")).to_contain_text("Reconnecting…")
        server.start()
        connection_is(page, "live")
        expect(screen.locator("#connection")).to_be_empty()

    party.play_until(lambda view: view["boss"] == 0 and view["question"]["kind"] == "team")
    expect(page.locator(f'[data-prompt="{party.view()["question"]["id"]}"]')).to_be_visible()
    phone.press("seat-1")
    expect(screen.locator("#table")).to_be_visible()
    kill_and_restart()
    phone.press("lock")
    expect(page.locator("#prompt > [data-kind=team]")).to_be_hidden()
    assert set(party.view()["team"]) == {0, 1}

    while 0 not in (before := to_a_countdown(party))["question"]["seats"]:
        party.step()
    timer = page.locator("#prompt .timer")
    expect(timer).to_have_attribute("data-to", before["deadline"])
    kill_and_restart()
    expect(timer).not_to_have_attribute("data-to", before["deadline"])
    expect(timer).to_have_attribute("data-to", party.view()["deadline"])
    expect(screen.locator("#timer")).to_be_visible()
    assert phone.prompt["prompt"] == before["question"]["id"]
    phone.play()
    assert party.view(0)["prompt"] is None

"""The real shared screen, in Chromium, through one fault after another."""

import contextlib

import pytest
from playwright.sync_api import expect

from tests.hosted.service import Service
from tests.support.party import Party

pytestmark = pytest.mark.hosted


def test_it_keeps_up_with_no_tap(new_page):
    with contextlib.ExitStack() as stack:
        service = Service(stack)
        its_web, other_web = service.webs
        party = Party(other_web.http, 4, target=100, window_seconds=None).start()
        page = new_page(reduced_motion="reduce")
        page.goto(f"{its_web.page_url}/table/{party.code}/")
        page.evaluate("window.neverReloaded = true")

        def shows_the_next_turn():
            turn = party.view()["turn"] + 1
            party.play_until(lambda view: view["turn"] == turn)
            expect(page.locator("#turn")).to_contain_text(str(turn), timeout=20_000)

        service.redis.kill()
        shows_the_next_turn()
        service.redis.start()

        service.postgres.restart()
        its_web.kill()
        expect(page.locator("#connection")).to_contain_text("Reconnecting", timeout=20_000)
        its_web.start()
        shows_the_next_turn()
        expect(page.locator("#connection")).to_be_empty(timeout=20_000)
        assert page.evaluate("window.neverReloaded")

"""Sleep, wrong clocks, and long gaps."""

import re
import time

from playwright.sync_api import expect

from tests.browser.night.watching import connection_is, shows_newcomer, to_a_countdown
from tests.support.party import Party
from tests.support.sleep import Sleeper

HOUR = 60 * 60
UP_TO_30 = re.compile(r"^([1-9]|[12]\d|30)$")

# Feeds a connection views as they might arrive, and says which it showed and how far off each left the clock.
ARRIVALS = """async (arrivals) => {
  const { Connection } = await import("/static/games/shared/connection.js");
  const { until } = await import("/static/games/shared/clock.js");
  const shown = [];
  const listeners = { onView: (it) => shown.push(it.revision), onState() {}, onGone() {} };
  const connection = new Connection("AAAA", null, listeners);
  for (const [revision, second] of arrivals) connection.take({ revision, now: new Date(second * 1000).toISOString() });
  connection.stop();
  return { shown, second: Math.round(-until(new Date(0).toISOString()) / 1000) };
}"""


def test_a_woken_phone_is_current_though_every_connection_died_in_its_sleep(server, relay, browser):
    party = Party(server.http, 3, window_seconds=None).start()
    boss = party.view()["boss"]
    with Sleeper(browser) as phone:
        phone.sit(relay, party, (boss + 1) % 3)
        phone.evaluate("for (let id = setTimeout(() => {}); id; id--) clearInterval(id)")  # No heartbeat will help.
        with phone.asleep():
            relay.silence()
            party.answer(boss, boss, (boss + 2) % 3)
        assert phone.wait_for("document.querySelector('#prompt > [data-kind=orders]')?.checkVisibility()")


def test_a_phone_that_comes_back_into_view_waits_for_no_dead_connection(server, relay, phone):
    party = Party(server.http, 3)
    page = phone.sit(party, 0).page
    connection_is(page, "live")
    page.clock.pause_at(time.time() + HOUR)  # No heartbeat will help.
    shows_newcomer(party, "Dee", page)
    page.clock.run_for(1500)
    page.route("**/api/**", lambda never_answered: None)
    relay.silence()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    shows_newcomer(party, "Eli", page)


def test_countdowns_are_right_on_a_clock_that_is_wrong_and_then_changes(server, relay, phone, screen):
    party = Party(server.http, 4, window_seconds=30, target=100).start()
    phone.page.clock.set_system_time(time.time() + 5 * HOUR)
    screen.clock.set_system_time(time.time() - 5 * HOUR)
    phone.sit(party, 0)
    screen.goto(f"{server.page_url}/table/{party.code}/")
    to_a_countdown(party)
    timers = phone.page.locator("#prompt .timer"), screen.locator("#timer .seconds")
    for timer in timers:
        expect(timer).to_have_text(UP_TO_30)

    for timer, hours in zip(timers, (-9, 9), strict=True):
        timer.page.clock.set_system_time(time.time() + hours * HOUR)
        timer.page.clock.run_for(1200)
        expect(timer).to_have_text(UP_TO_30)


def test_a_late_view_sets_no_clock_and_a_restored_backup_is_followed(server, screen):
    screen.goto(server.page_url)
    screen.clock.set_fixed_time(0)
    for arrivals, shown, second in (
        ([(1, 100), (3, 400), (2, 110), (3, 120)], [1, 3], 400),
        ([(1, 100), (1, 200)], [1], 200),
        ([(2, 100), (1, 101)], [2], 100),
        ([(9, 100), (4, 160), (5, 161)], [9, 4, 5], 161),
        ([(1, 100), (2, 40)], [1, 2], 40),
    ):
        assert screen.evaluate(ARRIVALS, arrivals) == {"shown": shown, "second": second}


def test_the_shared_screen_keeps_awake_and_still_updates_after_a_day(server, relay, screen):
    party = Party(server.http, 3, window_seconds=None).start()
    screen.add_init_script("navigator.wakeLock = { request: async (kind) => { window.keptAwake = kind; } }")
    screen.goto(f"{relay.page_url}/table/{party.code}/")
    expect(screen.locator("#table")).to_be_visible()
    assert screen.evaluate("window.keptAwake") == "screen"
    relay.silence(only_sockets=True)
    screen.clock.fast_forward(24 * HOUR * 1000)
    party.do(0, "PUT", "pause/")
    expect(screen.locator("#paused")).to_be_visible()
    expect(screen.locator("#connection")).to_be_empty()


def test_next_week_the_start_page_leads_back_to_a_paused_game(server, relay, phone):
    finished, party = (Party(server.http, 3, window_seconds=None).start() for _ in range(2))
    finished.do(0, "POST", "call-off/")
    party.do(0, "PUT", "pause/")
    page = phone.sit(party, 0).page
    page.evaluate(
        "code => import('/static/games/shared/memory.js').then(it => it.remember(code, {screen: true}))", finished.code
    )
    page.goto("about:blank")
    page.clock.set_system_time(time.time() + 7 * 24 * HOUR)
    page.goto(relay.page_url, wait_until="networkidle")
    listed = page.locator("#visits a:visible")
    expect(listed).to_have_text([re.compile(f"{party.code}Paused in turn 1Ana, Ben, Cy")])
    listed.tap()
    phone.press("resume")
    expect(page.locator("#prompt")).not_to_contain_text("Paused")
    assert party.step()

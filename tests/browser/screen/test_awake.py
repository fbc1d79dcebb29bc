"""A test cannot see a display sleep, so these check what the browsers' source asks of a page."""

from playwright.sync_api import expect

from tests.support.party import Party
from tests.support.waiting import eventually

# A headless browser refuses every wake lock.
COUNT_LOCKS = """
    window.locks = 0;
    navigator.wakeLock.request = async () => (locks++, Object.assign(new EventTarget(), { release: () => locks-- }));
"""
AS_SAFARI = """
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    const grant = navigator.wakeLock.request;
    let allowed = false;
    navigator.wakeLock.request = () => ((allowed ||= window.event?.type === "click") ? grant() : Promise.reject());
"""


def test_over_plain_http_a_video_plays_in_play_only_and_never_runs_out(screen, server):
    party = Party(server.http, 3)
    page = screen.open(server, party.code).page
    video = page.locator("video")
    expect(page.locator("#lobby")).to_be_visible()
    expect(video).to_have_count(0)

    party.start()
    eventually(lambda: video.evaluate("it => it.currentTime > 0 && it.videoWidth && it.webkitAudioDecodedByteCount"))
    assert video.bounding_box() == {"x": 0, "y": 0, **page.viewport_size}
    expect(video).to_have_js_property("loop", False)
    video.evaluate("it => new Promise((rewound) => Object.assign(it, { playbackRate: 16, onseeked: rewound }))")
    expect(video).to_have_js_property("paused", False)

    for method, paused in [("PUT", True), ("DELETE", False)]:
        party.do(0, method, "pause/")
        expect(video).to_have_js_property("paused", paused)
    party.do(0, "POST", "last-heist/")
    party.play_until()
    expect(video).to_have_js_property("paused", True)


def test_a_secure_page_holds_one_wake_lock_in_play_only(screen, server):
    party = Party(server.http, 3).start()
    page = screen.page
    page.add_init_script(COUNT_LOCKS)
    page.goto(f"http://127.0.0.1:{server.port}/table/{party.code}/")
    eventually(lambda: page.evaluate("locks") == 1)
    party.step()
    party.do(0, "PUT", "pause/")
    eventually(lambda: page.evaluate("locks") == 0)
    party.do(0, "DELETE", "pause/")
    eventually(lambda: page.evaluate("locks") == 1)
    expect(page.locator("video")).to_have_count(0)


def test_safari_is_asked_during_a_tap_and_a_refused_lock_falls_back_on_the_video(screen, server):
    party = Party(server.http, 3).start()
    page = screen.page
    page.add_init_script(COUNT_LOCKS + AS_SAFARI)
    page.goto(f"http://127.0.0.1:{server.port}/table/{party.code}/")
    expect(page.locator("video")).to_have_count(1)
    party.do(0, "PUT", "pause/")
    expect(page.locator("video")).to_have_js_property("paused", True)
    page.mouse.click(640, 5)
    party.do(0, "DELETE", "pause/")
    eventually(lambda: page.evaluate("locks") == 1)
    expect(page.locator("video")).to_have_js_property("paused", True)

"""How often a screen tries a server that is failing, on a made-up network and clock."""

from itertools import pairwise

import pytest

# Every socket closes at once with `code`, and every poll gets `status`. The times of both are noted.
FAILING_SERVER = """async ({ code, status, retryAfter }) => {
  const { Connection } = await import("/static/games/shared/connection.js");
  window.tries = { sockets: [], polls: [] };
  window.WebSocket = class {
    constructor() {
      tries.sockets.push(Date.now());
      setTimeout(() => this.onclose && this.onclose({ code }), 10);
    }
    close() {}
  };
  window.fetch = async () => {
    tries.polls.push(Date.now());
    const headers = new Headers(retryAfter ? { "Retry-After": retryAfter } : {});
    return { ok: false, status, headers, json: async () => ({ code: "busy", detail: "Busy." }) };
  };
  new Connection("BCDF", null, { onView() {}, onState() {}, onGone() {} });
}"""


@pytest.fixture
def gaps_in_a_minute(server, new_page):
    """The seconds between one try and the next, for sockets and for polls."""

    def watch(**failure):
        page = new_page()
        page.clock.install()
        page.goto(server.page_url)
        page.evaluate(FAILING_SERVER, failure)
        page.clock.run_for(60_000)
        tries = page.evaluate("tries")
        return ([(b - a) / 1000 for a, b in pairwise(tries[kind])] for kind in ("sockets", "polls"))

    return watch


def test_tries_grow_further_apart_and_never_stop(gaps_in_a_minute):
    for gaps in gaps_in_a_minute(code=1006, status=502):
        assert 6 <= len(gaps) <= 18
        assert all(gap >= 4 for gap in gaps[6:])
        assert max(gaps) <= 10


def test_retry_after_is_heeded_by_polls_and_sockets_alike(gaps_in_a_minute):
    for gaps in gaps_in_a_minute(code=4503, status=503, retryAfter="12"):
        assert len(gaps) >= 2
        assert min(gaps) >= 12


def test_devices_that_failed_together_come_back_apart(server, new_page):
    page = new_page()
    page.goto(server.page_url)
    waits = page.evaluate(
        "import('/static/games/shared/api.js').then(({ backoff }) => Array.from({ length: 200 }, () => backoff(9)))"
    )
    assert 4000 <= min(waits) < 5000
    assert 7000 < max(waits) <= 8000

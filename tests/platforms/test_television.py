"""The shared screen in Chromium 69, driven by the DevTools protocol, since no driver still speaks to one so old."""

import itertools
import json
import os
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from tests.platforms.display import HOLD_STILL, MOVE_AGAIN, Display
from tests.platforms.installing import new_environment
from tests.support.party import Party
from tests.support.process import Process, clean_environment, free_port
from tests.support.waiting import eventually

# Anything that sticks out of the screen, or text that has been squeezed to nothing by a style that was not understood.
BROKEN = """[...document.querySelectorAll(".fit, .qr, button")].filter((it) => {
    const { left, top, right, bottom, width, height } = it.getBoundingClientRect();
    const outside = left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
    return it.offsetParent && (outside || (it.textContent && !(width && height)));
}).map((it) => it.outerHTML.slice(0, 200))"""


class Television(Process):
    def __init__(self, python, display):
        super().__init__()
        self.python, self.display, self.port = python, display, free_port()

    def command(self):
        return [self.python, "-I", Path(__file__).with_name("television.py")]

    def popen_options(self):
        qt = {"QTWEBENGINE_REMOTE_DEBUGGING": str(self.port), "QTWEBENGINE_CHROMIUM_FLAGS": "--disable-gpu"}
        qt |= {"QT_QUICK_BACKEND": "software", "HOME": str(self.folder)}
        if os.geteuid() == 0:  # Its sandbox refuses to run as root.
            qt["QTWEBENGINE_DISABLE_SANDBOX"] = "1"
        return {"env": {**clean_environment(), "DISPLAY": self.display.name, **qt}}

    def ready(self):
        """The address of its page's DevTools."""
        try:
            pages = httpx.get(f"http://127.0.0.1:{self.port}/json", trust_env=False).json()
        except httpx.TransportError:
            return None
        return pages and pages[0]["webSocketDebuggerUrl"]


class Page:
    def __init__(self, socket, display):
        self.socket, self.display = socket, display
        self.errors, self.pictured, self._ids = [], set(), itertools.count(1)
        self.send("Runtime.enable")

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": (asked := next(self._ids)), "method": method, "params": params}))
        while (message := json.loads(self.socket.recv(60))).get("id") != asked:
            if message.get("method") == "Runtime.exceptionThrown":
                self.errors.append(message["params"]["exceptionDetails"])
        return message["result"]

    def evaluate(self, expression):
        reply = self.send("Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True)
        return reply["result"].get("value")

    def shows(self, words):
        assert not self.errors
        return words.lower() in self.evaluate("document.body ? document.body.innerText : ''").lower()

    def check(self, state):
        if state not in self.pictured:
            self.pictured.add(state)
            self.evaluate(HOLD_STILL)
            try:
                eventually(lambda: self.evaluate(BROKEN) == [], message=f"{state} fits the screen")
            finally:
                self.display.keep_screenshot(f"chromium69-{state}")
            self.evaluate(MOVE_AGAIN)


@pytest.fixture
def page(tmp_path):
    programs = new_environment(tmp_path / "qt", "PyQt5==5.12.3", "PyQtWebEngine==5.12.1")
    with (
        Display(1280, 720) as display,
        Television(programs / "python", display) as television,
        connect(television.ready(), proxy=None, max_size=None, max_queue=None, ping_interval=None) as socket,
    ):
        yield Page(socket, display)


def test_the_shared_screen_shows_a_whole_game(page, start_server):
    server = start_server(HEIST_PACE="0.3")
    party = Party(server.http, 5, target=10, window_seconds=None)
    assert "Chrome/69." in page.evaluate("navigator.userAgent")
    page.send("Page.navigate", url=f"{server.url}/table/{party.code}/")
    eventually(lambda: page.shows("5 suspects") and page.shows("The first to $10 wins"), 60)
    page.check("lobby")

    # The first heist is told scene by scene. The rest are played as fast as they can be.
    party.start()
    told = set()

    def first_heist_is_told():
        party.step()
        view = party.view()
        for beat in view["story"]:
            if beat["kind"] and page.shows(beat["text"]):
                told.add(beat["kind"])
                page.check(beat["kind"])
        return (view["turn"] > 1 and "payoff" in told) or view["status"] == "finished"

    eventually(first_heist_is_told, 180)
    assert told
    if party.view()["status"] != "finished":
        party.do(0, "PATCH", "", {"settings": {"pace": "instant"}})
    eventually(lambda: not party.step() and party.view()["status"] == "finished", 180)
    eventually(lambda: page.shows("start a rematch"), 60)
    page.check("winner")
    eventually(lambda: not page.shows("The winner"), 60, message="the reel goes on")
    page.check("reel")
    assert not page.errors

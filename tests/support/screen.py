"""A shared screen at 720p, with reduced motion, on a clock that moves only when a test moves it."""

import json
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.support import axe

expect.set_options(timeout=15_000)  # a safety net, for a busy machine

_BEFORE_THE_PAGE = """
    window.realTimeout = setTimeout.bind(window);
    window.realFrame = requestAnimationFrame.bind(window);
    if (location.host) localStorage["heist.music-off"] ??= "yes"; // or its notes would be counted too
    window.tones = 0;
    for (const { prototype } of [OscillatorNode, AudioBufferSourceNode]) {
        const { start } = prototype;
        prototype.start = function (when) { tones++; start.call(this, when); };
    }
"""

# A headless browser has no voices. This one never finishes a sentence, which is the worst that a real one can do.
VOICES = """
    window.heard = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    Object.defineProperty(window, "speechSynthesis", { value: {
        getVoices: () => [
            { name: "online", lang: "en-US", localService: false, default: true },
            { name: "Albert", lang: "en-US", localService: true, default: true },
            { name: "French", lang: "fr-FR", localService: true },
            { name: "offline", lang: "en_GB", localService: true },
        ],
        speak({ text, voice }) { heard.push(`${voice.name}: ${text}`); this.speaking = true; },
        cancel() { heard.push("hush"); this.speaking = false; },
    } });
"""

# A change of size is heard, and its text refitted, just before the next frame.
_OVERFLOWING = """async () => {
    await document.fonts.ready;
    await new Promise((done) => realFrame(() => realFrame(done)));
    document.getAnimations().forEach((animation) => animation.finish());
    const shown = (selector) => [...document.querySelectorAll(selector)]
        .filter((it) => it.offsetWidth && getComputedStyle(it).visibility !== "hidden");
    const outside = (frame) => (it) => {
        const { left, top, right, bottom } = it.getBoundingClientRect();
        const edge = frame.getBoundingClientRect();
        return left < edge.left - 1 || top < edge.top - 1 || right > edge.right + 1 || bottom > edge.bottom + 1;
    };
    const clipped = (box) => {
        const content = box.firstElementChild;
        const wide = box.matches(".pictured")
            ? content.offsetWidth > box.clientWidth
            : content.scrollWidth > content.clientWidth + 1;
        return content.textContent && (wide || content.offsetHeight > box.clientHeight + 1);
    };
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const tiny = (name) => parseFloat(getComputedStyle(name).fontSize) < 0.89 * rem;
    // A television may crop 5% of each edge.
    const [width, height] = [innerWidth, innerHeight];
    const safe = { getBoundingClientRect: () => new DOMRect(width * 0.05, height * 0.05, width * 0.9, height * 0.9) };
    const inked = (it) => ({ getBoundingClientRect() {
        const range = document.createRange();
        range.selectNodeContents(it);
        const [{ left, right, top, bottom }, box] = [range.getBoundingClientRect(), it.getBoundingClientRect()];
        return { left, right, top: Math.max(top, box.top), bottom: Math.min(bottom, box.bottom) };
    } });
    const hasWords = (it) => [...it.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    const unseen = ".visually-hidden, #present, #flights";
    const words = shown("#screen *").filter((it) => hasWords(it) && !it.closest(unseen));
    const plates = shown(".seat .nameplate").map((it) => [it, it.getBoundingClientRect()]);
    const collide = ([it, a]) => plates.some(([other, b]) => other !== it && a.left < b.right && b.left < a.right);
    return [
        ...words.filter((it) => outside(safe)(inked(it))),
        ...shown(".face, .qr, button, input").filter((it) => !it.closest("#present")).filter(outside(safe)),
        ...plates.filter(collide).map(([it]) => it),
        ...shown(".reel-scene *").filter(outside(document.querySelector("#reel"))),
        ...shown("#scene .figure, .share").filter(outside(document.querySelector("#scene"))),
        ...shown(".balloon .fit").filter((it) => outside(it.closest(".balloon"))(it)),
        ...shown(".fit").filter(clipped),
        ...shown(".squeeze > bdi").filter((it) => outside(it.parentElement)(it) || tiny(it)),
    ].map((it) => it.outerHTML.slice(0, 300));
}"""


class Screen:
    def __init__(self, page):
        self.page, self.errors = page, []
        self._socket, self._message, self._revision = None, None, 0
        page.on("pageerror", lambda error: self.errors.append(error))
        page.context.add_init_script(_BEFORE_THE_PAGE)
        page.clock.pause_at(datetime.now(UTC))

    def open(self, server, code):
        self.page.goto(f"{server.page_url}/table/{code}/")
        return self

    def stage(self, server, view, now):
        """Open it cut off from the table's news. It sees this view, and then those given to `show`."""
        self.page.route(f"**/tables/{view['code']}/", lambda poll: poll.abort())
        self.page.route_web_socket("**/ws/**", self._answer)
        self.show(view, now)
        return self.open(server, view["code"])

    def show(self, view, now):
        self._revision += 1
        self._message = json.dumps({"type": "view", "view": view | {"now": now, "revision": self._revision}})
        if self._socket:
            self._socket.send(self._message)

    def _answer(self, socket):
        def reply(_):
            self._socket = socket
            socket.send(self._message)

        socket.on_message(reply)

    def let_sound_in(self):
        expect(self.page.locator("#controls")).to_be_visible()
        self.page.keyboard.press("x")
        expect(self.page.locator("#sound-hint")).to_be_hidden()

    def put_down_the_remote(self):
        """Let the sound in, and hide the buttons without moving the story on."""
        self.let_sound_in()
        self.page.locator("#controls").evaluate("it => { it.style.visibility = 'hidden'; }")

    @property
    def tones(self):
        """How many it has played."""
        return self.page.evaluate("tones")

    def assert_fits(self, *other_sizes):
        assert not (overflowing := self.page.evaluate(_OVERFLOWING)), overflowing
        usual = self.page.viewport_size
        for width, height in other_sizes:
            self.page.set_viewport_size({"width": width, "height": height})
            assert not (overflowing := self.page.evaluate(_OVERFLOWING)), (width, height, overflowing)
        if other_sizes:
            self.page.set_viewport_size(usual)

    def assert_accessible(self):
        if not self.page.evaluate("'axe' in window"):  # It needs timers that run while the page's stand still.
            self.page.evaluate(f"() => {{ const setTimeout = realTimeout; {axe.AXE.read_text()}\n}}")
        axe.assert_accessible(self.page)


@pytest.fixture
def screen(new_page):
    """A script error fails the test."""
    made = Screen(new_page(viewport={"width": 1280, "height": 720}, reduced_motion="reduce"))
    yield made
    assert not made.errors

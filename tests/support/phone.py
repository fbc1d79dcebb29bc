"""A person with a phone, who plays by real taps."""

from contextlib import contextmanager
from datetime import datetime
from functools import cached_property

from playwright.sync_api import expect

from tests.support.axe import assert_accessible
from tests.support.waiting import eventually

SMALL = {"width": 320, "height": 568}
LARGE = {"width": 430, "height": 932}

expect.set_options(timeout=15_000)  # a safety net, for a busy machine

# Polled in the page: Playwright's own retries would add a third of a second to every new button.
_SETTLED = """element => new Promise(done => {
    const look = () => element.closest(".settling, [aria-busy]") ? setTimeout(look, 10) : done();
    look();
})"""

_UNGUARDED = """new MutationObserver(() => {
    for (const element of document.querySelectorAll(".settling")) element.classList.remove("settling");
}).observe(document, { subtree: true, childList: true, attributeFilter: ["class"] })"""
_COVERED = """() => [...document.querySelectorAll("#prompt :is(h2, button, .timer)")].filter(it => {
    const box = it.getBoundingClientRect();
    return [box.top + 4, box.bottom - 4].some(y => !it.contains(document.elementFromPoint(box.x + box.width / 2, y)));
}).map(it => it.outerHTML)"""
_SMALL_TARGETS = """() => [...document.querySelectorAll("a[href], button, input, summary")]
    .filter(it => it.checkVisibility() && Math.min(it.offsetWidth, it.offsetHeight) < 44)
    .map(it => it.outerHTML)"""


def assert_usable(page):
    """The page as it stands passes axe-core, fits the screen's width, and has no target under 44 px."""
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert page.evaluate(_SMALL_TARGETS) == []
    assert_accessible(page)


class Phone:
    """`taps` counts taps, and `errors` collects uncaught exceptions. Controls are named by their `data-key`.

    Only a `guarded` phone keeps the 400 ms for which new buttons ignore taps.
    """

    def __init__(self, new_page, server, viewport=SMALL, *, guarded=False, **options):
        self.server, self.taps, self.errors = server, 0, []
        self.page = new_page(viewport=viewport, has_touch=True, **{"reduced_motion": "reduce", **options})
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        if not guarded:
            self.page.add_init_script(_UNGUARDED)

    # Getting in

    def open(self, code):
        self.code = code
        self.page.goto(f"{self.server.page_url}/play/{code}/")
        return self

    def give_name(self, name):
        self.page.locator("#name").fill(name)
        self.tap("#join .primary")

    def join(self, code, name):
        self.open(code).give_name(name)
        expect(self.page.locator("#bar")).to_be_visible()
        return self

    def sit(self, party, seat):
        """Open a seat of a `Party`, as a browser that has joined before would."""
        visit = {party.code: {"seat": seat, "token": party.tokens[seat], "at": 0}}
        self.page.goto(f"{self.server.page_url}/healthz")
        self.page.evaluate("visit => localStorage.setItem('heist.tables', JSON.stringify(visit))", visit)
        expect(self.open(party.code).page.locator("#bar")).to_be_visible()
        return self

    def add_guest(self, name):
        """Seat somebody else on this phone, and return their token."""
        self.tap("#open-menu")
        self.choose("add-guest")
        self.page.locator("#new-name").fill(name)
        self.choose("save-name")
        self.sheet_closes()
        return self.visit["guests"][-1]["token"]

    @property
    def visit(self):
        """The `seat` and `token` that this browser remembers."""
        return self.page.evaluate("code => JSON.parse(localStorage.getItem('heist.tables'))[code]", self.code)

    # Tapping

    def tap(self, selector):
        control = self.page.locator(selector)
        control.evaluate(_SETTLED)
        control.tap()
        self.taps += 1

    def press(self, *keys):
        """Controls of the prompt's panel."""
        for key in keys:
            self.tap(f"#prompt [data-key={key}]")

    def choose(self, *keys):
        """Controls of the open sheet, one after another."""
        for key in keys:
            self.tap(f"#sheet [data-key={key}]")

    def menu(self, *keys):
        self.tap("#open-menu")
        self.choose(*keys)
        self.sheet_closes()

    def sheet_closes(self):
        expect(self.page.locator("#sheet")).to_be_hidden()

    def talk(self, *keys):
        """Controls of the strip above the prompt: offers, demands and the Boss's word on the loot."""
        for key in keys:
            self.tap(f"#talk [data-key={key}]")

    def bargain(self, seat, *keys):
        """Open the sheet for a player, and choose in it until it closes."""
        self.tap("#bargain")
        self.choose(f"seat-{seat}", *keys)
        self.sheet_closes()

    def pay(self, seat, amount):
        self.bargain(seat, f"sum-{amount}")

    @contextmanager
    def peeking(self):
        """Holds the card, and yields what that shows."""
        self.touch("touchStart", self.page.locator("#card"))
        yield self.page.locator("#hand")
        self.touch("touchEnd")

    def touch(self, kind, control=None):
        """One finger's `touchStart` or `touchMove` on a control, or its `touchEnd` or `touchCancel`."""
        points = []
        if control:
            control.evaluate(_SETTLED)
            box = control.bounding_box()
            points = [{"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        # The page gets a touch with its next frame.
        self.page.evaluate("new Promise(requestAnimationFrame)")

    @cached_property
    def _devtools(self):
        return self.page.context.new_cdp_session(self.page)

    # Playing

    @property
    def scene(self):
        """`door`, `nowhere`, `lobby`, `playing` or `finished`."""
        return self.page.locator("body").get_attribute("data-scene")

    @property
    def prompt(self):
        """The open prompt's `kind` and its id as `prompt`, or None."""
        return self.page.evaluate("""() => {
            const panel = document.querySelector("#playing:not([hidden]) #prompt > *");
            return panel && panel.dataset.prompt ? { ...panel.dataset } : null;
        }""")

    def asked(self, kind):
        expect(self.page.locator(f"#prompt > [data-kind={kind}]")).to_be_visible()
        return self

    @property
    def covered(self):
        """The parts of the question that something covers, or that are off the screen."""
        return self.page.evaluate(_COVERED)

    def skip_to(self, beat, view):
        """Run the page's clock, which must be installed, from the time of a view to one of its scenes."""
        self.page.context.set_offline(True)  # or the server would put the clock right
        wait = datetime.fromisoformat(beat["at"]) - datetime.fromisoformat(view["now"])
        self.page.clock.fast_forward(int(wait.total_seconds() * 1000) + 1000)
        expect(self.page.locator("#story")).to_have_text(beat["text"])

    def ask_each_time(self):
        """Turn down the orders, which leads to the open window's own two buttons."""
        self.asked("orders").press("ask")
        return self.asked("window")

    def lock_team(self, *seats):
        self.asked("team").press(*(f"seat-{seat}" for seat in seats), "lock")

    def play(self, window="pass"):
        """Answer the open prompt, if there is one: take everybody, the first target and the best loot.

        A first window gets the order that matches `window`.
        """
        if not (prompt := self.prompt):
            return False
        panel = f'#prompt > [data-prompt="{prompt["prompt"]}"]'
        match prompt["kind"]:
            case "team":
                while self.page.locator(f"{panel} [aria-pressed=false]").count():
                    self.tap(f"{panel} [aria-pressed=false] >> nth=0")
                self.press("lock")
            case "cut":
                while self.page.locator(f"{panel} [aria-disabled=true]").count():
                    self.tap(f"{panel} [aria-pressed=false] >> nth=0")
                self.press("put-back")
            case "orders":
                self.press({"pass": "sit_out", "use": "play"}[window])
            case "window":
                self.press(window)
            case _:
                self.tap(f"{panel} button >> nth=0")
        self.page.locator(panel).wait_for(state="hidden")
        return True


def play_to_the_end(phones, window="pass"):
    """For a table with no countdowns, where these phones are all the people."""

    def finished():
        for phone in phones:
            phone.play(window)
        return all(phone.scene == "finished" for phone in phones)

    eventually(finished, timeout=180)

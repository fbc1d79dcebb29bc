"""How soon a phone's door is ready on a slow line, on a first visit and on a later one."""

from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.figures import Figure
from tests.support.browser import FLAGS
from tests.support.party import Party
from tests.support.programs import chromium_program
from tests.support.server import Server

PHONES = 5
SLOW_LINE = {"offline": False, "latency": 150, "downloadThroughput": 1.6e6 / 8, "uploadThroughput": 750e3 / 8}
# Ready means that the field for a name is on the page.
NOTE_WHEN_READY = """new MutationObserver(() => {
    if (document.querySelector("#name")) window.readyAt = window.readyAt || performance.now();
}).observe(document, { subtree: true, childList: true })"""
FETCHED = "performance.getEntries().filter((entry) => entry.transferSize).length"


def _visit(page: Page, url: str) -> tuple[float, int]:
    """Seconds until the door is ready, and how many requests the whole visit makes."""
    sockets: list[object] = []
    page.on("websocket", lambda socket: sockets.append(socket))
    page.goto(url)
    ready = page.wait_for_function("() => window.readyAt").json_value()
    page.wait_for_load_state("networkidle")
    return ready / 1000, page.evaluate(FETCHED) + len(sockets)


def _two_visits(browser: Browser, url: str) -> list[tuple[float, int]]:
    """Each is in a new tab, as when a code is scanned."""
    visits = []
    with browser.new_context(viewport={"width": 390, "height": 844}) as phone:
        phone.add_init_script(NOTE_WHEN_READY)
        for _ in range(2):
            with phone.new_page() as page:
                devtools = phone.new_cdp_session(page)
                devtools.send("Network.enable")
                devtools.send("Network.emulateNetworkConditions", SLOW_LINE)
                visits.append(_visit(page, url))
    return visits


def measure() -> list[Figure]:
    with Server() as server, sync_playwright() as playwright:
        url = f"{server.page_url}/play/{Party(server.http, 2).code}/"
        browser = playwright.chromium.launch(executable_path=chromium_program(playwright), args=FLAGS)
        first, later = zip(*(_two_visits(browser, url) for _ in range(PHONES)), strict=True)
    return [
        Figure("The door is ready, on a first visit", median(seconds for seconds, _ in first) * 1000, "ms", 1500),
        Figure("The door is ready, on a later visit", median(seconds for seconds, _ in later) * 1000, "ms", 600),
        Figure("Requests on a first visit", max(requests for _, requests in first)),
        Figure("Requests on a later visit", max(requests for _, requests in later), must=5),
    ]

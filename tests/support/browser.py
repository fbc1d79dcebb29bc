"""Chromium, driven by Playwright's sync API.

That API leaves an event loop running in the main thread, under which Django's ORM and asyncio.run refuse to work. So
conftest.py runs browser tests last, and they reach the database only through a real server.
"""

import pytest

from tests.support.programs import chromium_program

FLAGS = [
    # Unlike localhost, heist.test is not a secure context, which is what phones get at home. Other names lead nowhere.
    "--host-resolver-rules=MAP heist.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
    # The address bar's own pages cost a renderer for each device. The rest repeats Playwright's list, which this hides.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,"
    "InitialWebUI,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,MediaRouter,OptimizationHints",
]


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=chromium_program(playwright), args=FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture
def new_page(browser):
    """Opens a page on a device of its own. Options are those of Playwright's `new_context`."""
    contexts = []

    def open_page(**options):
        contexts.append(browser.new_context(**options))
        return contexts[-1].new_page()

    yield open_page
    for context in contexts:
        context.close()

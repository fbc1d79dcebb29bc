from urllib.parse import urlsplit

import pytest

from tests.support.phone import Phone
from tests.support.relay import Relay


@pytest.fixture
def relay(server):
    with Relay(server) as running:
        yield running


@pytest.fixture
def new_page(new_page):
    """Pages that must throw nothing, and ask nothing of any origin but their own."""
    faults = []

    def open_page(**options):
        page, origins = new_page(**options), []

        def note(asked):
            origins.append(urlsplit(asked.url).netloc)
            if origins[-1] != origins[0]:
                faults.append(asked.url)

        page.context.on("request", note)
        page.context.on("weberror", lambda it: faults.append(it.error))
        page.context.on("console", lambda it: "Content Security Policy" in it.text and faults.append(it.text))
        page.on("websocket", note)
        return page

    yield open_page
    assert faults == []


@pytest.fixture
def phone(new_page, relay):
    """It reaches the server through `relay`, and its clock can be moved."""
    phone = Phone(new_page, relay)
    phone.page.clock.install()
    return phone


@pytest.fixture
def screen(new_page):
    page = new_page(viewport={"width": 1280, "height": 720}, reduced_motion="reduce")
    page.clock.install()
    return page

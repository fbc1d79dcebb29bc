import pytest


@pytest.fixture
def open_screen(new_page, server):
    """Opens a table's shared screen, at 720p and with reduced motion. A script error fails the test."""
    errors = []

    def open_it(party, *, at=server, prepare=lambda page: None):
        page = new_page(viewport={"width": 1280, "height": 720}, reduced_motion="reduce")
        page.on("pageerror", lambda error: errors.append(error))
        prepare(page)
        page.goto(f"{at.page_url}/table/{party.code}/")
        return page

    yield open_it
    assert not errors

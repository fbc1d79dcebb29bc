"""What the tests of a bad night look for."""

from playwright.sync_api import expect

from tests.support.waiting import eventually


def connection_is(page, state):
    expect(page.locator("body")).to_have_attribute("data-connection", state)


def as_time_passes(page, reached):
    """A second at a time, so that the page cannot take it for a sleep."""
    eventually(lambda: reached() or page.clock.run_for(1000), timeout=60, every=0.05)


def shows_newcomer(party, name, *pages):
    party.join(name)
    for page in pages:
        expect(page.get_by_text(name).filter(visible=True).first).to_be_visible()


def to_a_countdown(party):
    return party.play_until(lambda view: view["deadline"] and len(view["question"]["seats"]) > 1)

import pytest

from tests.support.phone import Phone, assert_usable
from tests.support.server import Server

# What makes one state of the page another. A new sheet, panel or strip needs no entry here.
STATE = """() => {
    const [scene, sheet] = ["main > section:not([hidden])", "#sheet[open]"].map(it => document.querySelector(it));
    const shown = it => [...(sheet || document).querySelectorAll(it)].filter(it => it.checkVisibility());
    const inSheet = "#nudge, .error:not(:empty), .dossier, .offer";
    if (sheet) return [sheet.querySelector("h2").textContent, shown(inSheet).length];
    const looks = shown(`.ask, .strip, .error:not(:empty), .notice:not(:empty), .countdown, #hand, .applies, .seen,
        .offer, .warning, .word, #bargains, .bubble, #close-up`);
    return [scene?.id, ...looks.map(it => [it.id, it.className, it.dataset.kind])];
}"""
audited = set()


class AuditedPhone(Phone):
    """Each state is checked for accessibility the first time that any test taps in it, or calls `audit`."""

    def audit(self):
        self.page.locator("[aria-busy]").first.wait_for(state="detached")
        if (state := str(self.page.evaluate(STATE))) not in audited:
            assert_usable(self.page)
            audited.add(state)

    def tap(self, selector):
        self.page.locator(selector).wait_for()
        self.audit()
        super().tap(selector)


@pytest.fixture
def new_phone(new_page, server):
    """Phones whose pages must throw nothing. `on` is another server than the shared one."""
    phones = []

    def switch_on(on=server, **options):
        phones.append(AuditedPhone(new_page, on, **options))
        return phones[-1]

    yield switch_on
    assert [error for phone in phones for error in phone.errors] == []


@pytest.fixture(scope="session")
def paced():
    """A server whose scenes last so long that a test can look at one, unless the table's pace is `instant`."""
    with Server({"HEIST_PACE": "600"}) as running:
        yield running


@pytest.fixture
def holder_of():
    """Starts games until somebody is dealt a role, and returns their seat."""

    def deal(party, role):
        while True:
            party.start()
            for seat in party.tokens:
                if party.view(seat)["me"]["role"] == role:
                    return seat
            party.do(0, "POST", "call-off/")

    return deal

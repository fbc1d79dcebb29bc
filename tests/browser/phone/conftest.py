import pytest

from tests.support.phone import Phone


@pytest.fixture
def new_phone(new_page, server):
    """Phones whose pages must throw nothing. `on` is another server than the shared one."""
    phones = []

    def switch_on(on=server, **options):
        phones.append(Phone(new_page, on, **options))
        return phones[-1]

    yield switch_on
    assert [error for phone in phones for error in phone.errors] == []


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

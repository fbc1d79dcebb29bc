"""The limits are lowered here, because each guess costs a real Argon2 hash."""

from dataclasses import replace

import pytest
from django.test import Client

from accounts import limits
from accounts.models import User
from tests.accounts.people import NEW_PASSWORD, PASSWORD, Person, call, refusal, sign_in, sign_up

pytestmark = pytest.mark.django_db

HOME, CAFE, AWAY = "192.0.2.1", "192.0.2.2", "192.0.2.3"


def at(address):
    return Client(REMOTE_ADDR=address)


@pytest.fixture
def lower(monkeypatch):
    return lambda name, count: monkeypatch.setattr(limits, name, replace(getattr(limits, name), count=count))


def test_wrong_guesses_stop_one_username_at_one_address(lower):
    lower("WRONG_HERE", 2)
    Person(at(HOME), "Ana"), Person(at(HOME), "Ben")
    assert [sign_in(at(HOME), typed, "a guess").status_code for typed in ("Ana", " ANA", "ａna")] == [401, 401, 429]
    stopped = sign_in(at(HOME), "Ana")
    assert refusal(stopped) == (429, "too_often")
    assert 0 < int(stopped["Retry-After"]) <= 300
    assert sign_in(at(HOME), "Ben").status_code == sign_in(at(CAFE), "Ana").status_code == 201


def test_an_address_that_tries_many_usernames_still_lets_its_regulars_in(lower):
    lower("WRONG_FROM_ADDRESS", 2)
    Person(at(HOME), "Ana")
    assert [sign_in(at(HOME), f"Stranger {n}").status_code for n in range(3)] == [401, 401, 429]
    assert sign_in(at(HOME), "Ana").status_code == sign_up(at(HOME), "Ben").status_code == 201


def test_guesses_from_many_addresses_do_not_lock_the_owner_out_at_home(lower):
    lower("WRONG_FOR_USERNAME", 2)
    Person(at(HOME), "Ana")
    assert [sign_in(at(it), "Ana", "a guess").status_code for it in (CAFE, AWAY, "192.0.2.4")] == [401, 401, 429]
    assert sign_in(at(HOME), "Ana").status_code == 201


def test_one_address_cannot_use_up_a_usernames_guesses():
    windows = limits.WRONG_FOR_USERNAME.seconds / limits.WRONG_HERE.seconds + 1
    assert limits.WRONG_HERE.count * windows < limits.WRONG_FOR_USERNAME.count


def test_every_way_of_guessing_shares_one_count(lower):
    lower("WRONG_HERE", 4)
    home = at(HOME)
    ana, guess = Person(home, "Ana"), {"username": "Ana", "password": "a guess"}
    User.objects.update(is_staff=True)
    home.post("/account/sign-in/", guess)
    home.post("/admin/login/", guess)
    ana.call("POST", "deletion/", guess)
    call(home, "POST", "accounts/recoveries/", {"username": "Ana", "recovery_code": "B", "new_password": NEW_PASSWORD})
    right = guess | {"password": PASSWORD}
    assert home.post("/account/sign-in/", right).status_code == ana.call("POST", "deletion/", right).status_code == 429
    assert "Too many tries" in home.post("/admin/login/", right).text
    assert at(CAFE).post("/admin/login/", right).status_code == 302


def test_only_wrong_codes_block_a_recovery(lower):
    lower("WRONG_HERE", 1), lower("WRONG_CODES", 1)
    ana = Person(at(HOME), "Ana")

    def recover(code):
        body = {"username": "Ana", "recovery_code": code, "new_password": NEW_PASSWORD}
        return call(at(CAFE), "POST", "accounts/recoveries/", body)

    assert [sign_in(at(CAFE), "Ana", "a guess").status_code for _guess in range(2)] == [401, 429]
    next_code = recover(ana.recovery_code).json()["recovery_code"]
    recover("B")
    assert refusal(recover(next_code)) == (429, "too_often")


def test_a_full_table_signs_up_and_in_from_one_address():
    for n in range(10):
        assert sign_up(at(HOME), f"Player {n}").status_code == sign_in(at(HOME), f"Player {n}").status_code == 201


def test_sign_ups_are_limited_by_address(lower):
    lower("SIGN_UPS", 1)
    assert [sign_up(at(it), f"Player {n}").status_code for n, it in enumerate([HOME, HOME, CAFE])] == [201, 429, 201]

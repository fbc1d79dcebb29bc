from dataclasses import replace

import pytest
from django.test import Client

from games.tables import limits
from tests.support.party import call


@pytest.fixture
def lower(monkeypatch):
    return lambda name, count: monkeypatch.setattr(limits, name, replace(getattr(limits, name), count=count))


def use_up_the_guesses(http):
    for _ in range(limits.WRONG_GUESSES.count):
        assert call(http, "GET", "tables/AAAA/").status_code == 404


def test_an_address_that_guessed_too_often_learns_nothing_more(night):
    use_up_the_guesses(night.http)
    for code in (night.code, "AAAA"):
        for token in (None, "seat_made_up"):
            assert call(night.http, "GET", f"tables/{code}/", token=token).status_code == 429
            assert call(night.http, "POST", f"tables/{code}/players/", {"name": "X"}, token).status_code == 429
        assert night.http.get(f"/play/{code}/").status_code == 200


def test_a_guesser_slows_neither_seated_friends_nor_other_addresses(night):
    use_up_the_guesses(night.http)
    assert night.do(0, "POST", "games/")["status"] == "playing"
    assert call(Client(REMOTE_ADDR="192.0.2.7"), "GET", f"tables/{night.code}/").status_code == 200


def test_ten_friends_on_one_address_play_a_whole_turn(gather, settings):
    assert settings.HEIST_RATE_LIMITS
    night = gather(10).start()
    night.play_a_turn()
    assert night.view()["turn"] == 2


def test_calls_are_counted_by_seat(night, lower):
    lower("MOVES", 2)
    night.view(0), night.view(0)
    assert night.refusal(0, "POST", "games/") == (429, "too_often")
    assert int(night.call(0, "GET")["Retry-After"]) > 0
    assert night.view(1)["me"]["seat"] == 1


def test_claims_are_counted_by_seat(night, lower):
    lower("CLAIMS", 1)
    night.start().do(1, "POST", "claims/", {"role": "muscle"})
    assert night.refusal(1, "POST", "claims/", {"role": "narc"}) == (429, "too_often")
    night.do(2, "POST", "claims/", {"role": "narc"})


def test_joins_and_new_tables_are_counted_by_address(gather, lower):
    lower("JOINS", 2), lower("NEW_TABLES", 1)
    night = gather(2)
    assert night.refusal(None, "POST", "players/", {"name": "Cy"}) == (429, "too_often")
    assert night.refusal(None, "POST", "players/0/request/") == (429, "too_often")
    assert call(night.http, "POST", "tables/", {}).status_code == 429

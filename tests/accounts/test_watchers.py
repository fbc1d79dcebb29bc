"""An account stays with somebody who watches, and its sign-ins still end the tokens that they obtained."""

import pytest

from accounts.models import SignIn, User
from accounts.services import account, sign_ins
from tests.accounts.people import call, sign_in
from tests.support.party import Party, ok


@pytest.fixture
def table(client, at_once):
    return Party(client, ["Zelda", "Ben", "Cy"], target=5, window_seconds=None)


def watch(table, account_token, name="Ana"):
    return ok(call(table.http, "POST", f"tables/{table.code}/watchers/", {"name": name}, account_token))["token"]


def as_watcher(table, token, method, path, body=None):
    return call(table.http, method, f"tables/{table.code}/{path}", body, token)


def stand_up(table, seat):
    table.do(seat, "POST", "watch-instead/")
    return table.tokens.pop(seat)


def sit_down(table, token, **changes):
    watcher = ok(as_watcher(table, token, "GET", "watchers/me/"))["watcher"]
    seat = ok(as_watcher(table, token, "PATCH", f"watchers/{watcher}/", {"wants_seat": True, **changes}))["me"]["seat"]
    table.tokens[seat] = token
    return seat


def watching(table):
    return [it["name"] for it in table.view()["watchers"]]


@pytest.fixture(params=["from the door", "after playing"])
def token(request, me, table):
    """Ana's, who is signed in and watching."""
    if request.param == "from the door":
        return watch(table, me.token)
    me.sit(table)
    return stand_up(table, 3)


def test_the_next_seat_is_the_accounts_and_ends_with_the_sign_in(me, table, token):
    seat = sit_down(table, token)
    table.start().play_until()
    assert me.get("stats/")["games"] == 1
    me.sign_out()
    assert table.call(seat, "GET").status_code == 401


def test_signing_out_ends_that_devices_token_and_the_last_one_ends_the_watching(client, me, table, token):
    laptop = ok(sign_in(client, "Ana"))["token"]
    other = watch(table, laptop)
    me.sign_out()
    assert [as_watcher(table, it, "GET", "watchers/me/").status_code for it in (token, other)] == [401, 200]
    assert watching(table) == ["Ana"]
    SignIn.objects.all().delete()  # as if a crash had cut the signing out short
    sign_ins.tidy()
    assert watching(table) == []


def test_a_deleted_account_stops_watching(table, token):
    account.delete(User.objects.get())
    assert "Ana" not in str(table.view())


def test_an_account_has_one_place_whichever_way_it_comes_in(me, table, token):
    joined = me.sit(table)
    seats = {ok(as_watcher(table, it, "GET", "watchers/me/"))["seat"] for it in (token, joined, watch(table, me.token))}
    assert (len(seats), watching(table), len(table.view()["players"])) == (1, [], 4)


@pytest.mark.parametrize("while_watching", [False, True])
def test_a_kept_seat_stays_kept_and_one_undo_takes_all_of_it_back(me, table, while_watching):
    guest = stand_up(table, 1) if while_watching else table.tokens[1]
    ok(me.call("POST", "seats/", {"token": guest}))
    seat = sit_down(table, guest if while_watching else stand_up(table, 1))
    assert table.do(seat, "GET", "account/") == {"linked": True, "can_undo": True}
    assert table.call(seat, "DELETE", "account/").status_code == 204
    assert not User.objects.get().seats.exists()


def test_a_guest_who_mends_their_name_while_watching_keeps_their_row(table):
    table.start().play_until()
    seat = sit_down(table, stand_up(table, 1), name="Benny")
    rows = table.do(None, "GET", "standings/")["players"]
    assert [(it["name"], it["games"]) for it in rows if it["seat"] == seat] == [("Benny", 1)]

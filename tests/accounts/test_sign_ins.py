from datetime import timedelta
from io import StringIO
from uuid import uuid4

import pytest
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from accounts.models import SignIn, User
from heist_service import tasks
from tests.accounts.people import NEW_PASSWORD, PASSWORD, Person, call, sign_in
from tests.support.party import Party, ok
from tests.support.sockets import open_socket


def holds_a_seat(table, token):
    return call(table.http, "GET", f"tables/{table.code}/", token=token).status_code == 200


def signed_in_browser(username="Ana"):
    browser = Client()
    assert browser.post("/account/sign-in/", {"username": username, "password": PASSWORD}).status_code == 302
    return browser


def join(browser, table):
    return ok(browser.post(f"/account/tables/{table.code}/players/", {}, "application/json"))["token"]


def is_signed_in(browser):
    return browser.get("/account/").status_code == 200


def test_signing_out_ends_that_sign_ins_seats_and_no_others(client, me):
    table = Party(client, ["Ana"])
    ok(me.call("POST", "seats/", {"token": (guest := table.tokens[0])}))
    browser = signed_in_browser()
    seats = [guest, me.sit(table), me.sit(table, ok(sign_in(client, "Ana"))["token"]), join(browser, table)]
    me.sign_out()
    assert me.call("GET").status_code == 401
    assert [holds_a_seat(table, it) for it in seats] == [True, False, True, True]
    browser.post("/account/sign-out/")
    assert [holds_a_seat(table, it) for it in seats] == [True, False, True, False]


def test_signing_in_as_somebody_else_signs_the_first_out(client, me):
    table, browser = Party(client, 0), signed_in_browser()
    seat = join(browser, table)
    Person(client, "Ben")
    browser.post("/account/sign-in/", {"username": "Ben", "password": PASSWORD})
    assert not holds_a_seat(table, seat)


def _as_operator(path, form):
    operator = Client()
    operator.force_login(User.objects.create_superuser("Op"))
    reply = operator.post(f"/admin/accounts/user/{User.objects.get(username='Ana').pk}/{path}/", form)
    assert reply.status_code == 302


def _deactivate_for_a_while(me):
    _as_operator("change", {"username": "Ana"})
    assert sign_in(me.http, "Ana").status_code == 401
    User.objects.update(is_active=True)


ENDINGS = {
    "new password": lambda me: me.call("PUT", "password/", {"password": PASSWORD, "new_password": NEW_PASSWORD}),
    "recovery": lambda me: call(
        me.http,
        "POST",
        "accounts/recoveries/",
        {"username": "Ana", "recovery_code": me.recovery_code, "new_password": NEW_PASSWORD},
    ),
    "reset by command": lambda me: call_command("reset_account", "Ana", stdout=StringIO()),
    "reset in the admin": lambda me: _as_operator("password", {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD}),
    "deactivation": _deactivate_for_a_while,
    "deletion": lambda me: me.call("POST", "deletion/", {"password": PASSWORD}),
    "deletion in the admin": lambda me: _as_operator("delete", {"post": "yes"}),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_what_ends_every_sign_in_and_seat_token(client, me, ending):
    table, browser = Party(client, ["Ana", "Ben"]), signed_in_browser()
    ok(me.call("POST", "seats/", {"token": table.tokens[0]}))
    seats = [table.tokens[0], me.sit(table), join(browser, table)]
    ENDINGS[ending](me)
    assert me.call("GET").status_code == 401
    assert not is_signed_in(browser)
    assert [holds_a_seat(table, it) for it in [*seats, table.tokens[1]]] == [False, False, False, True]


def test_the_browser_that_changes_the_password_stays_signed_in(me):
    browser, other = signed_in_browser(), signed_in_browser()
    browser.post("/account/password/", {"password": PASSWORD, "new_password": NEW_PASSWORD})
    assert (is_signed_in(browser), is_signed_in(other)) == (True, False)


def test_housekeeping_ends_what_has_outlived_its_sign_in(client, me):
    table, kept = Party(client, 0), ok(sign_in(client, "Ana"))["token"]
    seats = [me.sit(table), join(signed_in_browser(), table), me.sit(table, kept)]
    SignIn.objects.order_by("created_at").first().delete()  # as if the server died half way through signing out
    Session.objects.update(expire_date=timezone.now() - timedelta(seconds=1))
    tasks.tidy()
    assert [holds_a_seat(table, it) for it in seats] == [False, False, True]


@pytest.mark.parametrize("ending", ["sign out", "new password", "deletion"])
def test_a_seats_socket_closes(server, ending):
    me, table = Person(server.http, uuid4().hex[:12]), Party(server.http)
    with open_socket(server, table.code, me.sit(table)) as socket:
        assert socket.view()["me"]["seat"] == 3
        ENDINGS.get(ending, Person.sign_out)(me)
        assert socket.close_code() == 4401

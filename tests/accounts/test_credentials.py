import re
import unicodedata
from io import StringIO

import pytest
from django.core import serializers
from django.core.management import CommandError, call_command

from accounts.models import SignIn, User
from tests.accounts.people import NEW_PASSWORD, PASSWORD, Person, call, refusal, sign_in, sign_up
from tests.support.party import ok

pytestmark = pytest.mark.django_db


def recover(client, code, username="Ana", password=NEW_PASSWORD):
    body = {"username": username, "recovery_code": code, "new_password": password}
    return call(client, "POST", "accounts/recoveries/", body)


def test_a_new_account_has_a_token_and_a_clean_record(me):
    assert me.token.startswith("account_")
    assert me.get()["username"] == "Ana"
    stats = me.get("stats/")
    assert (stats["games"], stats["wins"], stats["rating"]) == (0, 0, 1000)


def test_no_password_token_or_code_is_stored(me):
    stored = serializers.serialize("json", [*User.objects.all(), *SignIn.objects.all()])
    for secret in (PASSWORD, me.token, me.recovery_code, me.recovery_code.replace("-", ""), "127.0.0.1"):
        assert secret not in stored
    assert User.objects.get().password.startswith("argon2$argon2id")


def test_a_username_is_the_same_however_it_is_typed(client):
    Person(client, " Zoë  B ")
    for typed in ("zoë b", "ZOËB", "\tZoe\u0308 B\n", "Ｚｏë\u00a0Ｂ", "Zo\u200bë B"):
        token = ok(sign_in(client, typed))["token"]
        assert ok(call(client, "GET", "accounts/me/", token=token))["username"] == "Zoë B"
        assert refusal(sign_up(client, typed)) == (409, "username_taken")


@pytest.mark.parametrize("username", ["İpek", "ışık", "Straße", "Παΐσιος"])
def test_letter_case_makes_no_difference_in_any_alphabet(username):
    user = User.objects.create_user(username)
    for typed in (username.upper(), username.replace("İ", "i").lower()):
        assert User.objects.called(typed).get() == user


@pytest.mark.parametrize("username", ["李雷", "🦊", "O'Neil", "<b>x</b>", "Наташа", "x" * 64])
def test_any_username_that_can_be_seen_is_kept_as_typed(client, username):
    assert Person(client, username).get()["username"] == username


@pytest.mark.parametrize("username", ["", " ", "\u200b", "x" * 65, "\u0410na", "a\0b", None, ["Ana"]])
def test_a_bad_username_is_refused_by_its_field(client, username):
    reply = sign_up(client, username)
    assert (reply.status_code, list(reply.json()["fields"])) == (400, ["username"])
    assert not User.objects.exists()


@pytest.mark.parametrize(
    "password", ["short", "password", "1234509876", "Anastasia1", "ｐａｓｓｗｏｒｄ", "e\u0301" * 4]
)
def test_a_weak_password_is_refused_by_its_field(client, password):
    reply = sign_up(client, "Anastasia", password)
    assert (refusal(reply), list(reply.json()["fields"])) == ((400, "bad_password"), ["password"])


def test_a_password_keeps_its_spaces_and_case_but_not_its_keyboard(client):
    ok(sign_up(client, "Ana", " crème brûlée "))
    ok(sign_in(client, "Ana", unicodedata.normalize("NFD", " crème brûlée ")))
    assert sign_in(client, "Ana", "crème brûlée").status_code == 401
    assert sign_in(client, "Ana", " Crème brûlée ").status_code == 401


def test_a_wrong_password_reads_like_a_wrong_username(client, me):
    wrong = sign_in(client, "Ana", "not the one")
    assert refusal(wrong) == (401, "wrong_password")
    assert sign_in(client, "Nobody").json() == wrong.json()


@pytest.mark.parametrize("token", [None, "account_made_up", "seat_made_up", "é"])
def test_the_stats_need_an_accounts_token(client, token):
    assert refusal(call(client, "GET", "accounts/me/stats/", token=token)) == (401, "bad_token")


def test_the_api_takes_no_cookie(client, ana):
    client.force_login(ana)
    assert call(client, "GET", "accounts/me/").status_code == 401


def test_changing_the_password_needs_the_old_one_and_gives_a_new_token(client, me):
    wrong = me.call("PUT", "password/", {"password": "a guess", "new_password": NEW_PASSWORD})
    assert refusal(wrong) == (403, "wrong_password")
    me.token = ok(me.call("PUT", "password/", {"password": PASSWORD, "new_password": NEW_PASSWORD}))["token"]
    assert me.get()["username"] == "Ana"
    assert [sign_in(client, "Ana", it).status_code for it in (PASSWORD, NEW_PASSWORD)] == [401, 201]


def test_a_recovery_code_works_once_however_it_is_typed(client, me):
    assert refusal(recover(client, me.recovery_code, password="short")) == (400, "bad_password")
    keys = ok(recover(client, f" {me.recovery_code.lower().replace('-', ' ')} ", " ANA"))
    ok(sign_in(client, "Ana", NEW_PASSWORD))
    assert refusal(recover(client, me.recovery_code)) == (401, "wrong_recovery_code")
    ok(recover(client, keys["recovery_code"]))


def test_a_recovery_code_opens_only_its_own_account(client, me, ben):
    assert recover(client, me.recovery_code, "ben").status_code == 401
    assert recover(client, "-", "ben").status_code == 401  # who has no code at all


def test_a_new_recovery_code_replaces_the_old(client, me):
    assert me.call("POST", "recovery-code/", {"password": "a guess"}).status_code == 403
    code = ok(me.call("POST", "recovery-code/", {"password": PASSWORD}))["recovery_code"]
    assert [recover(client, it).status_code for it in (me.recovery_code, code)] == [401, 201]


def test_the_operator_hands_over_a_code_and_never_knows_the_password(client, me):
    call_command("reset_account", " ANA ", stdout=(said := StringIO()))
    assert sign_in(client, "Ana").status_code == 401
    ok(recover(client, re.search(r"\S+$", said.getvalue())[0]))
    with pytest.raises(CommandError, match="No account is called"):
        call_command("reset_account", "Nobody")


def test_djangos_own_command_makes_an_operator(client, monkeypatch):
    monkeypatch.setenv("DJANGO_SUPERUSER_PASSWORD", PASSWORD)
    call_command("createsuperuser", "--no-input", "--username", "Op", stdout=StringIO())
    ok(sign_in(client, "op"))
    with pytest.raises(CommandError, match="already taken"):
        call_command("createsuperuser", "--no-input", "--username", "OP")

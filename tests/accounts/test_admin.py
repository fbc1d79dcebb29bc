import re

import pytest
from django.apps import apps
from django.contrib import admin
from django.test import Client
from django.urls import reverse

from accounts.models import SignIn, User
from games.models import Game, SeatToken, Table
from tests.accounts.people import NEW_PASSWORD, sign_in
from tests.support.party import Party


@pytest.fixture
def operator(at_once):
    browser = Client()
    browser.force_login(User.objects.create_superuser("Op"))
    return browser


def every_page(operator):
    pages = [operator.get("/admin/")]
    for model in (Table, User):
        listing = f"/admin/{model._meta.app_label}/{model._meta.model_name}/"
        keys = list(model.objects.order_by("pk").values_list("pk", flat=True))
        pages += [
            operator.get(listing),
            operator.post(listing, {"action": "delete_selected", "_selected_action": keys}),
        ]
        pages += [operator.get(f"{listing}{pk}/{page}/") for pk in keys for page in ("change", "delete", "history")]
    assert {page.status_code for page in pages} == {200}
    return re.sub(r'name="csrfmiddlewaretoken" value="\w+"', "", "".join(page.text for page in pages))


def act(operator, action, **form):
    return operator.post("/admin/games/table/", {"action": action, "_selected_action": Table.objects.get().pk, **form})


def test_the_admin_shows_no_secret_and_a_sealed_move_changes_no_page(client, me, operator):
    assert {model.__name__ for model in apps.get_models() if admin.site.is_registered(model)} == {
        "Gang",
        "Group",
        "User",
        "Table",
    }
    table = Party(client, ["Ben", "Cy"])
    me.sit(table)
    view = table.start().play_until(lambda view: view["question"]["window"])
    table.do(view["question"]["seats"][0], "PUT", "order/", {"order": "sit_out"})
    before = every_page(operator)
    table.do(view["question"]["seats"][0], "PUT", "order/", {"order": "play"})
    assert every_page(operator) == before
    ana = User.objects.get(username="Ana")
    hashes = [*SeatToken.objects.values_list("digest", flat=True), SignIn.objects.get(user=ana).digest]
    roles = [table.view(seat)["me"]["role"] for seat in table.tokens]
    shown = re.sub(r"{&quot;.*}|<option.*", "", before)  # the settings name every role, and permissions every model
    for secret in [*hashes, ana.recovery_digest, "argon2", *roles, "logged event", "receipt", "seat token"]:
        assert not re.search(rf"\b{secret}\b", shown, re.IGNORECASE), secret


@pytest.mark.parametrize(
    "probe", ["games/table/?turn_start__gt=9", "games/table/?wake_at__isnull=0", "accounts/user/?share_key__gt=m"]
)
def test_a_column_that_is_not_shown_cannot_be_filtered_by(operator, probe):
    assert operator.get(f"/admin/{probe}").status_code == 400


def test_the_offered_filters_and_searches_work(client, operator):
    code = Party(client).code
    assert code in operator.get(f"/admin/games/table/?status__exact=lobby&q={code.lower()}").text
    assert code not in operator.get("/admin/games/table/?status__exact=playing").text


def test_closing_a_table_ends_its_game_and_keeps_the_record(client, operator):
    table = Party(client).start()
    act(operator, "close")
    assert table.call(0, "GET").status_code == 404
    assert (SeatToken.objects.count(), Game.objects.exclude(finished_at=None).count()) == (0, 1)
    assert "Close its table instead" in act(operator, "delete_selected", post="yes").text
    assert Table.objects.exists()


def test_a_table_with_no_finished_game_can_be_deleted(client, operator):
    Party(client).start()
    act(operator, "delete_selected", post="yes")
    assert not Table.objects.exists()


def test_the_operator_adds_an_account_unless_its_username_is_taken(client, me, operator):
    form = {"usable_password": "true", "password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
    assert "Somebody has that username" in operator.post("/admin/accounts/user/add/", form | {"username": "A na"}).text
    operator.post("/admin/accounts/user/add/", form | {"username": "Ben"})
    assert sign_in(client, "ben", NEW_PASSWORD).status_code == 201


def test_a_deleted_accounts_name_leaves_the_admins_own_record(me, operator):
    page = f"/admin/accounts/user/{User.objects.get(username='Ana').pk}/"
    operator.post(f"{page}change/", {"username": "Zelda", "is_active": "on"})
    assert "Zelda" in operator.get("/admin/").text
    operator.post(f"{page}delete/", {"post": "yes"}, follow=True)
    assert "Zelda" not in operator.get("/admin/").text
    assert not User.objects.called("Zelda").exists()


def test_an_operator_changes_their_password_where_everybody_does(operator):
    assert operator.post(reverse("admin:password_change")).url == "/account/password/"


def test_a_player_is_no_operator(client, me):
    page = client.post("/admin/login/", {"username": "Ana", "password": "vault door ajar"})
    assert "staff account" in page.text
    assert client.get("/admin/games/table/").status_code == 302

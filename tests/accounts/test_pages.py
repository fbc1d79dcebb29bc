import re

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from accounts.models import RoleResult, User
from accounts.pages import charts
from tests.accounts.archive import one_heist, seat_people, store
from tests.accounts.people import NEW_PASSWORD, PASSWORD, refusal
from tests.support.party import Party, ok

pytestmark = pytest.mark.django_db

ANA = {"username": "Ana", "password": PASSWORD}
PROFILE_PAGES = ["/account/", "/account/games/", "/account/grudges/", "/account/settings/"]
FORMS = ["/account/password/", "/account/recovery-code/new/", "/account/delete/"]
AS_A_PAGE = {"Accept": "text/html,*/*;q=0.8"}
CODE = re.compile(r"(?:[A-Z]{4}-){4}[A-Z]{4}")


def join(browser, code, **body):
    return browser.post(f"/account/tables/{code}/players/", body, "application/json")


def test_the_recovery_code_is_shown_until_it_is_saved_and_opens_the_account(client, at_once):
    page = client.post("/account/sign-up/?next=/play/KXWB/", ANA, follow=True)
    assert page["Cache-Control"] == "no-store"
    code, path, other = CODE.search(page.text)[0], page.redirect_chain[-1][0], Client()
    assert code in client.get(path).text
    assert code not in str(dict(client.session))
    assert client.post(path).url == client.get(path).url == "/play/KXWB/"
    form = {"username": "ana", "recovery_code": code, "new_password": NEW_PASSWORD}
    assert CODE.search(other.post("/account/recover/", form, follow=True).text)[0] != code
    assert (other.get("/account/").status_code, client.get("/account/").status_code) == (200, 302)


@pytest.mark.parametrize(
    ("asked", "led_to"),
    [("/play/KXWB/", "/play/KXWB/"), ("//example.com/", "/account/"), ("javascript:alert(1)", "/account/")],
)
def test_signing_in_leads_on_only_within_the_site(client, me, asked, led_to):
    assert client.post("/account/sign-in/", ANA | {"next": asked}).url == led_to


@pytest.mark.parametrize("word", ["nowhere", "logout"])
def test_a_bare_word_to_go_on_to_is_not_taken_for_a_routes_name(client, me, word):
    assert client.post("/account/sign-in/", ANA | {"next": word}).url == word
    assert client.get("/account/recovery-code/", {"next": word}).url == word


def test_a_form_that_has_gone_stale_says_what_to_do():
    page = Client(enforce_csrf_checks=True).post("/account/sign-in/", ANA)
    assert page.status_code == 403
    assert "Go back, reload it and try again." in page.text
    assert "<style" not in page.text


def test_a_refused_form_says_why_and_keeps_the_username(client, me):
    taken = client.post("/account/sign-up/", ANA | {"username": "ANA"})
    assert taken.context["form"].errors == {"username": ["Somebody has that username. Choose another."]}
    assert 'value="ANA"' in taken.text
    assert PASSWORD not in taken.text
    assert "do not match an account" in client.post("/account/sign-in/", ANA | {"password": "a guess"}).text


def test_signing_in_keeps_the_seats_that_it_can(client, me):
    table = Party(client)
    client.post("/account/sign-in/", ANA | {"seats": ["seat_gone", table.tokens[1], table.tokens[2]]})
    assert [player.name for player in User.objects.get().seats.all()] == ["Ben"]


def test_a_form_warns_against_reusing_a_password_only_over_plain_http(client):
    warned = ["use anywhere else" in client.get("/account/sign-up/", secure=secure).text for secure in (False, True)]
    assert warned == [True, False]


def test_a_stranger_is_sent_to_sign_in(client):
    for path in [*PROFILE_PAGES, *FORMS, "/account/export/"]:
        assert client.get(path, headers=AS_A_PAGE).url == f"/account/sign-in/?next={path}"
    assert join(client, Party(client).code).status_code == 401


def test_nothing_is_changed_without_a_csrf_token(client, ana):
    code, forger = Party(client).code, Client(enforce_csrf_checks=True)
    forger.force_login(ana)
    paths = ["sign-in", "sign-up", "sign-out", "recover", "sharing", "seats", f"tables/{code}/players"]
    for path in [*FORMS, *(f"/account/{it}/" for it in paths)]:
        assert forger.post(path, {}, "application/json").status_code == 403, path


def test_a_signed_in_player_joins_under_as_much_of_their_username_as_fits(client):
    table = Party(client, ["Ana"])
    client.force_login(User.objects.create_user("Bartholomew Fortescue the Third"))
    assert ok(join(client, table.code, name="Bartholomew Fortescue the Third"))["seat"] == 1
    client.force_login(User.objects.create_user("ana"))
    assert refusal(join(client, table.code)) == (409, "name_taken")
    assert ok(join(client, table.code, name="Other Ana"))["seat"] == ok(join(client, table.code))["seat"] == 2
    assert [player["name"] for player in table.view()["players"]] == ["Ana", "Bartholomew Fortescu", "Other Ana"]
    assert refusal(join(client, "BBBBBBBB")) == (404, "no_such_table")


def test_names_stay_text_on_every_page(client):
    user = User.objects.create_user("<i>me</i>", share_key="key")
    store(one_heist("ana", "ben", "cy"), seat_people(["me", "<i>you</i>", "cy"], me=user))
    client.force_login(user)
    for path in [*PROFILE_PAGES, "/profiles/key/"]:
        page = client.get(path).text
        assert "&lt;i&gt;" in page
        assert "<i>" not in page
    assert "you&lt;" not in Client().get("/profiles/key/").text
    for asked in ({}, AS_A_PAGE):
        saved = client.get("/account/export/", headers=asked)
        assert saved["Content-Disposition"] == 'attachment; filename="heist.json"'


def test_the_profile_gives_the_count_behind_each_rate(client, ana):
    for order in (["ana", "ben", "cy"], ["ben", "ana", "cy"], ["ben", "cy", "ana"]):
        store(one_heist(*order), ana=ana)
    client.force_login(ana)
    page = client.get("/account/").text
    for words in ("33%", "1 of 3 games", "100%", "3 of 3 heists paid off", "0 of 0 claims", "$3.67 a heist"):
        assert words in page


def test_a_loss_has_its_sign_before_the_dollar(client, ana):
    store(one_heist("ana", "ben", "cy"), ana=ana)
    RoleResult.objects.update(heists=4, cash=-1)
    client.force_login(ana)
    assert "−$0.25 a heist" in client.get("/account/").text


def test_more_games_take_more_pages_and_no_more_queries(client, ana, ben):
    story = one_heist("ana", "ben", "cy")
    games = [store(story, ana=ana) for _game in range(21)]
    store(story, ana=ben)

    def queries(user, path):
        client.force_login(user)
        with CaptureQueriesContext(connection) as made:
            assert client.get(path).status_code == 200
        return len(made)

    for path in PROFILE_PAGES:
        assert queries(ben, path) == queries(ana, path)
    pages = [client.get("/account/games/", {"page": page}) for page in (1, 2, 3, 0, "x", 10**20)]
    assert [page.status_code for page in pages] == [200, 200, 404, 404, 404, 404]
    links = re.findall(r"/games/([-\w]+)/replay/", pages[0].text + pages[1].text)
    assert links == [str(game.pk) for game in reversed(games)]


def test_the_settings_share_and_delete(client, me):
    client.post("/account/sign-in/", ANA)
    assert "/profiles/" in client.post("/account/sharing/", {"share": ""}, follow=True).text
    assert "/profiles/" not in client.post("/account/sharing/", follow=True).text
    assert "That is not your password." in client.post("/account/delete/", {"password": "a guess"}).text
    assert "Your account is deleted." in client.post("/account/delete/", ANA, follow=True).text
    assert not User.objects.exists()


def test_the_charts_fill_their_box():
    assert charts.line([1000, 1200, 1100]).points == "0.0,188.0 300.0,12.0 600.0,100.0"
    assert charts.line([1000]).points == "0.0,100.0"
    assert (charts.bars([2, 1, 0, -1]), charts.bars([0, -1])) == ([100, 50, 0, 0], [0, 0])

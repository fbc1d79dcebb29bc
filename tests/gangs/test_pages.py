import io

import openpyxl
import pytest
from django.test import Client

from accounts.models import User
from heist_service.plumbing.web import laptop
from tests.gangs.mob import finish


def listed(token):
    """The call looks in every other way as if it came from the laptop, as one through `ssh -R` can."""
    headers = {"Host": "localhost:8000", "Origin": "http://localhost:8000", "Authorization": f"Bearer {token}"}
    return Client(enforce_csrf_checks=True).post("/gangs/at-home/", headers=headers).json()["gangs"]


def test_the_laptops_own_browser_can_run_every_gang(mob):
    (gang,) = listed(laptop.token())
    assert (gang["name"], gang["key"]) == ("The Mob", mob.key)
    assert mob.call("PATCH", "", {"name": "Ours"}, gang["token"]).status_code == 200


@pytest.mark.parametrize("token", ["", "laptop_", "laptop_" + "0" * 32])
def test_nobody_else_is_given_the_list(mob, token):
    assert listed(token) == []


def test_a_hosted_service_gives_nobody_the_list(mob, settings):
    settings.PRODUCTION = True
    assert listed(laptop.token()) == []


def test_names_stay_text_and_no_tab_holds_the_owners_token(client, mob):
    mob.run("PATCH", "", {"name": "<i>Mob</i>"})
    mob.run("PATCH", mob.member("Ana"), {"name": "<i>Ana</i>"})
    game = finish(mob.table, 0, 1, 2)
    client.force_login(User.objects.create_user("me"))
    pages = {
        tab: client.get(f"/gangs/{mob.key}/{tab}") for tab in ("", "?year", "nights/", "grudges/", "account/", "run/")
    }
    for page in pages.values():
        assert ("&lt;i&gt;" in page.text, "<i>" in page.text, mob.token in page.text) == (True, False, False)
        assert page["X-Robots-Tag"] == "noindex"
    assert f"/games/{game.pk}/replay/" in pages["nights/"].text
    assert str(game.pk).encode() in b"".join(client.get(f"/gangs/{mob.key}/games.csv").streaming_content)
    assert pages["nights/"].text.index("heist.xlsx") < pages["nights/"].text.index("games.csv")
    book = openpyxl.load_workbook(io.BytesIO(client.get(f"/gangs/{mob.key}/heist.xlsx").getvalue()))
    assert book["games"]["A2"].value == str(game.pk)
    assert "may have been replaced" in client.get("/gangs/unknown/").text


def test_the_page_asks_who_the_reader_is_and_undoes_a_wrong_answer(client, mob):
    finish(mob.table, 0, 1, 2)
    user, page, ana = User.objects.create_user("me"), f"/gangs/{mob.key}/account/", {"member": mob.id_of("Ana")}
    client.force_login(user)
    assert "Which one are you?" in client.get(page).text
    assert "Waiting for approval" in client.post(page, ana, follow=True).text
    assert "Which one are you?" in client.post(page, {"withdraw": ""}, follow=True).text
    client.post(page, ana)
    assert user.results.count() == 0
    mob.run("PUT", f"link-requests/{mob.run('GET', 'link-requests/')['requests'][0]['id']}/")
    assert "Your account is linked" in client.get(page).text
    assert user.results.count() == 1
    assert "Which one are you?" in client.post(page, ana | {"unlink": ""}, follow=True).text
    assert user.results.count() == user.ratings.count() == 0


def test_a_replaced_link_says_how_to_get_the_new_one(client, mob):
    mob.run("POST", "key/")
    page = client.get(f"/gangs/{mob.key}/")
    assert (page.status_code, "Ask whoever runs the gang for the new link" in page.text) == (404, True)

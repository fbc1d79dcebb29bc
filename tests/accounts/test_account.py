import pytest
from django.core import serializers

from accounts.models import User
from games.models import Player, Table
from tests.accounts.people import PASSWORD, Person, call, refusal
from tests.support.party import Party, ok


@pytest.fixture
def table(client, at_once):
    return Party(client, ["Zelda", "Ben", "Cy"], target=5, window_seconds=None)


def keep(me, token):
    return me.call("POST", "seats/", {"token": token})


def test_a_guest_who_signs_up_keeps_the_night(client, table):
    views = [table.start().play_until() for _game in range(2)]
    me = Person(client, "Ana")
    for _twice in range(2):
        assert ok(keep(me, table.tokens[0])) == {"seat": 0, "name": "Zelda"}
    stats = me.get("stats/")
    assert (stats["games"], stats["rated_games"]) == (2, 2)
    assert stats["wins"] == sum(0 in view["winners"] for view in views)
    assert stats["cash"] == sum(view["players"][0]["cash"] for view in views)
    assert [game["game"] for game in me.get("games/")["games"]] == [view["game"] for view in reversed(views)]
    assert me.get("games/?page=2") == {"games": [], "more": False}
    assert {rival["name"] for rival in me.get("grudges/")["rivals"]} == {"Ben", "Cy"}


def test_an_account_gets_its_seat_back_on_another_device(me, table):
    ok(keep(me, table.tokens[1]))
    table.start()
    hand = table.view(1)["me"]
    me.sit(table)
    assert (table.view(1)["me"], len(table.tokens)) == (hand, 3)


def test_a_long_username_is_cut_to_fit_the_table(client, table):
    Person(client, "Bartholomew Fortescue the Third").sit(table)
    assert table.view()["players"][-1]["name"] == "Bartholomew Fortescu"


def test_a_seat_has_one_account_and_an_account_one_seat(client, me, table):
    ok(keep(me, table.tokens[0]))
    assert refusal(keep(me, table.tokens[1])) == (409, "already_seated")
    assert refusal(keep(Person(client, "Ben"), table.tokens[0])) == (409, "seat_has_an_account")


def test_only_a_token_that_holds_the_seat_keeps_it(me, table):
    asking = table.do(None, "POST", "players/1/request/")["token"]
    for token in (asking, "seat_made_up", me.token):
        assert refusal(keep(me, token)) == (400, "bad_seat_token")
    assert not Player.objects.exclude(person__user=None).exists()


def test_a_profile_is_private_until_shared_and_a_stopped_link_stays_dead(client, me):
    assert me.get()["shared_profile"] is None
    link = ok(me.call("PUT", "sharing/"))["shared_profile"]
    assert ok(me.call("PUT", "sharing/"))["shared_profile"] == link
    assert ok(call(client, "GET", link[1:])) == me.get("stats/")
    assert "Ana" in client.get(link).text
    ok(me.call("DELETE", "sharing/"))
    assert ok(me.call("PUT", "sharing/"))["shared_profile"] != link
    assert client.get(link).status_code == call(client, "GET", link[1:]).status_code == 404


def test_the_export_has_the_accounts_games_and_nothing_of_a_running_one(me, table):
    me.sit(table)
    finished = table.start().play_until()["game"]
    before = me.get("export/")
    assert (before["stats"], before["games"]) == (me.get("stats/"), me.get("games/")["games"])
    assert [game["game"] for game in before["games"]] == [finished]
    assert [seat["name"] for seat in before["seats"]] == ["Ana"]
    table.start().step()
    assert me.get("export/") == before


def test_deleting_an_account_leaves_other_peoples_games_whole(client, me, table):
    zelda = Person(client, "Zelda's account")
    ok(keep(zelda, table.tokens[0]))
    ok(keep(me, table.tokens[1]))
    game = table.start().play_until()["game"]
    table.do(0, "PUT", "lock/")  # so that the story names her
    before = me.get("stats/")
    assert refusal(zelda.call("POST", "deletion/", {"password": "a guess"})) == (403, "wrong_password")
    assert zelda.call("POST", "deletion/", {"password": PASSWORD}).status_code == 204

    assert me.get("stats/") == before
    assert {it["name"] for it in me.get("games/")["games"][0]["players"]} == {"A former player", "Ben", "Cy"}
    rows = serializers.serialize("json", [*Table.objects.all(), *Player.objects.all(), *User.objects.all()])
    paths = (f"tables/{table.code}/", f"tables/{table.code}/standings/", f"games/{game}/replay/")
    assert "Zelda" not in str([rows, me.get("export/"), *(ok(call(client, "GET", path)) for path in paths)])
    assert Person(client, "Zelda's account").get("stats/")["games"] == 0


def test_a_game_goes_on_when_one_of_its_players_deletes_their_account(client, me, table):
    me.sit(table)
    table.start().play_until(lambda view: view["boss"] != 3)  # A Boss would be off the table at once.
    me.call("POST", "deletion/", {"password": PASSWORD})
    del table.tokens[3]
    assert "Ana" not in str(table.view())
    german = client.get(f"/api/v1/tables/{table.code}/", headers={"Accept-Language": "de"}).json()
    assert "Jemand von früher" in str(german["players"])
    assert "Jemand von früher" in str(german["story"])
    assert "former player" not in str(german)
    assert table.play_until()["winners"]

"""Running a gang, and its members' accounts."""

from accounts.models import User
from games.models import Game
from gangs.models import Member
from tests.accounts.people import NEW_PASSWORD, PASSWORD, Person, call, refusal
from tests.gangs.mob import finish
from tests.support import contract, party
from tests.support.party import ok


def test_only_its_own_token_runs_a_gang(client, mob):
    others = type(mob)(client)
    before, tokens = mob.get(), (None, mob.key, mob.table.tokens[0], others.token, Person(client, "Eve").token)
    for (method, path), operation in contract.operations().items():
        for_accounts = operation["operationId"] in ("link_member", "ask_to_link_member")
        if path.startswith("/api/v1/gangs/") and {} not in operation["security"] and not for_accounts:
            path = path.removeprefix("/api/v1/gangs/{key}/").format(member=mob.id_of("Ana"), link_request=1)
            assert {mob.call(method, path, {"name": "x"}, token).status_code for token in tokens} == {401}, path
    assert mob.get() == before
    assert refusal(mob.call("DELETE", others.member("Ana"), token=mob.token)) == (404, "no_such_member")


def test_an_operator_can_delete_a_gang_but_cannot_probe_for_its_link(client, mob):
    client.force_login(User.objects.create_superuser("Op"))
    assert client.get("/admin/gangs/gang/", {"key__startswith": mob.key[0]}).status_code == 400
    chosen = {"action": "delete_selected", "_selected_action": mob.get()["id"], "post": "yes"}
    assert client.post("/admin/gangs/gang/", chosen).status_code == 302
    assert mob.table.view()["gang"] is None


def test_renaming_the_gang_its_rules_and_a_member(mob):
    gang = mob.run("PATCH", "", {"name": "The Crew", "settings": {"target": 7}})
    assert (gang["settings"]["target"], mob.table.view()["gang"]) == (7, "The Crew")
    assert refusal(mob.call("PATCH", mob.member("Ana"), {"name": "BEN"}, mob.token)) == (409, "name_taken")
    assert mob.run("PATCH", mob.member("Ana"), {"name": "Anna"})["members"][0]["name"] == "Anna"


def test_merging_and_removing_change_the_standings_and_no_games_result(mob):
    game = finish(mob.table, 0, 1, 2)
    finish(mob.next_night("Annie", "Ben", "Cy"), 0, 1, 2)
    replay = ok(call(mob.http, "GET", f"games/{game.pk}/replay/"))
    mob.run("POST", mob.member("Annie") + "merge/", {"into": mob.id_of("Ana")})
    assert mob.standings() == [("Ana", 2, 2), ("Ben", 2, 0), ("Cy", 2, 0)]
    mob.run("POST", mob.member("Cy") + "merge/", {"into": mob.id_of("Ben")})  # who were in the same games
    assert mob.standings() == [("Ana", 2, 2), ("Ben", 2, 0)]
    assert mob.run("DELETE", mob.member("Ana"))["records"][0]["name"] == "Ben"
    assert (mob.standings(), mob.get("grudges/")) == ([("Ben", 2, 0)], {"grudges": []})
    assert mob.get("nights/")["nights"][0]["games"][0]["players"][0]["name"] == "Annie"
    assert ok(call(mob.http, "GET", f"games/{game.pk}/replay/")) == replay


def test_a_replaced_link_is_dead_and_no_seat_can_fetch_the_new_one(mob):
    key = mob.run("POST", "key/")["key"]
    assert refusal(mob.call("GET")) == refusal(call(mob.http, "POST", "tables/", {"gang": mob.key}))
    assert refusal(mob.call("GET")) == (404, "no_such_gang")
    mob.key = key
    assert (mob.at_table(mob.table.tokens[1])["key"], mob.run("GET", "links/")["link"].split("/")[-2]) == (None, key)


def test_handing_on_ends_the_old_token_when_the_link_is_used(mob):
    offered = mob.run("GET", "links/")["handover"].partition("#")[2]
    token = ok(mob.call("POST", "owner-token/", token=offered))["owner_token"]
    assert [mob.call("GET", "links/", token=it).status_code for it in (mob.token, offered, token)] == [401, 401, 200]


def test_deleting_a_gang_leaves_its_games_and_its_table(mob):
    finish(mob.table, 0, 1, 2)
    assert mob.call("DELETE", token=mob.token).status_code == 204
    mob.table.join("Dee")
    assert (mob.table.view()["gang"], Game.objects.count(), Member.objects.count()) == (None, 1, 0)


def test_a_former_player_is_named_in_each_readers_language(client, mob):
    ana, ben = Person(client, "Ana"), Person(client, "Ben")
    for seat, person in enumerate((ana, ben)):
        ok(person.call("POST", "seats/", {"token": mob.table.tokens[seat]}))
    game = finish(mob.table, 0, 1, 2)
    deleted = party.call(
        client, "POST", "accounts/me/deletion/", {"password": PASSWORD}, ana.token, Accept_Language="fr"
    )
    assert deleted.status_code == 204
    gang, table = f"/api/v1/gangs/{mob.key}/", f"/api/v1/tables/{mob.table.code}/"
    paths = [gang, f"{gang}nights/", f"{table}gang/", f"{table}standings/", f"/api/v1/games/{game.pk}/reel/"]
    paths += [f"/gangs/{mob.key}/grudges/", "/api/v1/accounts/me/games/", "/api/v1/accounts/me/grudges/"]
    for language, name in (("de", "Jemand von früher"), ("en", "A former player")):
        headers = {"Accept-Language": language, "Authorization": f"Bearer {ben.token}"}
        assert [path for path in paths if name not in client.get(path, headers=headers).text] == []


def test_an_account_keeps_a_gang_that_it_made_or_was_given_until_it_is_handed_on(client, mob):
    def tokens(person):
        return {gang["key"]: gang["token"] for gang in person.get("gangs/")["gangs"]}

    ana, table = Person(client, "Ana"), party.Party(client, 0)
    ana.sit(table)
    made = type(mob)(client, table)
    assert refusal(ana.call("POST", "gangs/", {"key": mob.key, "owner_token": made.token})) == (400, "bad_owner_token")
    ok(ana.call("POST", "gangs/", {"key": mob.key, "owner_token": mob.token}))
    before = tokens(ana)
    assert [it.call("GET", "links/", token=before[it.key]).status_code for it in (mob, made)] == [200, 200]
    mob.run("POST", "owner-token/")
    ana.token = ok(ana.call("PUT", "password/", {"password": PASSWORD, "new_password": NEW_PASSWORD}))["token"]
    assert [it.call("GET", "links/", token=before[it.key]).status_code for it in (mob, made)] == [401, 401]
    assert list(tokens(ana)) == [made.key]

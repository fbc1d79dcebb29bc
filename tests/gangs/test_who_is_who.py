"""Which member a seat scores for, and which account gets its games."""

import pytest
from django.core import serializers

from games.models import Player
from gangs.models import Member
from tests.accounts.people import PASSWORD, Person, call, refusal
from tests.gangs.mob import finish
from tests.support.party import ok

FORMER = "A former player"


@pytest.fixture
def mob(mob):
    """Ben has won the first night's game."""
    finish(mob.table, 1, 0, 2)
    return mob


def games(person):
    return person.get("stats/")["rated_games"]


def linked(mob):
    return [member["name"] for member in mob.get()["members"] if member["linked"]]


def sit_as(table, name, person):
    seated = ok(call(table.http, "POST", f"tables/{table.code}/players/", {"name": name}, person.token))
    table.tokens[seated["seat"]] = seated["token"]


def keep(person, token):
    ok(person.call("POST", "seats/", {"token": token}))


def delete(person):
    assert person.call("POST", "deletion/", {"password": PASSWORD}).status_code == 204


def test_a_link_without_proof_is_refused_until_the_owner_approves(client, mob):
    ben, eve, link = Person(client, "Benjamin"), Person(client, "Eve"), mob.member("Ben")
    assert refusal(mob.call("PUT", link + "account/", token=eve.token)) == (403, "needs_proof")
    for person in (eve, ben, ben):
        assert mob.call("PUT", link + "link-request/", token=person.token).status_code == 204
    waiting = mob.run("GET", "link-requests/")["requests"]
    assert ([it["username"] for it in waiting], linked(mob), games(ben)) == (["Eve", "Benjamin"], [], 0)
    mob.run("DELETE", f"link-requests/{waiting[0]['id']}/")
    assert refusal(mob.call("PUT", f"link-requests/{waiting[0]['id']}/", token=mob.token)) == (404, "no_such_request")
    mob.run("PUT", f"link-requests/{waiting[1]['id']}/")
    assert (linked(mob), games(ben), games(eve)) == (["Ben"], 1, 0)
    assert refusal(mob.call("PUT", link + "account/", token=eve.token)) == (409, "member_has_an_account")
    assert refusal(mob.call("PUT", mob.member("Cy") + "account/", token=ben.token)) == (409, "already_linked")
    assert refusal(call(client, "POST", f"tables/{mob.table.code}/players/", {}, ben.token)) == (409, "name_taken")


@pytest.mark.parametrize("signed_in", [True, False], ids=["signed in", "by keeping the seat"])
def test_sitting_down_under_a_members_name_takes_neither_their_games_nor_their_name(client, mob, signed_in):
    eve, table = Person(client, "Eve"), mob.next_night("Ana", "Cy")
    sit_as(table, "Ben", eve) if signed_in else keep(eve, table.tokens[table.join("Ben")])
    finish(table, 2, 0, 1)
    assert refusal(mob.call("PUT", mob.member("Ben") + "account/", token=eve.token)) == (403, "needs_proof")
    assert games(eve) == 1
    delete(eve)
    assert mob.standings() == [("Ben", 2, 2), ("Ana", 2, 0), ("Cy", 2, 0)]


def test_an_account_that_only_took_the_name_does_not_keep_the_real_member_from_linking(client, mob):
    eve, ben, table = Person(client, "Eve"), Person(client, "Benjamin"), mob.next_night("Ana", "Cy")
    sit_as(table, "Ben", eve)
    finish(table, 0, 1, 2)
    mob.link("Ben", ben)
    assert (ben.get("stats/")["wins"], games(ben), games(eve), linked(mob)) == (1, 1, 1, ["Ben", "Ben 2"])


def test_a_name_does_not_reach_a_first_seat_that_was_given_up_to_watch(client, mob):
    table, eve = mob.table, Person(client, "Eve")
    table.do(1, "POST", "watch-instead/")
    table.do(1, "PATCH", "watchers/0/", {"wants_seat": True})
    table.do(1, "DELETE", "players/3/")
    keep(eve, table.tokens[table.join("Ben")])
    assert games(eve) == 0
    delete(eve)
    assert mob.standings()[0] == ("Ben", 1, 1)


def test_a_member_who_comes_back_on_their_own_phone_keeps_their_first_seat_too(client, mob):
    mob.table.do(1, "DELETE", "players/1/")
    back = mob.table.do(None, "POST", "players/", {"name": "Ben", "earlier_token": mob.table.tokens[1]})
    keep(ben := Person(client, "Benjamin"), back["token"])
    assert games(ben) == 1
    ok(mob.call("PUT", mob.member("Ben") + "account/", token=ben.token))


def test_keeping_a_seat_links_its_member_and_undoing_that_unlinks(client, mob):
    ben = Person(client, "Benjamin")
    keep(ben, mob.table.tokens[1])
    assert linked(mob) == ["Ben"]
    assert mob.table.call(1, "DELETE", "account/").status_code == 204
    assert (linked(mob), games(ben), mob.standings()[0]) == ([], 0, ("Ben", 1, 1))


@pytest.mark.parametrize("name", ["Ben", "Eve"], ids=["a regular", "a newcomer"])
def test_undoing_another_members_claim_to_a_seat_gives_its_games_back_to_its_name(client, mob, name):
    keep(ana := Person(client, "Ana"), mob.table.tokens[0])
    finish(table := mob.next_night(name, "Cy", "Dee"), 0, 1, 2)
    before = mob.standings()
    keep(ana, table.tokens[0])
    assert ("Ana", 2, 1) in mob.standings()
    assert table.call(0, "DELETE", "account/").status_code == 204
    assert (mob.standings(), games(ana)) == (before, 1)


def test_an_older_seat_cannot_be_renamed_into_a_members_first(mob):
    mob.table.do(1, "DELETE", "players/1/")
    assert refusal(mob.table.call(0, "PATCH", "players/0/", {"name": "Ben"})) == (409, "name_taken")


def test_a_guest_under_a_linked_name_scores_for_the_member_and_for_the_account_only_on_its_word(client, mob):
    ben = Person(client, "Benjamin")
    keep(ben, mob.table.tokens[1])
    finish(mob.next_night("ben", "Ana", "Cy"), 0, 1, 2)
    assert (mob.standings()[0], games(ben)) == (("Ben", 2, 2), 1)
    ok(mob.call("PUT", mob.member("Ben") + "account/", token=ben.token))
    assert games(ben) == 2


def test_a_link_to_the_winner_does_not_replace_an_accounts_own_loss(client, mob):
    keep(ana := Person(client, "Ana"), mob.table.tokens[0])
    mob.run("POST", mob.member("Ben") + "merge/", {"into": mob.id_of("Ana")})
    ok(mob.call("PUT", mob.member("Ana") + "account/", token=ana.token))
    assert (games(ana), ana.get("stats/")["wins"], mob.standings()[0]) == (1, 0, ("Ana", 1, 1))


def test_undoing_a_wrong_link_takes_only_what_it_brought(client, mob):
    eve = Person(client, "Eve")
    mob.link("Ben", eve)
    eve.sit(table := mob.next_night("Ana", "Cy"))
    finish(table, 2, 0, 1)
    assert games(eve) == 2
    ok(mob.call("DELETE", mob.member("Ben") + "account/", token=eve.token))
    assert (games(eve), linked(mob), mob.standings()[:2]) == (1, ["Ben 2"], [("Ben", 1, 1), ("Ben 2", 1, 1)])
    assert refusal(mob.call("DELETE", mob.member("Ben 2") + "account/", token=eve.token)) == (409, "own_games")


@pytest.mark.parametrize("gone_home", [False, True])
def test_a_guests_token_takes_their_member_back_from_a_wrong_link(client, mob, gone_home):
    eve, ben = Person(client, "Eve"), Person(client, "Ben")
    mob.link("Ben", eve)
    if gone_home:
        mob.table.do(1, "DELETE", "players/1/")
    keep(ben, mob.table.tokens[1])
    assert (games(eve), games(ben), linked(mob), len(mob.standings())) == (0, 1, ["Ben"], 3)


@pytest.mark.parametrize("signed_in", [True, False], ids=["signed in", "as a guest"])
def test_a_newcomer_who_tapped_a_regular_and_renames_is_a_member_of_her_own(client, mob, signed_in):
    table = mob.next_night("Ana")
    sit_as(table, "Ben", Person(client, "eve1")) if signed_in else table.join("Ben")
    table.do(1, "PATCH", "players/1/", {"name": "Eve"})
    table.join("Ben")
    finish(table, 1, 0, 2)
    assert mob.standings()[:2] == [("Ben", 2, 1), ("Eve", 1, 1)]
    assert linked(mob) == ["Eve"] * signed_in


def test_a_regular_who_says_so_stays_themself_under_a_new_name(mob):
    table = mob.next_night("Ben", "Ana", "Cy")
    unsure = table.call(0, "PATCH", "players/0/", {"name": "Big B", "same_person": None})
    assert refusal(unsure) == (409, "same_person_unclear")
    table.do(0, "PATCH", "players/0/", {"name": "Big B", "same_person": True})
    finish(table, 0, 1, 2)
    assert mob.standings() == [("Ben", 2, 2), ("Ana", 2, 0), ("Cy", 2, 0)]


def test_an_account_that_the_host_sends_away_leaves_the_member_as_they_were(client, mob):
    sit_as(table := mob.next_night("Ana"), "Ben", Person(client, "Eve"))
    table.do(0, "DELETE", "players/1/")
    assert (linked(mob), mob.standings()) == ([], [("Ben", 1, 1), ("Ana", 1, 0), ("Cy", 1, 0)])


def test_the_owner_moves_a_nights_games_to_another_member(client, mob):
    ana, table = Person(client, "Ana"), mob.next_night("Ben", "Dee")
    ana.sit(table)
    move = {"into": mob.id_of("Cy"), "games": [str(finish(table, 0, 1, 2).pk)]}
    mob.run("POST", mob.member("Ben") + "move/", move)
    assert mob.standings()[:2] == [("Cy", 2, 1), ("Ben", 1, 1)]
    assert refusal(mob.call("POST", mob.member("Ben") + "move/", move, mob.token)) == (400, "no_such_game")
    assert refusal(mob.call("POST", mob.member("Ana") + "move/", move, mob.token)) == (409, "own_games")


def test_a_removed_members_games_do_not_come_back_with_the_name(mob):
    mob.table.do(1, "DELETE", "players/1/")
    mob.run("DELETE", mob.member("Ben"))
    assert mob.table.do(None, "GET", "door/")["left"] == []
    mob.table.join("Ben")
    assert mob.standings()[-1] == ("Ben", 0, 0)


def test_deleting_a_linked_account_takes_no_guest_out_of_a_running_game(client, mob):
    mob.link("Ben", ben := Person(client, "Benjamin"))
    table = mob.next_night("Ana", "Ben", "Cy").start()
    delete(ben)
    assert table.view(1)["players"][1]["name"] == "Ben"
    assert (mob.standings()[0], mob.standings()[-1]) == ((FORMER, 1, 1), ("Ben", 0, 0))


def test_deleted_accounts_stay_in_the_standings_apart_and_with_no_name(client, mob):
    ana, ben = Person(client, "Ana"), Person(client, "Ben")
    mob.link("Ana", ana)
    keep(ben, mob.table.tokens[1])
    finish(mob.next_night("Ana", "Cy", "Dee"), 0, 1, 2)
    delete(ana), delete(ben)
    assert [row for row in mob.standings() if row[0] == FORMER] == [(FORMER, 2, 1), (FORMER, 1, 1)]
    stored = serializers.serialize("json", [*Member.objects.all(), *Player.objects.all()])
    assert not [name for name in ("Ana", "Ben") if name in str([stored, mob.run("GET", "export/"), mob.at_table()])]
    assert [it["name"] for it in mob.next_night().do(None, "GET", "door/")["regulars"]] == ["Cy", "Dee"]

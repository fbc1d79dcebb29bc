"""Whoever leaves and comes back, or makes an account later, has one row. Nobody gets another's games unasked."""

import pytest

from accounts.models import User
from accounts.selectors import grudges
from accounts.services import account
from games import models
from games.tables.services import housekeeping
from heist_service import ending
from tests.accounts.archive import one_heist, seat_people, store
from tests.accounts.people import Person, call, refusal
from tests.accounts.stats.test_counting import everything
from tests.support.party import Party, ok


@pytest.fixture
def table(client, at_once):
    return Party(client, ["Zelda", "Ben", "Cy"], target=8, window_seconds=None)


def leave(table, seat):
    table.do(seat, "DELETE", f"players/{seat}/")
    return table.tokens.pop(seat)


def come_back(table, name, earlier_token):
    seated = table.do(None, "POST", "players/", {"name": name, "earlier_token": earlier_token})
    table.tokens[seated["seat"]] = seated["token"]
    return seated["seat"]


def rows(table):
    return {it["name"]: (it["seat"], it["games"]) for it in table.do(None, "GET", "standings/")["players"]}


def test_coming_back_between_games_continues_the_row_and_the_colour(client, table):
    table.start().play_until()
    earlier = leave(table, 1)
    assert table.do(None, "GET", "door/")["left"] == [{"name": "Ben", "mark": 1, "face": "lion"}]
    seat = come_back(table, "ben", earlier)
    table.start().play_until()
    assert rows(table) == {"Zelda": (0, 2), "ben": (seat, 2), "Cy": (2, 2)}
    assert (table.view()["players"][-1]["mark"], table.do(None, "GET", "door/")["left"]) == (1, [])
    me = Person(client, "Ben")
    ok(me.call("POST", "seats/", {"token": table.tokens[seat]}))
    assert me.get("stats/")["games"] == 2


@pytest.mark.parametrize("signed_in", [True, False], ids=["signed in", "as a guest"])
def test_coming_back_in_one_game_makes_one_finisher(me, table, signed_in):
    me.sit(table)
    table.start()
    leave(table, 3)
    me.sit(table) if signed_in else table.join("Ana")
    assert table.view(4)["me"]["role"] is None  # a new seat, with none of the old one's secrets
    view = table.play_until()
    assert view["players"][-1]["dealt_in"]
    if not signed_in:
        assert me.get("games/")["games"][0]["left"]  # A name alone does not give the account the new seat's result.
        ok(me.call("POST", "seats/", {"token": table.tokens[4]}))
    (game,) = me.get("games/")["games"]
    assert (len(game["players"]), game["seat"], game["left"]) == (4 if signed_in else 5, 4, False)
    assert game["rating_change"] is not None
    assert rows(table)["Ana"] == (4, 1)
    assert {rival["name"] for rival in me.get("grudges/")["rivals"]} == {"Zelda", "Ben", "Cy"}
    before = everything()
    ending.rebuild()
    assert everything() == before


def test_a_name_alone_gives_an_account_no_games_and_two_accounts_stay_two_people(client, me, table):
    me.sit(table)
    table.start().play_until()
    leave(table, 1), leave(table, 3)
    for name, username in (("Ben", "Eve"), ("Ana", "Mallory")):
        other = Person(client, username)
        ok(call(client, "POST", f"tables/{table.code}/players/", {"name": name}, other.token))
        assert other.get("stats/")["games"] == 0
    assert rows(table)["Ana"] == (3, 1)


@pytest.mark.parametrize("real_one_returns", [False, True])
def test_keeping_a_seat_under_a_leavers_name_takes_neither_their_games_nor_their_name(
    client, me, table, real_one_returns
):
    table.start().play_until()
    bens, strangers = leave(table, 1), leave(table, table.join("Ben"))
    if real_one_returns:
        come_back(table, "Ben", bens)
    ok(me.call("POST", "seats/", {"token": strangers}))
    assert me.get("stats/")["games"] == 0
    account.delete(User.objects.get())
    ben = Person(client, "Ben")
    ok(ben.call("POST", "seats/", {"token": bens}))
    assert (ben.get("stats/")["games"], User.objects.get().seats.get(seat=1).name) == (1, "Ben")


def test_an_earlier_token_does_not_reach_the_seat_of_whoever_came_under_that_name_since(client, me, table):
    planted = leave(table, table.join("Dee"))
    dee, elsewhere = table.join("Dee"), Party(client, ["Cy"])
    elsewhere.do(seat := come_back(elsewhere, "Dee", planted), "PATCH", f"players/{seat}/", {"name": "Zed"})
    zed = come_back(table, "Zed", elsewhere.tokens[seat])
    ok(me.call("POST", "seats/", {"token": table.tokens[zed]}))
    dees = models.Player.objects.get(table__code=table.code, seat=dee)
    assert (dees.person.user, [it.seat for it in User.objects.get().seats.all()]) == (None, [zed])


def test_a_guest_whom_the_host_removes_can_still_keep_their_games(me, table):
    table.start().play_until()
    table.do(0, "DELETE", "players/1/")
    back = table.join("Ben")  # who may be somebody else
    assert table.call(1, "GET").status_code == table.call(1, "GET", "players/1/request/").status_code == 401
    ok(me.call("POST", "seats/", {"token": table.tokens[1]}))
    assert me.get("stats/")["games"] == 1
    assert not User.objects.get().seats.filter(seat=back).exists()


def test_the_guests_phone_can_undo_a_friends_claim(client, me, table):
    cy = Person(client, "Cy")
    ok(cy.call("POST", "seats/", {"token": table.tokens[2]}))
    table.start().play_until()
    nothing, guest = me.get("stats/"), table.tokens[1]
    ok(me.call("POST", "seats/", {"token": guest}))
    table.start().play_until()
    friends_phone = me.sit(table)
    undo = f"tables/{table.code}/account/"
    assert refusal(call(client, "DELETE", undo, token=friends_phone)) == (409, "not_linked")
    assert call(client, "DELETE", undo, token=guest).status_code == 204
    assert (me.get("stats/"), table.call(1, "GET").status_code) == (nothing, 401)
    before = everything()
    ending.rebuild()
    assert everything() == before
    ben = Person(client, "Ben")
    ok(ben.call("POST", "seats/", {"token": guest}))
    assert ben.get("stats/")["rated_games"] == 2


def test_a_seat_that_a_sign_in_asked_for_ends_with_it(me, table):
    asking = ok(call(me.http, "POST", f"tables/{table.code}/players/1/request/", token=me.token))["token"]
    table.do(1, "PUT", "players/1/request/approval/")
    table.tokens[1] = asking
    assert table.view(1)["me"]["seat"] == 1
    me.sign_out()
    assert table.call(1, "GET").status_code == 401


def test_the_door_knows_a_seated_account(me, table):
    door = f"tables/{table.code}/door/"
    assert ok(call(me.http, "GET", door, token=me.token))["you"] == {"name": "Ana", "seat": None, "watcher": None}
    ok(me.call("POST", "seats/", {"token": table.tokens[1]}))
    assert ok(call(me.http, "GET", door, token=me.token))["you"] == {"name": "Ben", "seat": 1, "watcher": None}


def test_deleted_accounts_stay_apart_and_so_do_guests_of_one_name_at_two_tables(ana, ben, at_once):
    story, (cy, dee) = one_heist("a", "b", "c"), map(User.objects.create_user, ("cy", "dee"))
    store(story, seat_people(["ana", "Ben", "Cy"], ana=ana, Cy=cy))
    store(story, seat_people(["ana", "Ben", "Cy"], ana=ana, Ben=ben, Cy=cy))
    store(story, seat_people(["ana", "Big B", "Dee"], ana=ana, Dee=dee, **{"Big B": ben}))
    account.delete(cy), account.delete(dee)
    found = [(rival.name, rival.games) for rival in grudges.rivals(ana)]
    assert found == [("Big B", 2), ("A former player", 2), ("A former player", 1), ("Ben", 1)]


def test_a_deleted_accounts_seat_does_not_go_to_whoever_took_its_name(me, table):
    me.sit(table)
    leave(table, 3)
    table.join("Ana")
    account.delete(User.objects.get())
    ok(Person(me.http, "Other").call("POST", "seats/", {"token": table.tokens[4]}))
    assert [player.seat for player in User.objects.get().seats.all()] == [4]


def test_coming_back_under_another_name_and_keeping_that_seat_gives_one_result_and_its_rating(me, table):
    me.sit(table)
    table.start()
    leave(table, 3)
    table.join("Annie")
    table.play_until()
    ok(me.call("POST", "seats/", {"token": table.tokens[4]}))
    (game,) = me.get("games/")["games"]
    assert (game["seat"], game["left"]) == (4, False)
    assert list(User.objects.get().ratings.values_list("player__seat", flat=True)) == [4]
    before = everything()
    ending.rebuild()
    assert everything() == before


def test_deleting_an_account_moves_no_game_to_whoever_kept_the_seat_that_it_continued(client, table):
    dee, other = Person(client, "Ben"), Person(client, "Other")
    table.start()
    first_token = leave(table, 1)
    dee.sit(table)
    table.play_until()
    ok(other.call("POST", "seats/", {"token": first_token}))
    before = other.get("games/"), other.get("stats/")
    account.delete(User.objects.get(username="Ben"))
    ending.rebuild()
    assert (other.get("games/"), other.get("stats/")) == before


def test_housekeeping_deletes_only_the_people_whom_nothing_points_to(me, table):
    me.sit(table)
    table.do(None, "POST", "watchers/", {"name": "Kit"})
    gone = table.do(None, "POST", "watchers/", {"name": "Lee"})
    table.do(0, "DELETE", f"watchers/{gone['watcher']}/")
    assert models.Person.objects.count() == 6
    housekeeping.tidy()
    assert models.Person.objects.count() == 5


def test_guests_of_one_name_are_one_rival_only_if_their_own_phone_says_so(client, me):
    tokens = []
    for name, earlier in (("Sam", None), ("Sam", None), (" sam", 0), ("Samira", 0)):
        table = Party(client, ["Cy"], target=5, window_seconds=None)
        body = {"name": name, "earlier_token": "" if earlier is None else tokens[earlier]}
        tokens.append(table.do(None, "POST", "players/", body)["token"])
        me.sit(table)
        store(one_heist("a", "b", "c"), models.Table.objects.get(code=table.code))
    sams = [(it["name"], it["games"]) for it in me.get("grudges/")["rivals"] if it["name"] != "Cy"]
    assert sams == [("sam", 2), ("Samira", 1), ("Sam", 1)]


def test_taking_a_seat_back_leaves_the_account_another_that_it_had_kept_at_that_table(me, table):
    table.start().play_until()
    ok(me.call("POST", "seats/", {"token": table.tokens[2]}))
    leave(table, 2)
    before = me.get("games/"), rows(table)
    ok(me.call("POST", "seats/", {"token": table.tokens[1]}))
    assert table.call(1, "DELETE", "account/").status_code == 204
    assert (me.get("games/"), rows(table)) == before

"""Making a gang, and meeting again."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Table
from gangs import checks
from gangs.services import roster
from tests.accounts.people import Person, call, refusal
from tests.gangs.mob import RULES, Mob, finish
from tests.support.party import Party, ok

OPENER = "opener_" + "k" * 16


def test_tonights_games_count_for_those_who_went_home_too(client, at_once):
    table = Party(client, ["Ana", "Ben", "Cy", "Passer-by"], **RULES)
    table.do(3, "DELETE", "players/3/")
    table.do(0, "POST", "bots/", {})
    finish(table, 1, 0, 2)
    table.do(1, "DELETE", "players/1/")
    assert Mob(client, table).standings() == [("Ben", 1, 1), ("Ana", 1, 0), ("Cy", 1, 0)]
    assert table.view()["gang"] == "The Mob"


def test_only_the_host_makes_a_gang_and_only_once_however_often_it_is_sent(client, at_once):
    table, body, key = Party(client), {"name": " The \u200bMob "}, {"Idempotency_Key": "k" * 16}
    assert refusal(table.call(1, "POST", "gang/", body)) == (403, "not_the_host")
    for name in ("", "\u200b", "x" * 41):
        assert refusal(table.call(0, "POST", "gang/", {"name": name})) == (400, "bad_name")
    assert table.do(0, "POST", "gang/", body, **key) == table.do(0, "POST", "gang/", body, **key)
    assert refusal(table.call(0, "POST", "gang/", body)) == (409, "already_a_gang")
    assert table.view()["gang"] == "The Mob"


def test_the_next_table_has_the_rules_of_the_last_game(mob):
    mob.table.do(0, "PATCH", "", {"settings": {"target": 6}})
    mob.table.start().play_until()
    assert mob.next_night().view()["settings"] == mob.get()["settings"]
    assert mob.get()["settings"]["target"] == 6
    settings = mob.next_night(settings={"target": 9}).view()["settings"]
    assert (settings["target"], settings["window_seconds"]) == (9, None)


def test_a_regular_gets_their_row_and_colour_and_a_newcomer_neither(mob):
    finish(mob.table, 2, 0, 1)
    table = mob.next_night("Dee", " cy")
    assert [(it["name"], it["mark"]) for it in table.do(None, "GET", "door/")["regulars"]] == [("Ana", 0), ("Ben", 1)]
    table.join("Ana")
    assert [player["mark"] for player in table.view()["players"]] == [3, 2, 0]
    finish(table, 1, 0, 2)
    assert mob.standings() == [("Cy", 2, 2), ("Ana", 2, 0), ("Dee", 1, 0), ("Ben", 1, 0)]


def test_a_name_on_the_roster_gives_no_seat_in_play_and_nothing_of_an_account(client, mob):
    dee = Person(client, "Dee")
    dee.sit(mob.next_night("Ana", "Ben"))
    finish(mob.table, 0, 1, 2)
    mob.table.do(2, "PATCH", "players/2/", {"name": "Dee B"})
    mob.run("PATCH", mob.member("Dee B"), {"name": "Dee"})
    for name in ("Ana", "Dee"):
        assert refusal(mob.table.call(None, "POST", "players/", {"name": name})) == (409, "name_taken")
    finish(mob.next_night("Ana", "Ben", "Dee"), 2, 1, 0)
    assert ("Dee", 2, 1) in mob.standings()
    assert dee.get("stats/")["games"] == 1


def test_mending_a_name_never_renames_a_regular_and_can_mend_a_wrong_tap(mob):
    table = mob.next_night("Anna", "Ben", "Dea")
    finish(table, 0, 1, 2)
    for seat, name in enumerate(["Ana", "Benjamin", "Dee"]):
        table.do(seat, "PATCH", f"players/{seat}/", {"name": name, "same_person": True})
    assert mob.standings() == [("Ana", 1, 1), ("Ben", 1, 0), ("Dee", 1, 0), ("Cy", 0, 0)]


def test_taking_the_name_of_somebody_who_left_gives_no_say_over_their_games(mob):
    finish(mob.table, 1, 0, 2)
    mob.table.do(1, "DELETE", "players/1/"), mob.table.do(2, "DELETE", "players/2/")
    seat = mob.table.join("Ben")
    for name in ("Loser", "Cy"):
        mob.table.do(seat, "PATCH", f"players/{seat}/", {"name": name})
    assert mob.standings() == [("Ben", 1, 1), ("Ana", 1, 0), ("Cy", 1, 0)]


def test_the_gang_names_the_table_that_it_is_at(mob):
    assert mob.get()["open_table"] == mob.table.code
    tonight = mob.next_night("Ana", "Ben", "Cy")
    finish(tonight, 0, 1, 2)
    mob.next_night()  # opened by mistake, and empty
    mob.run("PATCH", "", {"name": "The Firm"})
    assert mob.get()["open_table"] == tonight.code
    Table.objects.update(active_at=timezone.now() - timedelta(hours=3))
    assert mob.get()["open_table"] is None


def test_a_stranger_whom_the_host_removes_leaves_the_roster_and_a_regular_stays(mob):
    table = mob.next_night("Ana", "Ben", "Stranger")
    table.do(0, "DELETE", "players/1/"), table.do(0, "DELETE", "players/2/")
    assert [name for name, *_ in mob.standings()] == ["Ana", "Ben", "Cy"]


def test_the_code_does_not_give_the_link_away(client, at_once):
    table = Party(client, code=ok(call(client, "POST", "tables/", {"opener_token": OPENER}))["code"])
    mob = Mob(client, table)
    stranger = table.join("Stranger")
    assert [mob.at_table(token)["key"] for token in (table.tokens[1], OPENER)] == [mob.key] * 2
    for token in (None, table.tokens[stranger], "opener_" + "x" * 16):
        assert mob.at_table(token)["key"] is None
    shown = [table.call(stranger, "GET", path).text for path in ("", "door/", "standings/", "rules/")]
    assert mob.key not in str([shown, *(client.get(f"/{page}/{table.code}/").text for page in ("play", "table"))])
    assert refusal(call(client, "POST", "tables/", {"gang": table.code})) == (404, "no_such_gang")


def test_a_seat_that_moves_to_a_new_device_does_not_take_the_link_with_it(mob):
    asking = mob.table.do(None, "POST", "players/1/request/")["token"]
    mob.table.do(1, "PUT", "players/1/request/approval/")
    assert mob.at_table(asking)["key"] is None


def test_a_stranger_at_a_table_that_everybody_has_left_is_not_passed_the_link(mob):
    table = mob.table.start()
    table.do(0, "POST", "end/")
    for seat in (2, 1, 0):
        table.do(seat, "DELETE", f"players/{seat}/")
    stranger = table.join("Stranger")
    for path, body in ("bots/", {"fill_to": 3}), ("games/", None), ("end/", None):
        table.do(stranger, "POST", path, body)
    assert table.call(None, "POST", "gang/invitations/", {"key": mob.key}).status_code == 204
    assert mob.at_table(table.tokens[stranger])["key"] is None


def test_somebody_with_the_link_passes_it_to_those_who_have_played(mob):
    table = mob.next_night("Ana", "Ben", "Dee")
    finish(table, 0, 1, 2)
    table.join("Latecomer")
    assert refusal(table.call(None, "POST", "gang/invitations/", {"key": "a guess"})) == (404, "no_such_gang")
    assert mob.at_table(table.tokens[2])["key"] is None
    assert table.call(None, "POST", "gang/invitations/", {"key": mob.key}).status_code == 204
    assert [mob.at_table(table.tokens[seat])["key"] for seat in (2, 3)] == [mob.key, None]


def test_the_table_is_told_how_each_game_moved_the_gang(mob):
    def news(*order):
        finish(mob.table, *order)
        return mob.at_table()["news"]

    assert news(0, 1, 2) == ["Ana is the gang's first champion."]
    assert news(0, 1, 2) == ["Ana has won 2 games in a row."]
    assert news(2, 1, 0) == []
    assert [(it["name"], it["moved"]) for it in mob.at_table()["members"]] == [("Ana", 0), ("Cy", 1), ("Ben", -1)]
    news(2, 1, 0)
    assert news(2, 1, 0) == ["Cy is the new champion.", "Cy breaks a record, with 3 wins in a row."]
    mob.next_night("Ben")
    assert (mob.at_table()["news"], [it["name"] for it in mob.at_table()["members"] if it["here"]]) == ([], ["Ben"])


@pytest.mark.parametrize(("module", "limit"), [(checks, "MOST_MEMBERS"), (roster, "MOST_GAMES")])
def test_past_a_limit_the_refusal_says_so(client, mob, monkeypatch, module, limit):
    finish(mob.table, 0, 1, 2)
    monkeypatch.setattr(module, limit, 1)
    joined = mob.table.call(None, "POST", "players/", {"name": "Dee"})
    opened = call(client, "POST", "tables/", {"gang": mob.key})
    assert refusal(joined if limit == "MOST_MEMBERS" else opened) == (409, "gang_full")


def test_a_watcher_goes_on_waiting_while_the_roster_is_full(mob, monkeypatch):
    monkeypatch.setattr(checks, "MOST_MEMBERS", 3)
    mob.table.do(None, "POST", "watchers/", {"name": "Kit", "wants_seat": True})
    view = mob.table.view()
    assert [it["name"] for it in view["players"]] == ["Ana", "Ben", "Cy"]
    assert [it["name"] for it in view["watchers"]] == ["Kit"]

"""What a gang's games add up to, and that it lasts."""

import csv
from datetime import UTC, datetime, timedelta
from io import StringIO

from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import Result
from games.models import Game, Table
from games.tables.services import housekeeping
from gangs.models import Gang, StoredTotals
from gangs.selectors.totals import totals
from heist_service import ending
from tests.accounts.archive import one_heist, store
from tests.accounts.people import Person
from tests.accounts.stats.test_tally import three_heists
from tests.games.history.scripted import a_cut_and_a_broken_promise
from tests.gangs.mob import finish
from tests.support.party import ok


def everything(mob):
    export = mob.run("GET", "export/")
    del export["gang"]["open_table"]
    return export


def test_records_grudges_and_the_race(mob):
    finish(mob.table, 2, 1, 0)
    game = finish(mob.table, story=three_heists())
    gang, ana, cy = mob.get(), mob.id_of("Ana"), mob.id_of("Cy")
    assert [(it["kind"], it["name"], it["value"], it["game"]) for it in gang["records"]] == [
        ("biggest_haul", "Ana", 11, str(game.pk)),
        ("most_lies_believed", "Ben", 1, str(game.pk)),
        ("most_busts", "Ana", 1, str(game.pk)),
    ]
    assert gang["race"]["games"] == [0, 1, 2]
    assert [(line["name"], line["wins"]) for line in gang["race"]["lines"]] == [("Ana", [0, 0, 1]), ("Cy", [0, 1, 1])]
    (grudge,) = (it for it in mob.get("grudges/")["grudges"] if (it["member"], it["other"]) == (ana, cy))
    assert (grudge["games"], grudge["ahead"], grudge["robbed"]) == (2, 1, 5)
    assert "Ana breaks the record for the biggest haul, with $11." in mob.at_table()["news"]


def test_accounts_and_gangs_know_verdicts_and_bargains(client, mob):
    account = Person(client, "Ana")
    ok(account.call("POST", "seats/", {"token": mob.table.tokens[0]}))
    finish(mob.table, story=a_cut_and_a_broken_promise())
    stats, rivals = account.get("stats/"), {it["name"]: it for it in account.get("grudges/")["rivals"]}
    assert (stats["bargains"], stats["favours_kept"], stats["favours_broken"]) == (2, 1, 0)
    assert [rivals["Cy"][it] for it in ("lied_by", "betrayed_by", "betrayed", "paid")] == [1, 1, 0, 2]
    assert [rivals["Ben"][it] for it in ("kept", "paid_by")] == [1, 1]
    records = {it["kind"]: it["name"] for it in mob.get()["records"]}
    assert (records["most_favours_kept"], records["most_favours_broken"]) == ("Ana", "Cy")
    betrayals = [(it["member"], it["other"]) for it in mob.get("grudges/")["grudges"] if it["betrayed"]]
    assert betrayals == [(mob.id_of("Cy"), mob.id_of("Ana"))]


def test_games_fall_into_nights_and_years_even_when_counted_out_of_order(mob):
    table, now = Table.objects.get(), timezone.now()
    finish(mob.table, 0, 1, 2)
    for ago in (timedelta(days=400, hours=1), timedelta(days=400)):
        Game.objects.filter(pk=store(one_heist("b", "a", "c"), table, counted=False).pk).update(finished_at=now - ago)
    ending.count_due()
    assert [len(night["games"]) for night in mob.get("nights/")["nights"]] == [1, 2]
    gang = mob.get()
    assert [(it["name"], it["wins"], it["streak"]) for it in gang["members"][:2]] == [("Ben", 2, 0), ("Ana", 1, 1)]
    assert (gang["this_year"]["games"], gang["this_year"]["members"][0]["name"]) == (1, "Ana")


def test_a_game_that_is_called_off_is_listed_and_counts_for_nothing(mob):
    mob.table.start().do(0, "POST", "call-off/")
    assert mob.get("nights/")["nights"][0]["games"][0]["called_off"]
    assert (mob.get()["games"], mob.at_table()["news"]) == (0, [])


def test_a_kill_as_a_game_ends_leaves_it_out_of_every_page_until_it_is_in_all_of_them(mob):
    before, revision = everything(mob), mob.table.view()["revision"]
    store(one_heist("b", "a", "c"), Table.objects.get(), counted=False)
    with CaptureQueriesContext(connection) as made:
        assert (everything(mob), mob.at_table()["news"]) == (before, [])
    assert all(query["sql"].startswith("SELECT") for query in made)
    ending.count_due()
    after = everything(mob)
    assert (after["gang"]["games"], len(after["nights"]), len(after["grudges"])) == (1, 1, 6)
    assert mob.at_table()["news"] == ["Ben is the gang's first champion."]
    assert mob.table.view()["revision"] > revision  # so its screens ask again


def test_a_year_ends_by_the_gangs_own_clock(mob):
    late = datetime(timezone.now().year, 1, 1, 3, tzinfo=UTC)  # 21:00 on 31 December in Chicago
    game = store(one_heist("a", "b", "c"), Table.objects.get(), counted=False)
    Game.objects.filter(pk=game.pk).update(finished_at=late)
    ending.count_due()
    assert list(totals(Gang.objects.get()).years) == [late.year]
    assert mob.run("PATCH", "", {"time_zone": "America/Chicago"})["time_zone"] == "America/Chicago"
    assert list(totals(Gang.objects.get()).years) == [late.year - 1]
    for zone in ("Mars/Olympus", "../passwd", "America"):
        assert mob.call("PATCH", "", {"time_zone": zone}, mob.token).status_code == 400


def test_a_lobbys_rules_become_the_gangs_only_when_a_game_under_them_is_finished(mob):
    mob.table.do(0, "PATCH", "", {"settings": {"target": 6}})
    mob.table.start().do(0, "POST", "call-off/")
    assert (mob.get()["settings"]["target"], mob.at_table()["other_rules"]) == (5, True)
    mob.table.start().play_until()
    assert (mob.get()["settings"]["target"], mob.at_table()["other_rules"]) == (6, False)
    assert "$6" in mob.http.get(f"/gangs/{mob.key}/").text.partition("The gang’s rules")[2]
    mob.run("PATCH", "", {"settings": {"target": 7}})
    ending.rebuild()
    assert mob.get()["settings"]["target"] == 7


def test_every_page_and_file_agrees_after_a_merge_and_a_rename(client, mob):
    account = Person(client, "Ana")
    ok(account.call("POST", "seats/", {"token": mob.table.tokens[0]}))
    finish(mob.table, 1, 2, 0)
    mob.run("POST", f"{mob.member('Cy')}merge/", {"into": mob.id_of("Ben")})
    mob.run("PATCH", mob.member("Ben"), {"name": "Benedict"})
    assert mob.standings() == [("Benedict", 1, 1), ("Ana", 1, 0)]
    assert [it["games"] for it in mob.get("grudges/")["grudges"]] == [1, 1]
    assert [it["games"] for it in account.get("grudges/")["rivals"]] == [1]
    turns = b"".join(client.get(f"/gangs/{mob.key}/turns.csv").streaming_content).decode("utf-8-sig")
    assert [row["name"] for row in csv.DictReader(StringIO(turns))] == ["Ana", "Benedict", "Benedict"]


def test_housekeeping_leaves_a_gangs_history_and_a_rebuild_gets_it_back(mob):
    finish(mob.table, story=three_heists())
    finish(mob.next_night("Cy", "Ben", "Ana"), 0, 1, 2)
    mob.next_night("Dee")
    before = everything(mob)
    housekeeping.tidy(timezone.now() + timedelta(days=400))
    assert everything(mob) == before
    StoredTotals.objects.update(data="{}")
    Result.objects.update(cash=99)
    call_command("rebuild_stats", stdout=StringIO())
    assert everything(mob) == before


def test_more_games_take_no_more_queries(client, mob):
    def queries():
        with CaptureQueriesContext(connection) as made:
            for tab in ("", "nights/", "grudges/"):
                assert client.get(f"/gangs/{mob.key}/{tab}").status_code == 200
        return len(made)

    finish(mob.table, 0, 1, 2)
    few = queries()
    for night in range(21):
        finish(mob.next_night("Ana", "Ben", f"Guest {night}"), 2, 1, 0)
    assert queries() == few
    assert [mob.get(f"nights/?page={page}")["more"] for page in (1, 2)] == [True, False]

from games.models import Receipt, SeatToken, Table
from games.tables.services import housekeeping, tables
from tests.support.night import rows
from tests.support.party import call, ok

DAY = 24 * 3600


def tidy_after(night, seconds):
    night.watch.jump(seconds)
    housekeeping.tidy()


def test_a_lobby_that_never_started_goes_after_a_quiet_day(night):
    tidy_after(night, DAY - 1)
    night.join("Eli")
    tidy_after(night, DAY - 1)
    assert len(night.view()["players"]) == 5
    tidy_after(night, 2)
    assert not any(rows().values())


def test_a_paused_game_can_be_finished_next_month(night):
    night.to_the_countdown().do(0, "PUT", "pause/")
    tidy_after(night, 30 * DAY - 1)
    night.do(0, "DELETE", "pause/")
    night.play_a_turn()
    assert night.view()["turn"] == 2


def test_an_idle_table_gives_up_its_code_and_keeps_its_games(gather, monkeypatch):
    night = gather(target=5).start()
    night.play_a_turn()
    game, events = night.view()["game"], night.events()
    tidy_after(night, 30 * DAY + 1)
    assert night.refusal(0, "GET") == (404, "no_such_table")
    assert (Table.objects.get().code, SeatToken.objects.count(), Receipt.objects.count()) == (None, 0, 0)
    assert ok(call(night.http, "GET", f"games/{game}/events/"))["events"] == events

    monkeypatch.setattr(tables, "new_code", lambda _length: night.code)
    assert gather(1).code == night.code
    assert night.refusal(0, "GET") == (401, "bad_token")


def test_a_table_on_somebodys_screen_outlasts_any_quiet(gather, watch):
    lobby, game, forgotten = gather(), gather().start(), gather()
    revision = game.view()["revision"]
    watch.jump(40 * 24 * 3600)
    housekeeping.keep([lobby.table.pk, game.table.pk])
    housekeeping.tidy()
    assert [night.call(0, "GET").status_code for night in (lobby, game, forgotten)] == [200, 200, 404]
    assert game.view()["revision"] == revision

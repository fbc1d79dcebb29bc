"""Games in progress, with sockets on two web processes, while each part of the service fails."""

import contextlib
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from games.engine.rules.words import RoleName
from tests.accounts.people import PASSWORD, Person
from tests.gangs.mob import Mob
from tests.hosted.service import BusyParty, Service, WatchedParty
from tests.support.party import Party, any_answer, call, ok
from tests.support.waiting import eventually

pytestmark = pytest.mark.hosted


@pytest.fixture(scope="module")
def service():
    with contextlib.ExitStack() as stack:
        yield Service(stack)


@pytest.fixture
def stack(service):
    """Whatever a test leaves broken is mended for the next."""
    with contextlib.ExitStack() as stack:
        yield stack
    for part in service.parts.values():
        part.thaw() if part.running else part.start()


def bots_move(service, stack):
    party = WatchedParty(service, stack, 1)
    party.do(0, "POST", "bots/", {"fill_to": 3})
    party.do(0, "POST", "games/")
    return party.all_show(lambda view: view["team"] or any(player["claim"] for player in view["players"]))


@pytest.mark.parametrize(
    ("part", "fail", "recover"),
    [("web", "kill", "start"), ("worker", "kill", "start"), ("redis", "kill", "start"), ("redis", "freeze", "thaw")],
)
def test_games_go_on_without(service, stack, part, fail, recover):
    busy, waiting = BusyParty(service, stack), WatchedParty(service, stack, 4, window_seconds=3)
    assert busy.plays_on()
    countdown = waiting.reach_a_countdown()

    getattr(service.parts[part], fail)()
    assert busy.plays_on()
    assert bots_move(service, stack)
    assert waiting.all_show_the_end_of(countdown)

    getattr(service.parts[part], recover)()
    assert service.worker_gets_a_task()
    assert busy.plays_on()
    assert busy.lost_answers() == []
    assert set(busy.troubles) <= ({"no reply"} if part == "web" else set())
    assert busy.all_are_current()


@pytest.mark.parametrize(("fail", "recover"), [("kill", "start"), ("freeze", "thaw")])
def test_games_wait_for_postgresql_and_say_why(service, stack, fail, recover):
    busy, waiting = BusyParty(service, stack), WatchedParty(service, stack, 4, window_seconds=3)
    assert busy.plays_on()
    countdown = waiting.reach_a_countdown()

    getattr(service.postgres, fail)()
    refused = waiting.call(0, "GET")
    assert (refused.status_code, refused.json()["code"]) == (503, "unavailable")

    getattr(service.postgres, recover)()
    assert busy.plays_on()
    assert waiting.all_show_the_end_of(countdown)
    assert service.worker_gets_a_task()
    assert busy.lost_answers() == []
    assert set(busy.troubles) <= {"unavailable"}
    assert busy.all_are_current()


def test_a_rolling_restart_loses_no_reply(service, stack):
    busy = BusyParty(service, stack)
    for web in service.webs:
        assert busy.plays_on()
        web.restart()
    assert busy.plays_on()
    assert busy.lost_answers() == []
    assert busy.troubles == []
    assert busy.all_are_current()


def test_a_game_whose_task_is_lost_is_counted_when_the_worker_is_back(service, stack):
    mob = Mob(service)
    service.worker.kill()
    game = mob.table.start().play_until()["game"]
    assert ok(call(service, "GET", f"games/{game}/replay/"))["winners"]
    assert mob.table.do(None, "GET", "standings/")["games"] == 1
    assert (mob.get()["games"], mob.get("nights/")["nights"]) == (0, [])
    service.redis.client.delete("celery")
    service.worker.start()
    assert eventually(lambda: mob.get()["games"]) == len(mob.get("nights/")["nights"]) == 1


def test_a_player_who_is_heard_by_one_web_process_is_present_for_the_other(service):
    anas_web, zeds_web = service.webs
    anas = Party(anas_web.http, 1)
    with psycopg.connect(service.postgres.url) as database:
        (table,) = database.execute(
            "UPDATE games_table SET version = 0 WHERE code = %s RETURNING id", [anas.code]
        ).fetchone()
        database.execute("UPDATE games_player SET joined_at = now() - interval '1 week' WHERE table_id = %s", [table])
    zeds = Party(zeds_web.http, ["Zed"], anas.code)
    assert zeds.call(1, "POST", "host/request/").json()["code"] == "newcomer"
    anas.view(0)
    eventually(lambda: not zeds.do(1, "GET", "gone-before/")["seats"], every=0.5)
    assert zeds.do(1, "POST", "host/request/")["host_request"]


def test_whatever_moves_a_seat_waits_for_its_gang_holding_nothing_that_a_count_needs(service):
    mob, ben = Mob(service), Person(service, "Benjamin")
    game = mob.table.start().play_until()["game"]
    eventually(lambda: mob.get()["games"], every=0.5)

    def keep():
        return ben.call("POST", "seats/", {"token": mob.table.tokens[1]})

    def give_back():
        return mob.table.call(1, "DELETE", "account/")

    def delete():
        return ben.call("POST", "deletion/", {"password": PASSWORD})

    for change in (keep, give_back, keep, delete):
        with ThreadPoolExecutor() as thread, psycopg.connect(service.postgres.url) as count:
            count.execute("SELECT FROM gangs_gang WHERE key = %s FOR NO KEY UPDATE", [mob.key])
            reply = thread.submit(change)
            eventually(lambda: count.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchone())
            count.execute("SELECT FROM games_game WHERE id = %s FOR NO KEY UPDATE NOWAIT", [game])
            count.execute("SELECT FROM accounts_user FOR NO KEY UPDATE NOWAIT")
        assert reply.result().is_success


@contextlib.contextmanager
def full_disk(postgres):
    """The error that PostgreSQL raises for one, at the last write of a move."""
    with psycopg.connect(postgres.url, autocommit=True) as database:
        database.execute("""
            CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
            CREATE TRIGGER no_room BEFORE UPDATE ON games_table EXECUTE FUNCTION no_room()
        """)
        try:
            yield
        finally:
            database.execute("DROP FUNCTION no_room CASCADE")


def test_a_full_disk_loses_nothing_and_no_log_holds_a_secret(service):
    account = {"username": "ana", "password": "correct horse battery"}
    secrets = [account["password"], ok(call(service, "POST", "accounts/", account))["token"]]
    assert call(service, "POST", "accounts/tokens/", {**account, "password": "wrong horse battery"}).is_client_error
    party = Party(service, 5, target=10).start()
    boss = party.view()["boss"]
    before = party.view(boss)
    with full_disk(service.postgres):
        refused = party.call(boss, "POST", "answers/", any_answer(before, party.rng))
    assert (refused.status_code, refused.json()["code"]) == (503, "disk_full")
    assert party.view(boss)["prompt"] == before["prompt"]
    party.play_until()
    assert service.worker_gets_a_task()

    logs = "".join(part.log for part in (*service.parts.values(), service.webs[1])).lower()
    assert "the database failed" in logs
    cards = [role for role in RoleName if role != RoleName.BOSS]
    assert [it for it in (*secrets, "wrong horse", *party.tokens.values(), *cards) if it.lower() in logs] == []

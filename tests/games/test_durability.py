"""No acknowledged move is lost, on a real server."""

import resource
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from threading import Barrier

import httpx
import pytest

from tests.support.night import moment
from tests.support.party import Party, any_answer, call, ok
from tests.support.sockets import open_socket
from tests.support.waiting import eventually


def everything(party):
    """Every viewer's view, apart from the time."""
    return [party.view(seat) | {"now": None} for seat in (None, *party.tokens)]


def events(party, seat=None):
    path = f"games/{party.view()['game']}/events/"
    return ok(call(party.http, "GET", path, token=party.tokens.get(seat)))["events"]


def at_once(calls):
    start = Barrier(len(calls))

    def run(make):
        start.wait()
        return make()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def to_a_countdown(party):
    return party.start().play_until(lambda view: view["deadline"] and len(view["question"]["seats"]) > 1)


def test_a_kill_in_any_phase_loses_nothing(start_server):
    server = start_server()
    parties = {}
    for phase in ("forming", "pursuit", "double_cross", "payoff"):
        party = parties[phase] = Party(server.http, 4, window_seconds=None, target=100).start()
        party.step()
        party.play_until(lambda view, phase=phase: view["phase"] == phase)
    lobby, counting = Party(server.http), Party(server.http, 4, window_seconds=30, target=100)
    before = to_a_countdown(counting)
    seat = before["question"]["seats"][0]
    sealed = {"prompt": before["question"]["id"], "choice": ["use"]}
    counting.do(seat, "POST", "answers/", sealed)
    stored = [everything(party) for party in (lobby, *parties.values())]

    server.kill()
    server.start()

    assert [everything(party) for party in (lobby, *parties.values())] == stored
    with open_socket(server, counting.code, counting.tokens[seat]) as phone:
        after = phone.view()
        after = after if after["deadline"] != before["deadline"] else phone.view()
    assert moment(after["deadline"]) > moment(before["deadline"])
    assert (after["question"]["id"], after["prompt"]) == (sealed["prompt"], None)
    counting.do(seat, "POST", "answers/", sealed)
    for party in (counting, *parties.values()):
        turn = party.view()["turn"]
        party.play_until(lambda view, turn=turn: view["turn"] > turn)


def test_a_kill_in_mid_stream_keeps_every_acknowledged_move_and_bots_play_on(start_server):
    server = start_server(HEIST_PACE="1")
    party, acknowledged = Party(server.http).start(), []
    bots = Party(server.http, 1, target=100, window_seconds=None)
    bots.do(0, "POST", "bots/", {"fill_to": 3})

    def keep_claiming():
        with suppress(httpx.TransportError):
            for share in count():
                party.do(0, "POST", "claims/", {"share": share % 100})
                acknowledged.append(share % 100)

    with ThreadPoolExecutor(1) as pool:
        claiming = pool.submit(keep_claiming)
        eventually(lambda: len(acknowledged) > 10)
        bots.start()
        server.kill()
        claiming.result()
    server.start()

    logged = [event["claim"]["share"] for event in events(party) if event["kind"] == "claim_posted"]
    assert acknowledged in (logged, logged[:-1])  # the last may have been saved with its reply still unsent
    eventually(lambda: all(player["claim"] for player in bots.view()["players"][1:]))


@pytest.mark.parametrize("window_seconds", [None, 30], ids=["waiting", "countdown"])
def test_simultaneous_answers_all_count_and_a_repeated_one_counts_once(server, window_seconds):
    party = Party(server.http, 8, window_seconds=window_seconds, target=100).start()
    question = party.play_until(
        lambda view: (
            view["question"]["window"]
            and len(view["question"]["seats"]) > 3
            and view["question"]["countdown"] == bool(window_seconds)
        )
    )["question"]
    earlier = {seat: len(events(party, seat)) for seat in question["seats"]}
    body = {"prompt": question["id"], "choice": ["pass"]}
    at_once([lambda seat=seat: party.do(seat, "POST", "answers/", body) for seat in question["seats"] * 2])
    assert party.view()["question"]["id"] != question["id"]
    for seat, read in earlier.items():
        kinds = [event["kind"] for event in events(party, seat)[read:]]
        assert (kinds.count("answer_sealed"), kinds.count("window_closed")) == (1, 1)


def test_a_payment_sent_five_times_at_once_is_made_once(server):
    party = Party(server.http, window_seconds=None, target=100).start()
    view = party.play_until(lambda view: not view["team"] and any(player["cash"] for player in view["players"]))
    payer = max(view["players"], key=lambda player: player["cash"])
    body = {"to": (payer["seat"] + 1) % 3, "amount": 1}
    at_once([lambda: party.do(payer["seat"], "POST", "payments/", body, Idempotency_Key="once")] * 5)
    assert party.view()["players"][payer["seat"]]["cash"] == payer["cash"] - 1


def test_a_rush_to_join_fills_each_seat_and_gives_each_name_once(server):
    party = Party(server.http, 0)
    names = [f"Guest {number}" for number in range(12)] * 2
    replies = at_once([lambda name=name: party.call(None, "POST", "players/", {"name": name}) for name in names])
    assert sorted(reply.json()["seat"] for reply in replies if reply.status_code != 409) == list(range(10))
    assert len({player["name"] for player in party.view()["players"]}) == 10


def test_a_full_disk_gives_a_clear_error_and_the_game_goes_on_when_there_is_room(start_server):
    server = start_server()
    party = Party(server.http, window_seconds=None, target=5).start()
    boss, whole = party.view()["boss"], everything(party)
    answer = any_answer(party.view(boss), party.rng)

    # The kernel refuses any write past this size, so the journal can take only a part of the next move.
    size = (server.data_dir / "heist.sqlite3-wal").stat().st_size + 5000
    roomy = resource.prlimit(server.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (size, roomy[1]))
    with open_socket(server, party.code) as screen:
        screen.view()
        for _ in range(2):
            reply = party.call(boss, "POST", "answers/", answer)
            assert (reply.status_code, reply.json()["code"]) == (503, "disk_full")
        assert (everything(party), screen.ping()) == (whole, [])

    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, roomy)
    assert party.do(boss, "POST", "answers/", answer)["team"] == answer["choice"]
    assert party.play_until()["winners"]


def test_a_real_countdown_runs_out_by_itself(server):
    party = Party(server.http, 4, window_seconds=3, target=100)
    view = to_a_countdown(party)
    after = eventually(lambda: (now := party.view())["question"]["id"] != view["question"]["id"] and now, every=0.2)
    assert moment(after["now"]) >= moment(view["deadline"])

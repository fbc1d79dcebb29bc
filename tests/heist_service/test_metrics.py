"""What an operator can see, on a real server."""

import json
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from heist_service.plumbing.runtime.pool import SLOW
from tests.heist_service.probe import ProbedServer
from tests.support.party import Party
from tests.support.process import free_port
from tests.support.sockets import open_socket
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def watched():
    with ProbedServer({"HEIST_METRICS_ADDRESS": str(free_port()), "HEIST_LOG_FORMAT": "json"}) as running:
        yield running


def scrape(server):
    text = httpx.get(f"http://127.0.0.1:{server.env['HEIST_METRICS_ADDRESS']}/metrics", trust_env=False).text
    samples = (sample for family in text_string_to_metric_families(text) for sample in family.samples)
    return {" ".join([it.name, *it.labels.values()]): it.value for it in samples}


def test_a_public_move_is_counted_and_a_sealed_answer_moves_nothing(watched):
    party = Party(watched.http, 4, window_seconds=30).start()
    view = party.play_until(lambda view: view["deadline"] and len(view["question"]["seats"]) > 1)
    seat = view["question"]["seats"][0]
    with open_socket(watched, party.code, party.tokens[seat]) as phone:
        prompt, before = phone.view()["prompt"], scrape(watched)
        assert (before["heist_sockets"], before["heist_tables"], before["heist_queued moves"]) == (1, 1, 0)
        party.do(seat, "POST", "answers/", {"prompt": prompt["id"], "choice": ["pass"]})
        assert phone.view()["prompt"] is None
        assert scrape(watched) == before
        party.do(0, "PUT", "pause/")
        assert scrape(watched)["heist_move_seconds_count"] == before["heist_move_seconds_count"] + 1


def test_an_error_is_counted_and_logged_as_json(watched):
    before = scrape(watched)["heist_errors_total"]
    watched.http.post("/api/probe/crash/", json="swordfish")
    assert scrape(watched)["heist_errors_total"] == before + 1
    line = json.loads(watched.log.splitlines()[-1])
    assert (line["level"], line["cause"].split()[0]) == ("ERROR", "KeyError")
    assert "swordfish" not in watched.log


def test_a_full_queue_is_seen_and_its_callers_are_told_when_to_come_back(watched):
    def post(action):
        connection = stack.enter_context(closing(HTTPConnection("127.0.0.1", watched.port, timeout=20)))
        connection.request("POST", f"/account/probe/{action}/")
        return connection

    with ExitStack() as stack:
        callers = [post("hold")]
        eventually((watched.folder / "holding").exists)
        callers += [post("echo") for _ in range(SLOW.queue_limit)]
        eventually(lambda: scrape(watched)["heist_queued slow"] == SLOW.queue_limit)
        refused = watched.http.post("/api/v1/accounts/tokens/")
        assert (refused.status_code, refused.headers["Retry-After"], refused.json()["code"]) == (503, "2", "busy")
        assert scrape(watched)["heist_refused_total slow"] == 1
        assert Party(watched.http).start().view()["status"] == "playing"
        (watched.folder / "holding").unlink()
        assert {caller.getresponse().status for caller in callers} == {200}


def test_players_cannot_reach_the_metrics(watched):
    assert watched.http.get("/metrics").status_code == 404

"""The plumbing over PostgreSQL and Redis, while they fail."""

import contextlib
import json
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from tests.heist_service.probe import ProbedServer, ProbedWorker
from tests.support.party import Party, call, ok
from tests.support.process import free_port
from tests.support.sockets import open_socket
from tests.support.stores import Postgres, Redis
from tests.support.waiting import eventually

pytestmark = pytest.mark.hosted


class Service:
    def __init__(self, stack):
        self.postgres, self.redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
        self.env = {"DATABASE_URL": self.postgres.url, "REDIS_URL": self.redis.url, "HEIST_RATE_LIMITS": "on"}
        self.env["PROBE_NO_RESYNC"], self.metrics_port = "on", free_port()
        self.one = ProbedServer({**self.env, "HEIST_METRICS_ADDRESS": str(self.metrics_port)})
        self.other = ProbedServer(self.env)
        self.worker = ProbedWorker({**self.env, "HEIST_HEARTBEAT_FILE": "heartbeat"})
        # All at once on an empty database, so they also race to migrate it.
        for process in (self.one, self.other, self.worker):
            stack.callback(process.close)
            process.start(wait=False)
        for process in (self.one, self.other, self.worker):
            process.wait()

    def metrics(self):
        return httpx.get(f"http://127.0.0.1:{self.metrics_port}/metrics", trust_env=False).text


@pytest.fixture(scope="module")
def service():
    with contextlib.ExitStack() as stack:
        yield Service(stack)


def act(server, action, data="-"):
    return server.http.post(f"/api/probe/{action}/", json=data)


def reaches(screen, party, server):
    """A change made on this server is pushed to the screen. Earlier tries may be lost while Redis comes back."""

    def pushed():
        locked = party.view()["locked"]
        view = ok(call(server.http, "DELETE" if locked else "PUT", f"tables/{party.code}/lock/", token=party.tokens[0]))
        with contextlib.suppress(TimeoutError):
            while json.loads(screen.connection.recv(0.2))["view"]["revision"] < view["revision"]:
                pass
            return True
        return False

    return eventually(pushed)


def worker_takes(service, name):
    return eventually(lambda: act(service.one, "enqueue", name) and (service.worker.folder / name).exists(), 40)


def test_a_working_worker_shows_a_heartbeat(service):
    assert eventually((service.worker.folder / "heartbeat").exists)


def test_limits_are_shared_between_processes(service):
    replies = [act(server, "spend", "ana") for server in (service.one, service.other, service.one)]
    assert [reply.status_code for reply in replies] == [200, 200, 429]
    assert 0 < int(replies[-1].headers["retry-after"]) <= 60
    (key,) = service.redis.client.keys("*probe/*")
    assert b"ana" not in key


@pytest.mark.parametrize(
    ("fail", "recover"), [(Redis.kill, Redis.start), (Redis.freeze, Redis.thaw)], ids=["down", "frozen"]
)
def test_everything_rides_out_a_failure_of_redis(service, fail, recover):
    party = Party(service.one.http, 1)
    with open_socket(service.other, party.code) as early:
        assert reaches(early, party, service.one)
        assert worker_takes(service, f"before {fail.__name__}")
        fail(service.redis)
        with open_socket(service.one, party.code) as late:
            for action in ("spend", "spend", "spend", "enqueue"):
                assert act(service.one, action, fail.__name__).status_code == 200
            assert reaches(late, party, service.one)
            eventually(lambda: 'heist_service_down{service="redis"} 1' in service.metrics())
            recover(service.redis)
            assert reaches(early, party, service.one)
            assert reaches(late, party, service.other)
            assert worker_takes(service, f"after {fail.__name__}")
            assert 'heist_service_down{service="redis"} 0' in service.metrics()


def test_a_process_that_starts_without_redis_listens_once_it_is_back(service):
    party = Party(service.one.http, 1)
    service.redis.kill()
    service.other.restart()
    with open_socket(service.other, party.code) as screen:
        screen.view()
        service.redis.start()
        assert reaches(screen, party, service.one)


def test_connections_recover_when_postgresql_restarts(service):
    def count_on_many_threads():
        with ThreadPoolExecutor(8) as callers:
            return {reply.status_code for reply in callers.map(lambda _: act(service.one, "count"), range(24))}

    assert count_on_many_threads() == {200}
    service.postgres.restart()
    assert count_on_many_threads() == {200}

    service.postgres.kill()
    reply = act(service.one, "count")
    assert (reply.status_code, reply.json()["code"]) == (503, "unavailable")
    assert service.one.http.get("/healthz").status_code == 503
    service.postgres.start()
    assert count_on_many_threads() == {200}

"""The plumbing over PostgreSQL and Redis, while they fail."""

import contextlib
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.sync.client import connect

from tests.heist_service.probe import ProbedServer, ProbedWorker
from tests.support.stores import Postgres, Redis
from tests.support.waiting import eventually

pytestmark = pytest.mark.hosted


class Service:
    def __init__(self, stack):
        self.postgres, self.redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
        self.env = {"DATABASE_URL": self.postgres.url, "REDIS_URL": self.redis.url, "HEIST_RATE_LIMITS": "on"}
        self.one, self.other = ProbedServer(self.env), ProbedServer(self.env)
        self.worker = ProbedWorker({**self.env, "PROBE_BEAT": "on", "HEIST_HEARTBEAT_FILE": "heartbeat"})
        # All at once on an empty database, so they also race to migrate it.
        for process in (self.one, self.other, self.worker):
            stack.callback(process.close)
            process.start(wait=False)
        for process in (self.one, self.other, self.worker):
            process.wait()


@pytest.fixture(scope="module")
def service():
    with contextlib.ExitStack() as stack:
        yield Service(stack)


def listen(server):
    return connect(f"{server.socket_url}/ws/probe/", proxy=None, max_queue=None)


def act(server, action, data="-"):
    return server.http.post(f"/api/probe/{action}/", json=data)


def hears(phone, text):
    with contextlib.suppress(TimeoutError):
        while json.loads(phone.recv(0.05)) != text:
            pass
        return True
    return False


def reaches(phone, server, action):
    text = f"{action} by {server.port}"
    return eventually(lambda: act(server, action, text).is_success and hears(phone, text), message=text)


def test_a_working_worker_shows_a_heartbeat(service):
    assert eventually((service.worker.folder / "heartbeat").exists)


def test_limits_are_shared_between_processes(service):
    replies = [act(server, "spend", "ana") for server in (service.one, service.other, service.one)]
    assert [reply.status_code for reply in replies] == [200, 200, 429]
    assert 0 < int(replies[-1].headers["retry-after"]) <= 60
    assert not any(b"ana" in key for key in service.redis.client.keys("limit:*"))


@pytest.mark.parametrize(
    ("fail", "recover"), [(Redis.kill, Redis.start), (Redis.freeze, Redis.thaw)], ids=["down", "frozen"]
)
def test_everything_rides_out_a_failure_of_redis(service, fail, recover):
    with listen(service.other) as early:
        assert reaches(early, service.one, "say")
        assert reaches(early, service.one, "enqueue")
        fail(service.redis)
        with listen(service.one) as late:
            for action in ("spend", "spend", "spend", "enqueue"):
                assert act(service.one, action, fail.__name__).status_code == 200
            assert reaches(late, service.one, "say")
            recover(service.redis)
            assert reaches(early, service.one, "say")
            assert reaches(late, service.other, "say")
            assert reaches(late, service.one, "enqueue")
            eventually(lambda: hears(late, "beat"))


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

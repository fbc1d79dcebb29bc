"""What the HTTP handler does with more work than it has threads for."""

import asyncio
import json
import threading

import pytest
from asgiref.testing import ApplicationCommunicator
from django.http import StreamingHttpResponse
from django.urls import path

from heist_service.plumbing.runtime import pool
from heist_service.plumbing.web import handler
from tests.support.waiting import queue_becomes

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.urls(__name__)]

PATIENCE = 20
served, release = [], threading.Event()


def held(request, name):
    served.append(name)
    release.wait(PATIENCE)
    return StreamingHttpResponse(b"x" * 1000 for _ in range(int(request.GET.get("kb", 1))))


urlpatterns = [path("api/<name>/replay/", held)]


@pytest.fixture(autouse=True)
def _short_queue(monkeypatch):
    monkeypatch.setattr(pool.SLOW, "queue_limit", 1)
    served.clear()
    release.clear()
    yield
    release.set()


async def get(path, query=b""):
    scope = {"type": "http", "http_version": "1.1", "method": "GET", "path": path, "query_string": query}
    caller = ApplicationCommunicator(handler.handle_http, scope)
    await caller.send_input({"type": "http.request"})
    return caller


async def reply_to(caller):
    start, parts = await caller.receive_output(PATIENCE), [await caller.receive_output(PATIENCE)]
    while parts[-1].get("more_body"):
        parts.append(await caller.receive_output(PATIENCE))
    return start["status"], dict(start["headers"]), [part["body"] for part in parts]


def test_a_full_queue_refuses_at_once_and_holds_up_no_other_kind_of_work():
    async def crowd():
        running, queued = await get("/api/running/replay/"), await get("/api/queued/replay/")
        await queue_becomes(pool.SLOW, 1)
        status, headers, (body,) = await reply_to(await get("/api/refused/replay/"))
        assert (status, headers[b"Retry-After"], json.loads(body)["code"]) == (503, b"2", "busy")
        assert (await reply_to(await get("/healthz")))[0] == 200
        release.set()
        assert [(await reply_to(caller))[0] for caller in (running, queued)] == [200, 200]
        assert (await reply_to(await get("/api/later/replay/")))[0] == 200

    asyncio.run(crowd())
    assert served == ["running", "queued", "later"]


def test_the_health_check_passes_while_moves_are_refused(monkeypatch):
    async def check():
        status, headers, (body,) = await reply_to(await get("/healthz"))
        assert (status, int(headers[b"Content-Length"])) == (200, len(body))
        with pytest.raises(pool.Busy):
            await pool.MOVES.run(print)

    monkeypatch.setattr(pool.Pool, "queued", pool.MOVES.queue_limit)
    asyncio.run(check())


def test_a_call_whose_caller_has_gone_is_never_run():
    async def hang_up():
        running, gone = await get("/api/running/replay/"), await get("/api/gone/replay/")
        await queue_becomes(pool.SLOW, 1)
        await gone.send_input({"type": "http.disconnect"})
        await queue_becomes(pool.SLOW, 0)
        release.set()
        await reply_to(running)
        await reply_to(await get("/api/later/replay/"))

    asyncio.run(hang_up())
    assert served == ["running", "later"]


def test_a_long_reply_is_sent_in_parts():
    async def download():
        return (await reply_to(await get("/api/long/replay/", b"kb=1000")))[2]

    release.set()
    sizes = [len(part) for part in asyncio.run(download())]
    assert sum(sizes) == 1_000_000
    assert max(sizes) <= handler.CHUNK_SIZE + 1000


@pytest.mark.parametrize(
    ("call", "name"),
    [
        ("POST /api/v1/tables/BCDF/answers/", "moves"),
        ("POST /account/tables/BCDF/players/", "moves"),
        ("GET /healthz", "moves"),
        ("GET /api/v1/tables/BCDF/", "reads"),
        ("GET /play/BCDF/", "reads"),
        ("GET /games/1/replay/", "slow"),
        ("GET /api/v1/games/1/reel/", "slow"),
        ("POST /api/v1/accounts/tokens/", "slow"),
        ("POST /account/sign-in/", "slow"),
        ("POST /admin/login/", "slow"),
        ("GET /gangs/key/turns.csv", "downloads"),
        ("GET /gangs/key/heist.xlsx", "downloads"),
        ("GET /api/v1/account/export/", "downloads"),
        ("GET /static/heist/css/base.css", "static"),
    ],
)
def test_each_kind_of_call_has_its_pool(call, name):
    assert handler.pool_for(*call.split()).name == name

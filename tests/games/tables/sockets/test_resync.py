"""How a process keeps its sockets current when messages cross, go missing, or pings come in crowds.

No ticker runs here, so a move tells no socket.
"""

import asyncio
import json
import threading

import pytest
from asgiref.testing import ApplicationCommunicator
from channels.routing import URLRouter
from django.test import Client

from games.models import Table
from games.tables import selectors
from games.tables.sockets import push, resync
from games.tables.sockets.consumers import TableSocket
from games.tables.sockets.routing import websocket_urlpatterns
from heist_service.plumbing.runtime.pool import MOVES, READS
from tests.support.party import Party
from tests.support.waiting import queue_becomes

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def party():
    return Party(Client(), 3)


async def open_screen(party):
    scope = {"type": "websocket", "path": f"/ws/v1/tables/{party.code}/", "headers": []}
    screen = ApplicationCommunicator(URLRouter(websocket_urlpatterns), scope)
    await screen.send_input({"type": "websocket.connect"})
    await screen.receive_output(20)
    await screen.send_input({"type": "websocket.receive", "text": '{"type": "hello"}'})
    return screen


async def players_shown(screen):
    return len(json.loads((await screen.receive_output(20))["text"])["view"]["players"])


def test_a_resync_shows_a_change_that_no_message_brought(party):
    async def watch():
        screen = await open_screen(party)
        assert await players_shown(screen) == 3
        await MOVES.run(party.join, "Zed")
        await resync.resync_all()
        assert await players_shown(screen) == 4
        await screen.send_input({"type": "websocket.disconnect", "code": 1000})
        await screen.wait(20)
        assert push.tables() == []

    asyncio.run(watch())


def test_a_change_that_overtakes_the_first_view_is_not_lost(party, monkeypatch):
    first_look = TableSocket.first_look

    def slow_first_look(socket, language):
        stale = first_look(socket, language)
        party.join("Zed")
        return stale

    async def watch():
        screen = await open_screen(party)
        assert [await players_shown(screen), await players_shown(screen)] == [3, 4]

    monkeypatch.setattr(TableSocket, "first_look", slow_first_look)
    asyncio.run(watch())


def test_a_table_that_gives_up_its_code_closes_its_sockets(party):
    async def watch():
        screen = await open_screen(party)
        await players_shown(screen)
        await MOVES.run(lambda: Table.objects.update(code=None))
        await resync.resync_all()
        return (await screen.receive_output(20))["code"]

    assert asyncio.run(watch()) == 4404


def test_a_hello_that_finds_the_queue_full_is_told_to_come_back(party, monkeypatch):
    async def watch():
        return (await (await open_screen(party)).receive_output(20))["code"]

    monkeypatch.setattr(READS, "queue_limit", 0)
    assert asyncio.run(watch()) == 4503


def test_a_queued_hello_is_dropped_when_its_socket_closes(party):
    release = threading.Event()

    async def give_up():
        busy = asyncio.gather(*(READS.run(release.wait) for _ in range(READS.threads)))
        try:
            screen = await open_screen(party)
            await queue_becomes(READS, 1)
            await screen.send_input({"type": "websocket.receive", "text": '{"type": "ping"}'})
            await screen.send_input({"type": "websocket.disconnect", "code": 1006})
            await queue_becomes(READS, 0)
        finally:
            release.set()
        await busy
        assert screen.output_queue.empty()

    asyncio.run(give_up())


def test_a_ping_sent_with_the_hello_is_answered_after_the_view(party):
    async def watch():
        screen = await open_screen(party)
        await screen.send_input({"type": "websocket.receive", "text": '{"type": "ping"}'})
        return [json.loads((await screen.receive_output(20))["text"])["type"] for _ in range(2)]

    assert asyncio.run(watch()) == ["view", "pong"]


def test_a_damaged_table_keeps_no_other_from_being_healed(party, caplog):
    damaged = Party(Client(), 3)

    async def watch():
        lost, screen = await open_screen(damaged), await open_screen(party)
        await players_shown(lost), await players_shown(screen)
        await MOVES.run(lambda: Table.objects.filter(code=damaged.code).update(story="{"))
        await MOVES.run(party.join, "Zed")
        await resync.resync_all()
        return (await lost.receive_output(20))["code"], await players_shown(screen)

    assert asyncio.run(watch()) == (4503, 4)
    assert "could not be shown" in caplog.text


def test_pings_that_come_together_share_a_query(monkeypatch):
    asked, ask = [], selectors.versions
    monkeypatch.setattr(selectors, "versions", lambda tables: asked.append(tables) or ask(tables))

    async def ping():
        await asyncio.gather(*(resync.resync([table]) for table in (1, 2, 2, 3)))

    asyncio.run(ping())
    assert asked == [{1, 2, 3}]

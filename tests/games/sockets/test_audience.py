"""How a process keeps its sockets current when messages cross, go missing, or pings come in crowds."""

import asyncio
import json

import pytest
from asgiref.testing import ApplicationCommunicator
from channels.layers import get_channel_layer
from channels.routing import URLRouter
from django.test import Client

from games import selectors
from games.models import Table
from games.services.broadcast import group_of
from games.sockets import audience, pings
from games.sockets.consumers import TableSocket
from games.sockets.routing import websocket_urlpatterns
from heist_service.runtime.pool import in_pool
from tests.support.party import Party

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def party(monkeypatch):
    """Its moves tell no socket."""
    monkeypatch.setattr("games.services.broadcast.publish", lambda group, message: None)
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


def test_the_roll_call_shows_a_change_that_no_message_brought(party):
    async def watch():
        screen = await open_screen(party)
        assert await players_shown(screen) == 3
        await in_pool(party.join, "Zed")
        await audience.roll_call()
        assert await players_shown(screen) == 4
        await screen.send_input({"type": "websocket.disconnect", "code": 1000})
        await screen.wait(20)
        assert audience.tables() == 0

    asyncio.run(watch())


def test_a_change_that_overtakes_the_first_view_is_not_lost(party, monkeypatch):
    async def watch():
        loop = asyncio.get_running_loop()

        def slow_first_look(socket, code):
            stale = selectors.room(code)
            party.join("Zed")
            sending = get_channel_layer().group_send(group_of(code), {"table": stale.table.pk, "version": None})
            asyncio.run_coroutine_threadsafe(sending, loop).result()
            return stale

        monkeypatch.setattr(TableSocket, "first_look", slow_first_look)
        screen = await open_screen(party)
        assert [await players_shown(screen), await players_shown(screen)] == [3, 4]

    asyncio.run(watch())


def test_pings_that_come_together_share_a_query_and_each_gets_its_own_answer(party, monkeypatch):
    table, asked, ask = Table.objects.get(), [], selectors.versions
    monkeypatch.setattr(selectors, "versions", lambda tables: asked.append(tables) or ask(tables))

    async def ping():
        return await asyncio.gather(*map(pings.version, [table.pk, table.pk, table.pk + 1]))

    assert asyncio.run(ping()) == [table.version, table.version, None]
    assert len(asked) == 1

"""Sockets, on a real server."""

import asyncio
import sqlite3
from contextlib import ExitStack, closing, suppress

import pytest
from asgiref.testing import ApplicationCommunicator
from websockets.exceptions import ConnectionClosed

from games.tables import limits
from games.tables.sockets import consumers
from tests.support.party import Party, call
from tests.support.server import Runserver
from tests.support.sockets import open_socket
from tests.support.waiting import eventually


@pytest.fixture
def party(server):
    return Party(server.http, 5, window_seconds=30)


@pytest.fixture
def listen(server, party):
    with ExitStack() as stack:
        yield lambda seat=None, **options: stack.enter_context(
            open_socket(server, party.code, party.tokens.get(seat), **options)
        )


def timeless(view):
    return view | {"now": None}


def test_hello_gets_the_view_that_a_fetch_gets(party, listen):
    party.start()
    for seat in (None, 0, 1):
        assert timeless(listen(seat).view()) == timeless(party.view(seat))


def test_a_code_works_as_typed_and_a_wrong_one_closes_the_socket(server, party):
    with open_socket(server, f"%20{party.code.lower()}", hello=False) as screen:
        screen.say(type="hello")
        screen.view()
        party.start()
        assert screen.view()["status"] == "playing"
    for code in ("AAAA", "%E6%9D%8E", "B" * 200):
        with open_socket(server, code) as lost:
            assert lost.close_code() == 4404


def test_a_view_is_sent_when_it_changes_and_only_then(party, listen):
    boss = party.start().view()["boss"]
    member = (boss + 1) % 5
    party.answer(boss, boss, member)
    sockets = {seat: listen(seat) for seat in (None, boss, member)}
    first = {seat: socket.view()["revision"] for seat, socket in sockets.items()}
    party.do(member, "PUT", "order/", {"order": "play"})
    assert sockets[member].view()["me"]["order"] == "play"
    party.do(0, "DELETE", "lock/")
    party.call(1, "PUT", "lock/")
    party.do(0, "PUT", "lock/")
    for seat, socket in sockets.items():
        view = socket.view()
        assert (view["locked"], view["revision"] - first[seat]) == (True, 2 if seat == member else 1)
        assert socket.ping() == []


def test_every_change_reaches_every_socket_in_order(party, listen):
    sockets = [listen(None), listen(1)]
    for socket in sockets:
        socket.view()
    for method in ("PUT", "DELETE") * 3:
        party.do(0, method, "lock/")
    assert [[socket.view()["locked"] for _ in range(6)] for socket in sockets] == [[True, False] * 3] * 2


def test_a_ping_heals_a_lost_message_and_notices_an_ended_token(server, party, listen):
    stays, goes = listen(1), listen(2)
    stays.view(), goes.view()
    with Runserver(server.env, server.data_dir) as unheard:  # it shares the database, and no channel layer
        call(unheard.http, "DELETE", f"tables/{party.code}/players/2/", token=party.tokens[0])
    assert [len(view["players"]) for view in stays.ping()] == [4]
    with suppress(ConnectionClosed):  # The table's other ping may have closed it already.
        goes.say(type="ping")
    assert goes.close_code() == 4401


def test_a_bad_token_closes_the_socket(server, party):
    asking = party.do(None, "POST", "players/1/request/")["token"]
    for token in ("nonsense", "x" * 1000, asking, Party(server.http, 1).tokens[0]):
        with open_socket(server, party.code, token) as socket:
            assert socket.close_code() == 4401


def test_a_token_that_ends_closes_its_sockets(party, listen):
    removed, moved, other_tab = listen(1), listen(2), listen(2)
    for socket in (removed, moved, other_tab):
        socket.view()
    party.do(0, "DELETE", "players/1/")
    new_token = party.do(None, "POST", "players/2/request/")["token"]
    party.do(2, "PUT", "players/2/request/approval/")
    assert [socket.close_code() for socket in (removed, moved, other_tab)] == [4401] * 3
    party.tokens[2] = new_token
    assert listen(2).view()["me"]["seat"] == 2


def test_two_tabs_both_work_and_one_outlives_the_other(party, listen):
    one, other = listen(1), listen(1)
    one.view(), other.view()
    party.start()
    assert one.view() == other.view()
    one.connection.close()
    party.do(0, "PUT", "pause/")
    assert other.view()["paused"]


def test_a_bad_message_gets_an_error_and_the_socket_goes_on(listen):
    socket = listen(1)
    socket.view()
    for message in ["", "{", "[]", '{"type":"answer"}', '{"type":"hello","token":5}', "[" * 4000, b"\xff\x00"]:
        socket.connection.send(message)
        assert socket.hear()["code"] == "malformed"
    socket.say(type="hello")
    assert socket.hear()["code"] == "said_hello"
    assert socket.ping() == []


def test_nothing_is_sent_before_hello(party, listen):
    socket = listen(hello=False)
    party.start()
    assert socket.ping() == []


def test_a_flood_closes_the_socket(listen):
    socket = listen(hello=False)
    with suppress(ConnectionClosed):
        for _ in range(consumers.MOST_MESSAGES + 1):
            socket.say(type="ping")
    assert socket.close_code() == 4429


def test_wrong_guesses_over_sockets_are_limited_and_a_seat_still_connects(start_server):
    server = start_server(HEIST_RATE_LIMITS="on")
    party = Party(server.http, 1)
    for code, closed in [("AAAA", 4404)] * limits.WRONG_GUESSES.count + [("AAAA", 4429), (party.code, 4429)]:
        with open_socket(server, code) as socket:
            assert socket.close_code() == closed
    with open_socket(server, party.code, party.tokens[0]) as socket:
        assert socket.view()["me"]["seat"] == 0


def test_a_socket_that_never_says_hello_is_closed(monkeypatch):
    monkeypatch.setattr(consumers, "HELLO_WITHIN", 0)

    async def stay_silent():
        socket = ApplicationCommunicator(consumers.TableSocket.as_asgi(), {"type": "websocket"})
        await socket.send_input({"type": "websocket.connect"})
        return [await socket.receive_output(20) for _ in range(2)]

    accepted, closed = asyncio.run(stay_silent())
    assert (accepted["type"], closed["code"]) == ("websocket.accept", 4408)


def test_a_seat_that_is_heard_only_on_its_socket_is_saved_for_other_processes(start_server):
    server = start_server()
    party = Party(server.http, 2)
    with open_socket(server, party.code, party.tokens[1]) as socket:
        socket.view()
    with closing(sqlite3.connect(server.data_dir / "heist.sqlite3")) as database:
        heard = eventually(lambda: database.execute("SELECT seat FROM games_player WHERE heard_at").fetchall())
    assert heard == [(1,)]

"""A screen's socket to a real server."""

import json
from contextlib import contextmanager

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PATIENCE = 20  # a safety net, not a speed


class Socket:
    def __init__(self, connection):
        self.connection = connection

    def say(self, **message):
        self.connection.send(json.dumps(message))

    def hear(self):
        return json.loads(self.connection.recv(PATIENCE))

    def view(self):
        message = self.hear()
        assert message["type"] == "view", message
        return message["view"]

    def ping(self):
        """The views that arrive before the pong."""
        self.say(type="ping")
        return [message["view"] for message in iter(self.hear, {"type": "pong"})]

    def close_code(self):
        with pytest.raises(ConnectionClosed) as closed:
            list(iter(self.hear, None))
        return closed.value.rcvd.code


@contextmanager
def open_socket(server, code, token=None, *, hello=True):
    with connect(f"{server.socket_url}/ws/v1/tables/{code}/", proxy=None, max_queue=None) as connection:
        socket = Socket(connection)
        if hello:
            socket.say(type="hello", token=token)
        yield socket

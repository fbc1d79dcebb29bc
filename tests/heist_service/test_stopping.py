"""A server that is told to stop, or that runs out of files."""

import contextlib
import resource
import signal
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.heist_service.probe import ProbedServer
from tests.support.party import Party
from tests.support.sockets import open_socket
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT, signal.SIGHUP])
def test_calls_in_flight_finish_and_sockets_are_told_to_come_back(how):
    with ProbedServer() as server, ThreadPoolExecutor(1) as caller:
        with open_socket(server, Party(server.http, 1).code) as screen:
            screen.view()
            in_flight = caller.submit(server.http.post, "/api/probe/hold/", json="recovery code")
            eventually((server.folder / "holding").exists)
            server.process.send_signal(how)
            assert screen.close_code() == 1012
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.1", server.port))
        (server.folder / "holding").unlink()
        reply = in_flight.result()
        assert (reply.json(), reply.headers["connection"]) == ("recovery code", "close")
        assert server.process.wait(20) == 0
        assert "Traceback" not in server.log


def test_running_out_of_files_is_logged_once(start_server):
    server = start_server()
    resource.prlimit(server.pid, resource.RLIMIT_NOFILE, (50, 50))
    with contextlib.ExitStack() as stack:
        for _ in range(60):
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        eventually(lambda: "No more files can be opened" in server.log)
    assert eventually(server.ready)
    assert server.log.count("No more files") == 1

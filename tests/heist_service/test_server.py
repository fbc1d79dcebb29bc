"""HTTP and sockets through a real server."""

import contextlib
import http.client
import json
import socket

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from heist_service.plumbing.web.sockets import SOCKETS_PER_ADDRESS
from tests.heist_service.probe import ProbedServer
from tests.support.waiting import eventually

JSON = {"Content-Type": "application/json"}


@pytest.fixture(scope="module")
def probed():
    with ProbedServer({"HEIST_RATE_LIMITS": "on"}) as running:
        yield running


def listen(server, path="/ws/probe/", **options):
    return connect(server.socket_url + path, proxy=None, **options)


def is_admitted(server, **options):
    try:
        with listen(server, **options):
            return True
    except InvalidStatus as refusal:
        status = refusal.response.status_code
    assert status == 403
    return False


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize(("size", "status"), [(16 * 1024, 200), (16 * 1024 + 1, 413), (3_000_000, 413)])
def test_a_body_may_be_16_kib(probed, size, status, chunked):
    body = b'"' + b"x" * (size - 2) + b'"'
    reply = probed.http.post("/api/probe/echo/", content=iter([body]) if chunked else body, headers=JSON)
    assert reply.status_code == status
    assert reply.content == body if status == 200 else reply.json()["code"] == "too_large"


@pytest.mark.parametrize(
    "rest",
    [
        b"Content-Length: 999999999\r\n\r\n",
        b"Content-Length: 999999999\r\nExpect: 100-continue\r\n\r\n",
        b"Transfer-Encoding: chunked\r\n\r\nfffff\r\n" + b"x" * 17_000,
    ],
    ids=["length", "expect", "chunked"],
)
def test_a_large_body_is_refused_before_it_has_arrived(probed, rest):
    with socket.create_connection(("127.0.0.1", probed.port), timeout=20) as caller:
        caller.sendall(b"POST /api/probe/echo/ HTTP/1.1\r\nHost: heist.test\r\n" + rest)
        reply = http.client.HTTPResponse(caller)
        reply.begin()
        assert (reply.status, json.load(reply)["code"]) == (413, "too_large")


def test_a_socket_takes_4_kib_and_may_be_sent_more(probed):
    with listen(probed) as phone:
        phone.send(json.dumps("x" * 4094))
        assert json.loads(phone.recv(20)) == "x" * 8188


@pytest.mark.parametrize("message", ["x" * 4097, ["x" * 3000, "x" * 3000]], ids=["whole", "in fragments"])
def test_a_larger_message_closes_the_socket(probed, message):
    with listen(probed) as phone:
        with contextlib.suppress(ConnectionClosed):
            phone.send(message)
        with pytest.raises(ConnectionClosed) as closed:
            phone.recv(20)
    assert closed.value.rcvd.code == 1009


def test_messages_cannot_pile_up_behind_a_slow_one(probed):
    with listen(probed) as phone:
        with contextlib.suppress(ConnectionClosed):
            for _ in range(300):
                phone.send('"stall"')
        with pytest.raises(ConnectionClosed) as closed:
            phone.recv(20)
    assert closed.value.rcvd.code == 4429


def test_sockets_are_for_our_own_pages_and_for_programs(probed):
    assert is_admitted(probed)
    assert is_admitted(probed, origin=probed.url)
    assert not is_admitted(probed, origin="http://elsewhere.test")
    assert not is_admitted(probed, origin="http://127.0.0.1:1")
    assert not is_admitted(probed, origin="null")
    assert not is_admitted(probed, path="/ws/nowhere/")


def test_an_address_has_only_so_many_sockets():
    with ProbedServer({"HEIST_RATE_LIMITS": "on"}) as probed, contextlib.ExitStack() as stack:
        phones = [stack.enter_context(listen(probed)) for _ in range(SOCKETS_PER_ADDRESS)]
        assert not is_admitted(probed)
        phones[0].close()
        eventually(lambda: is_admitted(probed))


def test_a_crash_is_json_and_its_log_holds_no_secret(probed):
    reply = probed.http.post("/api/probe/crash/", json="swordfish", headers={"Authorization": "Bearer open-sesame"})
    assert (reply.status_code, reply.json()["code"]) == (500, "server_error")
    assert "raise KeyError" in probed.log
    for secret in ("swordfish", "open-sesame"):
        assert secret not in probed.log + reply.text


def test_a_forwarded_address_is_ignored_when_no_proxy_is_trusted(probed):
    assert probed.http.post("/api/probe/address/", headers={"X-Forwarded-For": "192.0.2.1"}).json() == "127.0.0.1"


def test_the_api_sets_no_cookie_and_is_never_cached(probed):
    reply = probed.http.post("/api/probe/echo/", json=1)
    assert "set-cookie" not in reply.headers
    assert reply.headers["cache-control"] == "no-store"


def test_pages_have_a_strict_policy_and_check_csrf(probed):
    policy = probed.http.get("/admin/login/").headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert probed.socket_url in policy
    assert "unsafe" not in policy
    assert probed.http.post("/admin/login/", data={"username": "ana", "password": "x"}).status_code == 403


def test_static_files_are_compressed_and_revalidated(probed):
    url = "/static/reference/start.js"
    reply = probed.http.get(url)
    assert "SwaggerUIBundle" in reply.text
    assert reply.headers["content-type"].startswith("text/javascript")
    assert (reply.headers["content-encoding"], reply.headers["cache-control"]) == ("gzip", "no-cache")
    assert probed.http.get(url, headers={"If-None-Match": reply.headers["etag"]}).status_code == 304
    assert probed.http.get(url, headers={"If-None-Match": '"older"'}).status_code == 200
    assert "content-encoding" not in probed.http.get(url, headers={"Accept-Encoding": "identity"}).headers


@pytest.mark.parametrize("path", ["nothing.js", "heist", "%2e%2e/settings.py", "a%00b", "x" * 300], ids=range(5))
def test_only_static_files_are_served(probed, path):
    assert probed.http.get(f"/static/{path}").status_code in (400, 404)


def test_the_api_reference_works_under_the_policy(server, new_page):
    page, complaints = new_page(), []
    page.on("console", lambda message: message.type == "error" and complaints.append(message.text))
    page.goto(f"{server.page_url}/api/v1/docs/")
    assert "Heist" in page.locator(".info .title").inner_text()
    assert complaints == []

"""Runs Django's WSGI handler in a thread pool, and refuses or drops the requests that it cannot serve in time."""

import asyncio
import io
import re
from collections.abc import Awaitable, Callable, Iterable, MutableMapping
from typing import Any

from a2wsgi.wsgi import build_environ
from django.conf import settings
from django.core.handlers.wsgi import WSGIRequest
from django.core.wsgi import get_wsgi_application
from django.utils import translation

from heist_service.plumbing.runtime import pool
from heist_service.plumbing.web import errors

Headers = Iterable[tuple[str, str]]
Message = dict[str, Any]
Scope = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Scope, Receive, Send], Awaitable[None]]

# The first pattern that matches "METHOD /path" chooses the pool.
POOLS_BY_ROUTE = (
    (re.compile(r"\w+ /static/"), pool.STATIC),
    (re.compile(r"(GET|HEAD) .*(/export/|\.csv|\.xlsx)$"), pool.DOWNLOADS),
    (re.compile(r"(GET|HEAD) .*(/replay/|/reel/|/heists/|/schema/)$"), pool.SLOW),
    (re.compile(r"(POST|PUT) /(admin|account(?!/tables/)|api/v1/accounts)/"), pool.SLOW),  # These hash passwords.
    (re.compile(r"(POST|PUT|PATCH|DELETE) (/api/v1)?/gangs/"), pool.SLOW),  # These may go over a gang's every game.
    (re.compile(r"(POST|PUT|PATCH|DELETE) |\w+ /healthz$"), pool.MOVES),
    (re.compile(""), pool.READS),
)
CHUNK_SIZE = 256 * 1024  # A longer reply is sent in parts, as it is made.
SEND_TIMEOUT = 10  # seconds

_django = get_wsgi_application()


def pool_for(method: str, path: str) -> pool.Pool:
    return next(chosen for pattern, chosen in POOLS_BY_ROUTE if pattern.match(f"{method} {path}"))


async def handle_http(scope: Scope, receive: Receive, send: Send) -> None:
    body, more = b"", True
    while more and len(body) <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        message = await receive()
        if message["type"] == "http.disconnect":
            return
        body, more = body + message.get("body", b""), message.get("more_body", False)
    environ: dict[str, Any] = dict(build_environ(scope, io.BytesIO(body)))  # type: ignore[arg-type]
    environ["CONTENT_LENGTH"] = str(len(body))  # Django would ignore a chunked body, which comes without one.

    if len(body) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:  # `heist serve` refuses it sooner.
        await _send_all(send, _refusal(environ, errors.too_large))
        return
    vital = scope["path"] == "/healthz"  # A process that is shedding moves is still healthy.
    job = pool_for(scope["method"], scope["path"]).run(_respond, environ, send, asyncio.get_running_loop(), vital=vital)
    responding, hang_up = asyncio.ensure_future(job), asyncio.ensure_future(receive())
    hang_up.add_done_callback(lambda _: responding.cancel())
    try:
        await _send_all(send, await responding)
    except pool.Busy:
        await _send_all(send, _refusal(environ, errors.busy))
    finally:
        hang_up.cancel()


def _respond(environ: dict[str, Any], send: Send, loop: asyncio.AbstractEventLoop) -> list[Message]:
    """Runs in the pool. Returns what is left to send, which for most replies is everything."""
    unsent: list[Message] = []

    def start_response(status: str, headers: Headers, *_: object) -> Any:
        unsent.append(_start(int(status[:3]), headers))

    response = _django(environ, start_response)
    body = bytearray()
    try:
        for chunk in response:
            if len(body) > CHUNK_SIZE:
                unsent.append({"type": "http.response.body", "body": bytes(body), "more_body": True})
                asyncio.run_coroutine_threadsafe(_send_all(send, unsent), loop).result(SEND_TIMEOUT)
                unsent, body = [], bytearray()
            body += chunk
    finally:
        response.close()
    return [*unsent, {"type": "http.response.body", "body": bytes(body)}]


def _refusal(environ: dict[str, Any], error: Callable[[], Exception]) -> list[Message]:
    request = WSGIRequest(environ)
    with translation.override(translation.get_language_from_request(request)):
        response = errors.refused(request, error())
    response["Content-Length"] = len(response.content)
    return [_start(response.status_code, response.items()), {"type": "http.response.body", "body": response.content}]


def _start(status: int, headers: Headers) -> Message:
    encoded = [(name.encode("ascii"), value.strip().encode("latin-1")) for name, value in headers]
    return {"type": "http.response.start", "status": status, "headers": encoded}


async def _send_all(send: Send, messages: list[Message]) -> None:
    for message in messages:
        await send(message)

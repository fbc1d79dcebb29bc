"""HTTP over ASGI, with one hop to the pool for each request."""

import io
from collections.abc import Awaitable, Callable, MutableMapping
from typing import Any

from django.conf import settings
from django.core.handlers.asgi import ASGIRequest
from django.core.handlers.base import BaseHandler
from django.core.handlers.exception import convert_exception_to_response
from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.utils.module_loading import import_string

from heist_service.runtime.pool import in_pool
from heist_service.web.errors import too_large

Scope = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[dict[str, Any]]]
Send = Callable[[dict[str, Any]], Awaitable[None]]
Application = Callable[[Scope, Receive, Send], Awaitable[None]]

LEAN_PATHS = ("/api/", "/static/", "/healthz")
DOCS_PAGE = "/api/v1/docs/"


class Chain(BaseHandler):
    """Django's views behind a given list of middleware."""

    def __init__(self, middleware: list[str]) -> None:
        self._view_middleware: list[object] = []
        self._template_response_middleware: list[object] = []
        self._exception_middleware: list[object] = []
        chain = convert_exception_to_response(self._get_response)  # type: ignore[attr-defined]
        for name in reversed(middleware):
            chain = convert_exception_to_response(import_string(name)(chain))
        self._middleware_chain = chain


class HttpHandler:
    def __init__(self) -> None:
        self._lean = Chain(settings.LEAN_MIDDLEWARE)
        self._pages = BaseHandler()
        self._pages.load_middleware()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        body, more = b"", True
        while more and len(body) <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            message = await receive()
            if message["type"] == "http.disconnect":
                return
            body, more = body + message.get("body", b""), message.get("more_body", False)
        if len(body) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:  # Our own server refuses it sooner.
            start, content = _as_messages(too_large().as_json())
        else:
            start, content = await in_pool(self._respond, scope, body)
        await send(start)
        await send({"type": "http.response.body", "body": b"" if scope["method"] == "HEAD" else content})

    def _respond(self, scope: Scope, body: bytes) -> tuple[dict[str, Any], bytes]:
        request = ASGIRequest(scope, io.BytesIO(body))
        request.META["CONTENT_LENGTH"] = str(len(body))  # A chunked body comes without one, and would be ignored.
        lean = request.path.startswith(LEAN_PATHS) and request.path != DOCS_PAGE
        response = (self._lean if lean else self._pages).get_response(request)
        try:
            return _as_messages(response)
        finally:
            response.close()


def _as_messages(response: HttpResponseBase) -> tuple[dict[str, Any], bytes]:
    assert isinstance(response, HttpResponse | StreamingHttpResponse)
    content = response.getvalue()
    if response.status_code not in (204, 304):
        response["Content-Length"] = len(content)
    headers = [*response.items(), *(("Set-Cookie", cookie.OutputString()) for cookie in response.cookies.values())]
    encoded = [(name.encode("ascii"), value.encode("latin-1")) for name, value in headers]
    return {"type": "http.response.start", "status": response.status_code, "headers": encoded}, content

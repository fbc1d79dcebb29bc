from collections.abc import Callable

from csp.middleware import CSPMiddleware, PolicyParts
from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.middleware.locale import LocaleMiddleware

GetResponse = Callable[[HttpRequest], HttpResponseBase]


def no_store_by_default(get_response: GetResponse) -> GetResponse:
    """A reply may hold a hidden card, so nothing is cached unless it asks to be."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    return middleware


class Locale(LocaleMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        """The API follows `Accept-Language` alone, since two pages in one browser may be in two languages."""
        if request.path_info.startswith("/api/"):
            request.COOKIES.pop(settings.LANGUAGE_COOKIE_NAME, None)
        super().process_request(request)


class ContentSecurityPolicy(CSPMiddleware):
    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        """A policy means nothing to JSON, and building one would slow every move."""
        is_json = response.get("Content-Type") == "application/json"
        return response if is_json else super().process_response(request, response)

    def get_policy_parts(
        self, request: HttpRequest, response: HttpResponseBase, report_only: bool = False
    ) -> PolicyParts:
        """Older browsers do not count a page's own sockets as 'self'."""
        parts = super().get_policy_parts(request, response, report_only)
        if not report_only:
            parts.update = {"connect-src": [f"{'wss' if request.is_secure() else 'ws'}://{request.get_host()}"]}
        return parts

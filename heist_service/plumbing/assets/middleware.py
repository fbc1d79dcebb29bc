"""WhiteNoise, serving straight from the apps' folders so that nobody has to run collectstatic."""

import re

from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from whitenoise.middleware import WhiteNoiseMiddleware

from heist_service.plumbing.assets.storage import version

FOREVER = "public, max-age=31536000, immutable"
STATIC_PATH = re.compile(r"/static/(?:(?P<version>v[0-9a-f]{12})/)?(?P<name>.+)")


class StaticFiles(WhiteNoiseMiddleware):  # type: ignore[misc]
    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        asked = STATIC_PATH.fullmatch(request.path_info)
        response = asked and self._respond(request, asked["version"], asked["name"])
        return response or self.get_response(request)

    def _respond(self, request: HttpRequest, asked_version: str | None, name: str) -> HttpResponseBase | None:
        is_current = asked_version == version()
        # A page from before an upgrade may go on fetching pictures, but must not mix in new code.
        if asked_version and not is_current and name.endswith((".js", ".css")):
            return None
        if not (response := self._file(request, name)):
            return None
        response["Cache-Control"] = FOREVER if is_current else "no-cache"
        if response.status_code == 200 and name.endswith((".js", ".css", ".svg")):
            return GZipMiddleware(self.get_response).process_response(request, response)
        return response

    def _file(self, request: HttpRequest, name: str) -> HttpResponseBase | None:
        if tag := request.META.get("HTTP_IF_NONE_MATCH"):
            request.META["HTTP_IF_NONE_MATCH"] = tag.removeprefix("W/")  # Compressing marked WhiteNoise's tag as weak.
        file = self.find_file(f"/static/{name}")
        return self.serve(file, request) if file else None

"""Every way that a call can fail, as {"code", "detail", "fields"?}."""

import errno
import logging
import math
import sys
from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.core import exceptions as django
from django.db import DatabaseError, InterfaceError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.csrf import csrf_exempt
from rest_framework import exceptions as drf
from rest_framework.response import Response

from heist_service.plumbing import errors
from heist_service.plumbing.storage import damage
from heist_service.plumbing.web.codec import encode

logger = logging.getLogger(__name__)

POSTGRESQL_DISK_FULL = "53100"

STATUSES = {
    errors.Invalid: 400,
    errors.Unauthenticated: 401,
    errors.Forbidden: 403,
    errors.NotFound: 404,
    errors.Conflict: 409,
}


class ApiError(errors.ServiceError):
    """A refusal with its HTTP status and headers."""

    def __init__(self, status: int, code: str, detail: str, fields: dict[str, list[str]] | None = None) -> None:
        super().__init__(code, detail)
        self.status = status
        self.fields = fields or {}
        self.headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}

    @property
    def body(self) -> dict[str, Any]:
        return {"code": self.code, "detail": self.detail} | ({"fields": self.fields} if self.fields else {})

    def as_json(self) -> HttpResponse:
        return HttpResponse(encode(self.body), "application/json", self.status, headers=self.headers)


def as_http(error: errors.ServiceError) -> ApiError:
    """The one place where a service's error gets a status."""
    if isinstance(error, ApiError):
        return error
    status = next(status for kind, status in STATUSES.items() if isinstance(error, kind))
    return ApiError(status, error.code, error.detail, error.fields)


def too_often(wait: float) -> ApiError:
    seconds = max(1, math.ceil(wait))
    detail = ngettext(
        "Too many tries. Wait %(seconds)d second, then try again.",
        "Too many tries. Wait %(seconds)d seconds, then try again.",
        seconds,
    )
    error = ApiError(429, "too_often", detail % {"seconds": seconds})
    error.headers["Retry-After"] = str(seconds)
    return error


def too_large() -> ApiError:
    size = settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 1024
    return ApiError(413, "too_large", _("The body is larger than the limit of %(size)d KiB.") % {"size": size})


def busy() -> ApiError:
    error = ApiError(503, "busy", _("The server is busy. Try again in a moment."))
    error.headers["Retry-After"] = "2"
    return error


def explain(error: BaseException | None) -> ApiError | None:
    """What to tell the caller about an exception, or None if it is a bug of ours."""
    match error:
        case errors.ServiceError():
            return as_http(error)
        case drf.ValidationError():
            return _invalid(error.detail)
        case drf.ParseError():
            return ApiError(400, "malformed", str(error.detail))
        case drf.NotAuthenticated() | drf.AuthenticationFailed():
            return ApiError(401, "bad_token", str(error.detail))
        case drf.APIException():
            return ApiError(error.status_code, getattr(error.detail, "code", error.default_code), str(error.detail))
        case Http404():
            return ApiError(404, "not_found", _("There is nothing at this address."))
        case django.PermissionDenied():
            return ApiError(403, "forbidden", _("That is not yours to do."))
        case django.RequestDataTooBig():
            return too_large()
        case django.DisallowedHost():
            return ApiError(400, "wrong_host", _("This server does not answer to that name."))
        case django.SuspiciousOperation() | django.BadRequest():
            return ApiError(400, "malformed", _("The server could not read that request."))
        case OperationalError() | InterfaceError() | OSError(errno=errno.ENOSPC):
            return _unavailable(error)
        case DatabaseError() if damage.is_damage(error):
            damage.report(settings.DATABASES["default"]["NAME"], error)
            return ApiError(503, "unavailable", _("The saved games are damaged. Heist’s own window says what to do."))
    return None


def handle_exception(error: Exception, context: dict[str, Any]) -> Response | None:
    """Django REST framework's exception handler. A bug goes on to Django, which logs it and calls `server_error`."""
    if (refusal := explain(error)) is None:
        return None
    return Response(refusal.body, refusal.status, headers=refusal.headers)


def refused(request: HttpRequest, exception: Exception | None) -> HttpResponse:
    """Django's view for every error: JSON under /api/, a page elsewhere."""
    error = explain(exception) or ApiError(500, "server_error", _("Something broke on the server. Try again."))
    if request.path.startswith("/api/"):
        return error.as_json()
    # Rendered without the request, whose user would need the database.
    return HttpResponse(render_to_string("error.html", {"error": error}), status=error.status, headers=error.headers)


def server_error(request: HttpRequest) -> HttpResponse:
    error = sys.exception()
    return refused(request, error if isinstance(error, Exception) else None)


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    """A failed CSRF check. Mostly it is a page that was open before its reader signed in on another tab."""
    detail = _("That page is out of date, or this browser blocks cookies. Go back, reload it and try again.")
    return refused(request, ApiError(403, "stale_form", detail))


@csrf_exempt
def no_such_route(request: HttpRequest) -> HttpResponse:
    detail = _("The API has no such route. Routes end in a slash, and are listed at /api/v1/docs/.")
    return ApiError(404, "not_found", detail).as_json()


def _invalid(details: object) -> ApiError:
    fields: dict[str, list[str]] = {}
    for field, reason in _reasons(details, ()):
        fields.setdefault(field, []).append(reason)
    sentences = [
        _("%(field)s: %(reason)s") % {"field": field, "reason": reasons[0]} if field else reasons[0]
        for field, reasons in fields.items()
    ]
    fields.pop("", None)
    return ApiError(400, "invalid", " ".join(sentences[:3]), fields)


def _reasons(details: object, path: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    """Flatten a serializer's nested errors to paths such as `conditions.0.seat`."""
    if isinstance(details, dict):
        for name, inner in details.items():
            yield from _reasons(inner, path if name == "non_field_errors" else (*path, str(name)))
    elif isinstance(details, list):
        for index, inner in enumerate(details):
            yield from _reasons(inner, path if isinstance(inner, str) else (*path, str(index)))
    else:
        yield ".".join(path), str(details)


def _unavailable(error: Exception) -> ApiError:
    logger.error("The database failed: %s", error)
    # SQLite reports a write that a quota or a size limit stopped as an I/O error.
    signs = ("disk is full", "disk i/o error", "no space left", "could not extend file")
    if getattr(error.__cause__, "sqlstate", "") == POSTGRESQL_DISK_FULL or any(
        it in str(error).lower() for it in signs
    ):
        detail = _("The server's disk is full or failing, so that was not saved. Make room, then try again.")
        refusal = ApiError(503, "disk_full", detail)
    else:
        refusal = ApiError(503, "unavailable", _("The server cannot reach its database. Try again in a moment."))
    refusal.headers["Retry-After"] = "2"
    return refusal

"""Choosing the language of a caller's text."""

from django.http import HttpRequest
from django.utils import translation


def choose(asked: str | None, default: str) -> str:
    """The best match for an `Accept-Language` header or a language's code, or else the default."""
    if not asked or not (wanted := asked.strip(", ").replace("_", "-").replace("*", default)):
        return default
    request = HttpRequest()  # a bare one, so that a cookie from another page in the same browser has no say
    request.META["HTTP_ACCEPT_LANGUAGE"] = f"{wanted},{default};q=0.001"
    return translation.get_language_from_request(request)

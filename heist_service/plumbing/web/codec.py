"""JSON in and out, by msgspec, so that a view can reply with a Struct."""

from collections.abc import Iterable, Mapping
from typing import IO, Any

import msgspec
from django.utils.functional import Promise
from django.utils.translation import gettext as _
from rest_framework.exceptions import ParseError
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

MAX_DEPTH = 16


def _as_text(value: object) -> str:
    if isinstance(value, Promise | str):  # Lazy translations, and subclasses such as SafeString.
        return "".join(str(value))
    raise NotImplementedError(type(value))


encode = msgspec.json.Encoder(enc_hook=_as_text).encode


class JSONRenderer(BaseRenderer):
    media_type = "application/json"
    format = "json"
    charset = None

    def render(
        self, data: Any, accepted_media_type: str | None = None, renderer_context: Mapping[str, Any] | None = None
    ) -> bytes:
        return b"" if data is None else encode(data)


class JSONParser(BaseParser):
    media_type = "application/json"

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        try:
            data = msgspec.json.decode(stream.read())
            if not _deeper_than(MAX_DEPTH, data):
                return data
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise ParseError(_("The body is not valid JSON (%(reason)s).") % {"reason": error}) from None
        except RecursionError:
            pass
        raise ParseError(_("The body is nested more than %(levels)d levels deep.") % {"levels": MAX_DEPTH})


class AlwaysJSON(DefaultContentNegotiation):
    """There is one format, so Accept has nothing to choose."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type


def _deeper_than(levels: int, data: object) -> bool:
    if not isinstance(data, dict | list):
        return False
    return levels == 0 or any(
        _deeper_than(levels - 1, it) for it in (data.values() if isinstance(data, dict) else data)
    )

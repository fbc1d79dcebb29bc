"""Lets `@extend_schema` describe replies with the very Structs that the views return."""

from typing import Any

import msgspec
from drf_spectacular.drainage import warn
from drf_spectacular.extensions import OpenApiSerializerExtension
from drf_spectacular.plumbing import ComponentIdentity, ResolvedComponent
from drf_spectacular.utils import OpenApiExample, OpenApiResponse


class Error(msgspec.Struct):
    """Why a call was refused. `code` is stable, `detail` is for a person, and `fields` names the inputs at fault."""

    code: str
    detail: str
    fields: dict[str, list[str]] | msgspec.UnsetType = msgspec.UNSET


# Status: its meaning, then an example's code and detail.
MEANINGS = {
    400: ("Malformed, or against the rules.", "invalid", "name: This field is required."),
    401: ("The token is missing or no longer good.", "bad_token", "That token is not valid."),
    403: ("Not yours to do.", "forbidden", "That is not yours to do."),
    404: ("There is no such thing.", "not_found", "There is nothing at this address."),
    405: ("The route does not take this method.", "method_not_allowed", 'Method "PUT" not allowed.'),
    409: ("Not now, or already taken.", "name_taken", "Someone at this table already has that name."),
    413: ("The body is over 16 KiB.", "too_large", "The body is larger than the limit of 16 KiB."),
    415: ("The body is not JSON.", "unsupported_media_type", 'Unsupported media type "text/plain" in request.'),
    429: ("Too often: see `Retry-After`.", "too_often", "Too many tries. Wait 5 seconds, then try again."),
    503: (
        "The database is down or full.",
        "unavailable",
        "The server cannot reach its database. Try again in a moment.",
    ),
}


def errors(*statuses: int) -> dict[int, OpenApiResponse]:
    """Entries for `responses=`, as in `{200: View, **errors(401, 404)}`."""
    responses = {}
    for status in statuses:
        meaning, code, detail = MEANINGS[status]
        example = OpenApiExample(code, {"code": code, "detail": detail})
        responses[status] = OpenApiResponse(Error, meaning, [example])
    return responses


class StructExtension(OpenApiSerializerExtension):
    target_class = msgspec.Struct
    match_subclasses = True

    def get_name(self, auto_schema: Any, direction: Any) -> str:
        return str(self.target.__name__)

    def get_identity(self, auto_schema: Any, direction: Any) -> ComponentIdentity:
        return ComponentIdentity(self.target.__name__)

    def map_serializer(self, auto_schema: Any, direction: Any) -> dict[str, Any]:
        (root,), parts = msgspec.json.schema_components([self.target], ref_template="#/components/schemas/{name}")
        own: dict[str, Any] = parts.pop(root["$ref"].rpartition("/")[2])
        for name, schema in parts.items():
            part = ResolvedComponent(name, ResolvedComponent.SCHEMA, schema, ComponentIdentity(name))
            auto_schema.registry.register_on_missing(part)
            if auto_schema.registry[part].schema not in (None, schema):
                warn(f'Two different types are named "{name}". Rename one.')
        return own

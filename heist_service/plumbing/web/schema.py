"""Describing routes in the OpenAPI schema, with the very Structs that they return."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

import msgspec
from drf_spectacular.drainage import warn
from drf_spectacular.extensions import OpenApiSerializerExtension
from drf_spectacular.plumbing import ComponentIdentity, ResolvedComponent
from drf_spectacular.utils import OpenApiExample, OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework.serializers import Serializer

Method = TypeVar("Method", bound=Callable[..., Any])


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
        "The server is busy, or its database is down or full: see `Retry-After`.",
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


def documented(
    name: str,
    reply: object = None,
    example: object = None,
    *,
    status: int = 200,
    body: tuple[type[Serializer[Any]], object] | None = None,
    refusals: Iterable[int] = (),
    anyone: bool = False,
    takes_token: bool = False,
    parameters: Sequence[OpenApiParameter] = (),
) -> Callable[[Method], Method]:
    """The route's entry in the schema, with its docstring as the description.

    `body` is a serializer with an example. A route for `anyone` ignores a token, unless it `takes_token`.
    """
    failures = {429, 503, *refusals, *(() if anyone else (401,)), *((400, 413, 415) if body else ())}
    examples = [OpenApiExample(name, example, response_only=True)] if example else []
    if body:
        examples.append(OpenApiExample(name, body[1], request_only=True))
    auth: list[Any] = [{}] if anyone else []
    if takes_token or not anyone:
        auth.append({"token": []})
    return extend_schema(
        operation_id=name,
        summary=name.replace("_", " ").capitalize(),
        request=body and body[0],
        responses={status: OpenApiResponse(reply, "Done."), **errors(*sorted(failures))},
        examples=examples,
        parameters=list(parameters),
        auth=auth,
    )


class StructExtension(OpenApiSerializerExtension):
    """A Struct is a component of the same name, less any `Out` at its end."""

    target_class = msgspec.Struct
    match_subclasses = True

    def get_name(self, auto_schema: Any, direction: Any) -> str:
        return str(self.target.__name__).removesuffix("Out")

    def get_identity(self, auto_schema: Any, direction: Any) -> ComponentIdentity:
        return ComponentIdentity(self.get_name(auto_schema, direction))

    def map_serializer(self, auto_schema: Any, direction: Any) -> dict[str, Any]:
        found = msgspec.json.schema_components([self.target], ref_template="#/components/schemas/{name}")
        (root,), parts = msgspec.json.decode(re.sub(rb'(?<=[a-z])Out"', b'"', msgspec.json.encode(found)))
        own: dict[str, Any] = parts.pop(root["$ref"].rpartition("/")[2])
        for name, schema in parts.items():
            part = ResolvedComponent(name, ResolvedComponent.SCHEMA, schema, ComponentIdentity(name))
            auto_schema.registry.register_on_missing(part)
            if auto_schema.registry[part].schema not in (None, schema):
                warn(f'Two different types are named "{name}". Rename one.')
        return own

"""Holding replies to the OpenAPI schema, more strictly than a client would: a field that it omits is a fault too."""

import json
import re
from functools import cache

import jsonschema_rs
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiJsonRenderer


@cache
def schema():
    return json.loads(OpenApiJsonRenderer().render(SchemaGenerator().get_schema(public=True)))


def operations():
    return {(method.upper(), path): it for path, item in schema()["paths"].items() for method, it in item.items()}


def _closed(part):
    if isinstance(part, list):
        return [_closed(item) for item in part]
    if not isinstance(part, dict):
        return part
    closed = {key: _closed(value) for key, value in part.items()}
    return {"additionalProperties": False} | closed if "properties" in part else closed


@cache
def _validator(shape):
    components = {"schemas": _closed(schema()["components"]["schemas"])}
    return jsonschema_rs.Draft202012Validator(json.loads(shape) | {"components": components}, validate_formats=True)


def check(value, shape):
    _validator(json.dumps(shape)).validate(value)


def check_reply(method, path, reply):
    """`path` is the one that was called, from /api/v1/ on. Returns the operation's name."""
    (operation,) = (
        operation
        for (its_method, template), operation in operations().items()
        if its_method == method and re.fullmatch(re.sub(r"{\w+}", "[^/]+", template), f"/api/v1/{path}")
    )
    assert str(reply.status_code) in operation["responses"], (method, path, reply.content)
    if reply.content:
        check(reply.json(), operation["responses"][str(reply.status_code)]["content"]["application/json"]["schema"])
    return operation["operationId"]

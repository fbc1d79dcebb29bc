import jsonschema
import msgspec
from django.urls import path
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.utils import extend_schema
from drf_spectacular.validation import validate_schema
from rest_framework.decorators import api_view

from heist_service.plumbing.web.schema import errors


class Rolled(msgspec.Struct, tag="rolled", tag_field="kind"):
    value: int


class Ended(msgspec.Struct, tag="ended", tag_field="kind"):
    winner: int | None


class Story(msgspec.Struct):
    events: list[Rolled | Ended]


def test_a_struct_describes_its_own_reply():
    @extend_schema(responses={200: Story, **errors(404, 429)})
    @api_view(["GET"])
    def story(request): ...

    schema = SchemaGenerator(patterns=[path("story/", story)]).get_schema(public=True)
    validate_schema(schema)
    responses = schema["paths"]["/story/"]["get"]["responses"]

    def allows(status, body):
        reply = responses[status]["content"]["application/json"]["schema"]
        return jsonschema.Draft202012Validator({**reply, "components": schema["components"]}).is_valid(body)

    assert allows("200", {"events": [{"kind": "rolled", "value": 4}, {"kind": "ended", "winner": None}]})
    assert not allows("200", {"events": [{"kind": "rolled", "winner": 1}]})
    assert allows("404", {"code": "not_found", "detail": "No."})
    assert not allows("429", {"code": "too_often"})


def test_the_served_schema_is_valid_openapi(client):
    schema = client.get("/api/v1/schema/?format=json").json()
    assert schema["openapi"] == "3.1.0"
    validate_schema(schema)


def test_the_schemas_own_errors_are_json(client):
    assert client.get("/api/v1/schema/?format=pdf").json()["code"] == "not_found"
    assert client.post("/api/v1/schema/").json()["code"] == "method_not_allowed"

import pytest
from django.db import OperationalError
from django.utils.translation import gettext_lazy
from rest_framework import exceptions, serializers
from rest_framework.decorators import api_view
from rest_framework.response import Response
from rest_framework.test import APIRequestFactory

from heist_service.plumbing.web.errors import ApiError


class Condition(serializers.Serializer):
    seat = serializers.IntegerField()


class Answer(serializers.Serializer):
    name = serializers.CharField()
    conditions = Condition(many=True, required=False)


@api_view(["POST"])
def answer(request):
    Answer(data=request.data).is_valid(raise_exception=True)
    return Response({"said": gettext_lazy("Thanks")})


def post(body, content_type="application/json", view=answer, **headers):
    return view(APIRequestFactory().generic("POST", "/api/", body, content_type, **headers)).render()


def raising(error):
    @api_view(["POST"])
    def view(request):
        raise error

    return post("{}", view=view)


def test_the_reply_is_json_whatever_is_accepted():
    assert post('{"name": "Zoë"}', HTTP_ACCEPT="text/html").content == b'{"said":"Thanks"}'


def test_invalid_input_names_the_field_and_the_reason():
    reply = post('{"conditions": [{"seat": 1}, {"seat": "x"}]}')
    assert reply.status_code == 400
    assert reply.data == {
        "code": "invalid",
        "detail": "name: This field is required. conditions.1.seat: A valid integer is required.",
        "fields": {"name": ["This field is required."], "conditions.1.seat": ["A valid integer is required."]},
    }


def test_a_body_of_the_wrong_shape_blames_no_field():
    assert post("[]").data == {"code": "invalid", "detail": "Invalid data. Expected a dictionary, but got list."}


@pytest.mark.parametrize(
    "body",
    [b"{", b'"\xff"', b'"\\ud800"', b"NaN", b"1e999", b"9" * 5000, b"[" * 17 + b"]" * 17, b"[" * 16_000],
    ids=range(8),
)
def test_malformed_json(body):
    reply = post(body)
    assert (reply.status_code, reply.data["code"]) == (400, "malformed")


def test_only_json_is_taken():
    reply = post("name=Ana", "application/x-www-form-urlencoded")
    assert (reply.status_code, reply.data["code"]) == (415, "unsupported_media_type")


def test_a_wrong_method_lists_the_right_ones():
    reply = answer(APIRequestFactory().get("/api/"))
    assert (reply.status_code, reply.data["code"]) == (405, "method_not_allowed")
    assert "POST" in reply["Allow"]


@pytest.mark.parametrize("error", [ApiError(401, "bad_token", "No."), exceptions.NotAuthenticated()])
def test_a_401_says_how_to_authenticate(error):
    reply = raising(error)
    assert (reply.status_code, reply["WWW-Authenticate"]) == (401, "Bearer")


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ("database or disk is full", "disk_full"),
        ('could not extend file "base/5/1": No space left on device', "disk_full"),
        ("database is locked", "unavailable"),
    ],
)
def test_a_failing_database_is_a_503(message, code):
    reply = raising(OperationalError(message))
    assert (reply.status_code, reply.data["code"]) == (503, code)


@pytest.mark.parametrize("path", ["/api/", "/api/v2/tables/", "/api/v1/schema"])
def test_an_unknown_api_path_is_json(client, path):
    reply = client.post(path)
    assert (reply.status_code, reply.json()["code"]) == (404, "not_found")


def test_an_unknown_page_leads_back_to_the_start(client):
    reply = client.get("/nowhere/")
    assert reply.status_code == 404
    assert b'href="/"' in reply.content

"""Somebody with an account, calling the API. Every reply is held to the OpenAPI schema."""

from tests.support import party
from tests.support.contract import check_reply
from tests.support.party import ok

PASSWORD = "vault door ajar"
NEW_PASSWORD = "a faster getaway car"


def call(http, method, path, body=None, token=None):
    reply = party.call(http, method, path, body, token)
    check_reply(method, path.partition("?")[0], reply)
    return reply


def refusal(reply):
    return reply.status_code, reply.json()["code"]


def sign_up(http, username, password=PASSWORD):
    return call(http, "POST", "accounts/", {"username": username, "password": password})


def sign_in(http, username, password=PASSWORD):
    return call(http, "POST", "accounts/tokens/", {"username": username, "password": password})


class Person:
    def __init__(self, http, username):
        keys = ok(sign_up(http, username))
        self.http, self.username, self.token, self.recovery_code = http, username, keys["token"], keys["recovery_code"]

    def call(self, method, path="", body=None):
        return call(self.http, method, f"accounts/me/{path}", body, self.token)

    def get(self, path=""):
        return ok(self.call("GET", path))

    def sit(self, table, token=None):
        """Join a `Party`, which then plays the seat."""
        seated = ok(call(self.http, "POST", f"tables/{table.code}/players/", {}, token or self.token))
        table.tokens[seated["seat"]] = seated["token"]
        return seated["token"]

    def sign_out(self):
        assert call(self.http, "DELETE", "accounts/tokens/current/", token=self.token).status_code == 204

"""The OpenAPI schema is valid, complete and true."""

from itertools import count

import requests
import schemathesis
from django.core.management import call_command
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis import GenerationMode, checks

from games.tables.api.base import REPLIES
from tests.support import contract, record
from tests.support.party import Party, call, ok

EXAMPLES = 3  # for each operation that takes input: so many that fit the schema, and as many that do not
PASSWORD = "vault door ajar"


def test_the_schema_is_valid_with_no_warnings(tmp_path):
    call_command("spectacular", "--validate", "--fail-on-warn", "--format=openapi-json", "--file", tmp_path / "schema")


def test_every_request_and_reply_has_an_example_that_fits_it():
    for route, operation in contract.operations().items():
        assert operation["description"], route
        for part in [operation.get("requestBody", {}), *operation["responses"].values()]:
            for body in part.get("content", {}).values():
                assert body.get("examples"), route
                for example in body["examples"].values():
                    contract.check(example["value"], body["schema"])


def test_the_example_replies_can_be_recorded_again(watch):
    fields = {name: reply.keys() for name, reply in record.replies(watch).items()}
    assert fields == {name: reply.keys() for name, reply in REPLIES.items()}


class Insider:
    """Holds real codes, ids and tokens, so that generated calls get past 401 and 404."""

    def __init__(self, http):
        self.http, self.usernames = http, (f"Fuzz {number}" for number in count())
        self.over, self.party, self.account = Party(http).start(), None, None
        self.finished = self.over.do(0, "POST", "call-off/")["game"]

    def signed_in(self):
        if not self.account or call(self.http, "GET", "accounts/me/", token=self.account).status_code != 200:
            body = {"username": next(self.usernames), "password": PASSWORD}
            self.account = ok(call(self.http, "POST", "accounts/", body))["token"]
        return self.account

    def prepare(self, operation):
        """A token, and values for the path and the body. What an earlier operation has spoilt is made anew."""
        name = operation.definition.raw["operationId"]
        if "gang" in operation.path and name != "make_gang":
            party = Party(self.http)
            gang = party.do(0, "POST", "gang/", {"name": "The Mob"})
            member, into, _third = (it["id"] for it in ok(call(self.http, "GET", f"gangs/{gang['key']}/"))["members"])
            for_accounts = name in ("link_member", "ask_to_link_member") or "/accounts/" in operation.path
            token = self.signed_in() if for_accounts else gang["owner_token"]
            real = {"code": party.code, "member": member, "into": into, **gang}
            if "{link_request}" in operation.path:
                call(self.http, "PUT", f"gangs/{gang['key']}/members/{member}/link-request/", token=self.signed_in())
                waiting = ok(call(self.http, "GET", f"gangs/{gang['key']}/link-requests/", token=token))
                real["link_request"] = waiting["requests"][0]["id"]
            return party.tokens[0] if "{code}" in operation.path else token, real
        if "/accounts/" in operation.path or "/profiles/" in operation.path:
            link = ok(call(self.http, "PUT", "accounts/me/sharing/", token=self.signed_in()))["shared_profile"]
            return self.account, {"key": link.split("/")[-2], "password": PASSWORD, "token": self.over.tokens[1]}
        if "/bargains/{id}/" in operation.path:
            party, favour = Party(self.http).start(), {"kind": "hire_next"}
            offer = party.do(1, "POST", "bargains/", {"to": 0, "give": favour, "get": favour})["bargains"][0]
            return party.tokens[0], {"code": party.code, "id": offer["id"]}
        if "{watcher}" in operation.path:
            party = Party(self.http)
            watcher = party.do(None, "POST", "watchers/", {"name": "Kit"})["watcher"]
            asker = name == "get_watchers_request" and party.do(None, "POST", f"watchers/{watcher}/request/")["token"]
            return asker or party.tokens[0], {"code": party.code, "watcher": watcher, "seat": 1}
        if name in ("change_settings", "start_game") or "/games/{id}/" in operation.path:
            return self.over.tokens[0], {"code": self.over.code, "id": self.finished}
        if not self.party or self.party.view()["revision"] != self.view["revision"]:
            self.party = Party(self.http, 4).start()
            self.view = self.party.view()
        token = self.party.tokens[self.view["boss"] if name in ("answer", "show_draft") else 0]
        question = self.view["question"]["id"]
        return token, {"code": self.party.code, "seat": 1, "prompt": question, "question": question, "turn": 1}


def test_schemathesis_finds_no_server_error_and_no_reply_that_departs_from_the_schema(server):
    api, insider, got_in = schemathesis.openapi.from_dict(contract.schema()), Insider(server.http), set()
    checks.load_all_checks()
    wanted = [
        "not_a_server_error",
        "status_code_conformance",
        "content_type_conformance",
        "response_schema_conformance",
    ]

    def fuzz(operation, mode, session):
        token, real = insider.prepare(operation)
        takes_input = bool(operation.body or operation.query)

        @settings(
            max_examples=EXAMPLES if takes_input else 1,
            derandomize=True,
            database=None,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(operation.as_strategy(generation_mode=mode))
        def send(case):
            for given_values in (case.path_parameters, case.body if mode.is_positive else None):
                if isinstance(given_values, dict):
                    given_values.update({name: real[name] for name in real.keys() & given_values.keys()})
            reply = case.call(server.url, session, headers={"Authorization": f"Bearer {token}"})
            case.validate_response(reply, checks=checks.CHECKS.get_by_names(wanted))
            if reply.status_code not in (401, 404):
                got_in.add(operation.definition.raw["operationId"])

        send()

    with requests.Session() as session:
        session.trust_env = False
        for operation in (result.ok() for result in api.get_all_operations()):
            fuzz(operation, GenerationMode.POSITIVE, session)
            if operation.body or operation.query:
                fuzz(operation, GenerationMode.NEGATIVE, session)
    assert {it["operationId"] for it in contract.operations().values()} - got_in <= {"get_seat_request", "sign_in"}

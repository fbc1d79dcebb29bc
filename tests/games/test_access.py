"""Every route and page, called with everything that a person can hold, against the lists in docs/access.md."""

import re
from collections import defaultdict
from pathlib import Path

import pytest
from django.test import Client
from django.urls import get_resolver

from accounts.models import User
from gangs.models import Member
from heist_service.plumbing.web import laptop
from tests.support import contract
from tests.support.night import rows, undone
from tests.support.party import call, ok

# Each heading of the page, with the callers that it lets in. Those of `OPEN` need only what is in the path.
OPEN = {"Nothing", "A table's code", "A game's id", "A profile's link", "A gang's link"}
LETS_IN = {
    "A request's token": {"asker"},
    "A watcher's token": {"watcher"},
    "A seat's token": {"host", "player", "that seat"},
    "The token of the seat that it concerns": {"that seat"},
    "The host's part": {"host"},
    "An account": {"account"},
    "A gang's owner token": {"owner"},
    "The laptop's token": {"laptop"},
    "A staff account": set(),
}
SEATS = {"host": 0, "player": 1, "that seat": 2}
OPENER = "opener_" + "k" * 16


def listed():
    """Each route on the page, with the headings that it stands under."""
    page = (Path(__file__).parents[2] / "docs/access.md").read_text()
    headings = defaultdict(set)
    for section in page.split("\n### ")[1:]:
        heading, _, text = section.partition("\n")
        for route in re.findall(r"`([^`]+)`", text):
            headings[route].add(heading)
    return headings


def routes(patterns, prefix="/"):
    """Each route as the page writes it, with its method and whole path. A page has no method. The admin is one page."""
    for pattern in patterns:
        path = prefix + re.sub(r"<\w+:(\w+)>", r"{\1}", str(pattern.pattern))
        if hasattr(pattern, "url_patterns") and path != "/admin/":
            yield from routes(pattern.url_patterns, path)
        elif path.startswith("/api/") and hasattr(pattern.callback, "cls"):
            short = path.removeprefix("/api/v1/")
            for method in ("GET", "POST", "PUT", "PATCH", "DELETE"):
                if hasattr(pattern.callback.cls, method.lower()):
                    yield f"{method} {short.removeprefix('tables/{code}/') or short}", (method, path)
        elif path != "/^api/":  # the reply to an unknown route
            yield path, (None, path)


ROUTES = dict(routes(get_resolver().url_patterns)) | {"/healthz": (None, "/healthz")}


class World:
    """A gang's game. A new device asks for seat 2, whose player has asked to be host. Kit watches, and Eli has left."""

    def __init__(self, gather):
        night = self.night = gather(5, code=ok(call(Client(), "POST", "tables/", {"opener_token": OPENER}))["code"])
        gang = night.do(0, "POST", "gang/", {"name": "The Mob"})
        night.do(4, "DELETE", "players/4/")
        night.start().do(2, "POST", "host/request/")
        account = ok(call(night.http, "POST", "accounts/", {"username": "Zed", "password": "vault door ajar"}))["token"]
        call(night.http, "PUT", "accounts/me/sharing/", token=account)
        self.tokens = {name: night.tokens[seat] for name, seat in SEATS.items()} | {
            "stranger": None,
            "asker": night.do(None, "POST", "players/2/request/")["token"],
            "watcher": night.do(None, "POST", "watchers/", {"name": "Kit"})["token"],
            "has left": night.tokens[4],
            "another table's host": gather(1).tokens[0],
            "account": account,
            "owner": gang["owner_token"],
            "opener": OPENER,
            "laptop": laptop.token(),
        }
        self.tokens["watcher's asker"] = night.do(None, "POST", "watchers/0/request/")["token"]
        self.gang_key, self.profile_key = gang["key"], User.objects.get().share_key
        self.member, self.game = Member.objects.get(name="Ben").pk, night.table.game_id

    def fill(self, path, **wrong):
        blanks = {"code": self.night.code, "seat": 2, "watcher": 0, "member": self.member, "game_id": self.game}
        blanks["id"] = 1 if "{code}" in path else self.game
        blanks["key"] = self.profile_key if "profiles/" in path else self.gang_key
        return path.format_map(defaultdict(lambda: 1, blanks | wrong))

    def call(self, method, path, caller, **wrong):
        """The body is the route's example in the schema. A reply must fit the schema, and hold nobody else's hand."""
        content = contract.operations()[method, path].get("requestBody", {}).get("content", {})
        body = next((it["value"] for kind in content.values() for it in kind["examples"].values()), None)
        if body and "key" in body:
            body = body | {"key": wrong.get("key", self.gang_key)}
        path = self.fill(path, **wrong).removeprefix("/api/v1/")
        reply = call(self.night.http, method, path, body, self.tokens[caller], Idempotency_Key="a")
        contract.check_reply(method, path, reply)
        said = reply.json() if reply.content else {}
        assert (said.get("me") or {}).get("seat") in (None, SEATS.get(caller)), (method, path, caller)
        return reply

    def lets_in(self, method, path, caller):
        """A refusal for any other reason, such as a move out of turn, shows that the caller got past the check."""
        reply = self.call(method, path, caller)
        return reply.status_code < 400 or reply.json()["code"] not in ("bad_token", "not_the_host", "needs_a_seat")


@pytest.fixture
def world(gather, settings):
    settings.HEIST_RATE_LIMITS = False  # most callers make a wrong guess at every route
    return World(gather)


def test_the_page_lists_every_route_under_a_known_heading():
    assert listed().keys() == ROUTES.keys(), "List each route and page under “Every route” in docs/access.md."
    assert set().union(*listed().values()) == OPEN | LETS_IN.keys()


def test_each_route_lets_in_those_whom_the_page_says_and_nobody_else(world):
    stored = rows()
    for route, headings in listed().items():
        method, path = ROUTES[route]
        if method is None:
            continue
        is_open = headings & OPEN
        welcome = {"stranger"} if is_open else set().union(*(LETS_IN[it] for it in headings))
        if "watchers/" in route and "asker" in welcome:
            welcome ^= {"asker", "watcher's asker"}
        for caller in welcome:
            with undone(world.night.watch):
                assert world.lets_in(method, path, caller), f"{route} turns away: {caller}"
        for caller in () if is_open else world.tokens.keys() - welcome:
            assert not world.lets_in(method, path, caller), f"{route} lets in: {caller}"
        assert rows() == stored, route


def test_a_code_an_id_or_a_link_has_to_be_the_right_one(world):
    nowhere = "00000000-0000-4000-8000-00000000ffff"
    wrong = {"A table's code": {"code": "ZZZZZ"}, "A game's id": {"id": nowhere, "game_id": nowhere}}
    for route, headings in listed().items():
        method, path = ROUTES[route]
        for heading in headings & OPEN - {"Nothing"}:
            blanks = wrong.get(heading, {"key": "unknown"})
            reply = (
                world.call(method, path, "stranger", **blanks) if method else Client().get(world.fill(path, **blanks))
            )
            assert reply.status_code == 404, route


def test_each_page_opens_for_those_whom_the_page_says_and_nobody_else(world):
    def opens(path, user=None, token=None):
        client = Client(headers={"Authorization": f"Bearer {token}"} if token else {})
        with undone(world.night.watch):
            if user:
                client.force_login(user)
            url = f"{world.fill(path)}?format=json"  # the schema is slow to write as YAML
            if (reply := client.get(url, follow=True)).status_code == 405:
                reply = client.post(url, follow=True)
        sent_to_sign_in = any(re.search("sign-in|login", address) for address, _ in reply.redirect_chain)
        given_nothing = not reply.streaming and reply.content == b'{"gangs": []}'
        return not (reply.status_code in (401, 403, 404) or sent_to_sign_in or given_nothing)

    user = User.objects.get()
    for route, headings in listed().items():
        if not route.startswith("/"):
            continue
        assert opens(route) == bool(headings & OPEN), route
        if not headings & OPEN:
            assert opens(route, user) == ("An account" in headings), route
            assert opens(route, token=world.tokens["laptop"]) == ("The laptop's token" in headings), route
            assert not opens(route, token=world.tokens["host"]), route

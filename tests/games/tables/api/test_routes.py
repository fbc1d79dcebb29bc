"""Every route, as a stranger, a player, the host and a player of another table. A new route needs a line here."""

import re

from django.urls import get_resolver

from tests.support import contract
from tests.support.night import rows, undone
from tests.support.party import call

ANYONE = (200, 200, 200, 401)
HOST = (401, 403, 200, 401)
HOST_NOT_NOW = (401, 403, 409, 401)
SEATED = (401, 200, 200, 401)
NO_SEAT_COUNTS = (401,) * 4

# The host is the Boss and is choosing a team. A new device wants seat 2, and seat 3 has asked to be host.
AT_A_TABLE = {
    "GET ": ANYONE,
    "GET network/": (200,) * 4,
    "PATCH ": HOST_NOT_NOW,
    "POST answers/": HOST,
    "POST payments/": (401, 400, 400, 401),
    "POST claims/": SEATED,
    "POST holds/": (401, 409, 409, 401),
    "PUT order/": (401, 409, 403, 401),
    "POST shown/": (401, 204, 204, 401),
    "PUT draft/": HOST,
    "GET rules/": ANYONE,
    "GET standings/": ANYONE,
    "POST games/": HOST_NOT_NOW,
    "GET door/": ANYONE,
    "POST players/": (201,) * 4,
    "PATCH players/{seat}/": HOST,
    "GET account/": SEATED,
    "PUT screen/": (200,) * 4,
    "DELETE account/": (401, 409, 409, 401),
    "GET gang/": (404, 404, 404, 401),
    "POST gang/": (401, 403, 201, 401),
    "POST gang/invitations/": (400,) * 4,
    "DELETE players/{seat}/": HOST,
    "PUT players/{seat}/stand-in/": HOST,
    "DELETE players/{seat}/stand-in/": HOST,
    "POST players/{seat}/request/": (409,) * 4,
    "GET players/{seat}/request/": NO_SEAT_COUNTS,
    "DELETE players/{seat}/request/": HOST,
    "PUT players/{seat}/request/approval/": HOST,
    "POST watchers/": (201,) * 4,
    "GET watchers/me/": SEATED,
    "PATCH watchers/{watcher}/": HOST,
    "DELETE watchers/{watcher}/": HOST,
    "POST watchers/{watcher}/swap/": HOST_NOT_NOW,
    "POST watch-instead/": SEATED,
    "POST bots/": (401, 403, 201, 401),
    "PUT seating/": HOST,
    "POST skips/": HOST,
    "PUT lock/": HOST,
    "DELETE lock/": HOST,
    "PUT pause/": HOST,
    "DELETE pause/": HOST,
    "POST talk-clock/": HOST,
    "POST last-heist/": HOST,
    "POST end/": HOST,
    "POST call-off/": HOST,
    "PUT host/": HOST,
    "POST host/request/": (401, 409, 200, 401),
    "DELETE host/request/": HOST,
}
API = {route.replace(" ", " tables/{code}/"): statuses for route, statuses in AT_A_TABLE.items()} | {
    "POST tables/": (201,) * 4,
    "POST wifi-codes/": (200,) * 4,
    "POST rule-sets/": (400,) * 4,
    "GET menu/": (200,) * 4,
    "GET games/{id}/events/": ANYONE,
    "GET games/{id}/heists/": (200,) * 4,
    "GET games/{id}/replay/": (409,) * 4,
    "GET games/{id}/reel/": (409,) * 4,
    "POST accounts/": (400,) * 4,
    "POST accounts/tokens/": (400,) * 4,
    "POST accounts/recoveries/": (400,) * 4,
    "DELETE accounts/tokens/current/": NO_SEAT_COUNTS,
    "GET accounts/me/": NO_SEAT_COUNTS,
    "PUT accounts/me/password/": NO_SEAT_COUNTS,
    "POST accounts/me/recovery-code/": NO_SEAT_COUNTS,
    "PUT accounts/me/sharing/": NO_SEAT_COUNTS,
    "DELETE accounts/me/sharing/": NO_SEAT_COUNTS,
    "POST accounts/me/seats/": NO_SEAT_COUNTS,
    "POST accounts/me/deletion/": NO_SEAT_COUNTS,
    "GET accounts/me/stats/": NO_SEAT_COUNTS,
    "GET accounts/me/games/": NO_SEAT_COUNTS,
    "GET accounts/me/grudges/": NO_SEAT_COUNTS,
    "GET accounts/me/export/": NO_SEAT_COUNTS,
    "GET profiles/{key}/": (404,) * 4,
}
# With a key that is unknown. tests/gangs has who may call these with a real one.
OF_A_GANG = {
    "": "GET PATCH DELETE",
    "nights/": "GET",
    "grudges/": "GET",
    "export/": "GET",
    "links/": "GET",
    "key/": "POST",
    "owner-token/": "POST",
    "members/{member}/": "PATCH DELETE",
    "members/{member}/merge/": "POST",
    "members/{member}/account/": "PUT DELETE",
}
API |= {f"{it} gangs/{{key}}/{path}": (404,) * 4 for path, methods in OF_A_GANG.items() for it in methods.split()}
# A seat's token means nothing outside the API, so all four get the same from a GET.
PAGES = {
    "": 200,
    "play/{code}/": 200,
    "table/{code}/": 200,
    "games/{game_id}/replay/": 409,
    "rules/": 400,
    "rules/file/": 400,
    "catalog.js": 200,
    "api/v1/schema/": 200,
    "api/v1/docs/": 200,
    "^api/": 404,
    "healthz": 200,
    "admin/": 302,
    "admin/password_change/": 302,
    "profiles/{key}/": 404,
    "account/": 302,
    "account/games/": 302,
    "account/grudges/": 302,
    "account/settings/": 302,
    "account/sharing/": 405,
    "account/sign-up/": 200,
    "account/sign-in/": 200,
    "account/sign-out/": 405,
    "account/recover/": 200,
    "account/recovery-code/": 302,
    "account/recovery-code/new/": 302,
    "account/password/": 302,
    "account/delete/": 302,
    "account/export/": 401,
    "account/seats/": 401,
    "account/tables/{code}/door/": 401,
    "account/tables/{code}/players/": 401,
    "account/tables/{code}/players/{seat}/request/": 401,
    "account/tables/{code}/watchers/": 401,
    "gangs/at-home/": 405,
    "gangs/{key}/account/": 302,
    **{
        f"gangs/{{key}}/{tab}": 404
        for tab in ("", "nights/", "grudges/", "run/", "games.csv", "turns.csv", "heist.xlsx")
    },
}
BODY = {
    "settings": {},
    "name": "Eli",
    "prompt": "1.1.1",
    "choice": [0, 1],
    "team": [0],
    "to": 2,
    "amount": 1,
    "on": True,
    "order": "play",
    "seat": 0,
    "seats": [3, 2, 1, 0],
}


def routes(patterns, prefix=""):
    """Each route's path, with its API view if it has one. The admin counts as one route."""
    for pattern in patterns:
        path = prefix + re.sub(r"<\w+:(\w+)>", r"{\1}", str(pattern.pattern))
        if hasattr(pattern, "url_patterns") and path != "admin/":
            yield from routes(pattern.url_patterns, path)
        else:
            yield path, getattr(pattern.callback, "cls", None) if path.startswith("api/") else None


def test_every_route_has_an_expectation():
    found = list(routes(get_resolver().url_patterns))
    assert {path for path, view in found if not view} == set(PAGES) - {"healthz"}  # which is middleware
    assert set(API) == {
        f"{method} {path.removeprefix('api/v1/')}"
        for path, view in found
        for method in ("GET", "POST", "PUT", "PATCH", "DELETE")
        if hasattr(view, method.lower())
    }


def test_every_route_answers_each_caller_as_it_should(night, gather, settings):
    settings.HEIST_RATE_LIMITS = False  # the fourth caller makes a wrong guess at every route
    night.start().do(None, "POST", "players/2/request/")
    night.do(3, "POST", "host/request/")
    night.do(None, "POST", "watchers/", {"name": "Kit"})
    callers = [(None, None), (night.tokens[1], 1), (night.tokens[0], 0), (gather(1).tokens[0], None)]
    game = night.table.game_id
    blanks = {
        "code": night.code,
        "seat": 2,
        "watcher": 0,
        "member": 1,
        "id": game,
        "game_id": game,
        "key": "unknown",
        "path": "unknown",
    }
    stored = rows()

    def api_status(route, token, seat):
        method, path = route.format(**blanks).split()
        with undone(night.watch):
            reply = call(night.http, method, path, BODY, token, Idempotency_Key="a")
            contract.check_reply(method, path, reply)
            assert reply.status_code < 400 or rows() == stored, route
        assert not reply.content or (reply.json().get("me") or {}).get("seat") in (None, seat), route
        return reply.status_code

    def page_statuses(route):
        headers = [{"Authorization": f"Bearer {token}"} if token else {} for token, _ in callers]
        url = f"/{route.format(**blanks).lstrip('^')}?format=json"  # the schema is slow to write as YAML
        return {night.http.get(url, headers=it).status_code for it in headers}

    assert {route: tuple(api_status(route, *caller) for caller in callers) for route in API} == API
    assert {route: page_statuses(route) for route in PAGES} == {route: {status} for route, status in PAGES.items()}

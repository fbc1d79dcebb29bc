"""A short night that uses each library that a game at home depends on."""

import re

from tests.accounts.people import Person
from tests.support.party import Party
from tests.support.sockets import open_socket
from tests.support.waiting import eventually


def play_a_night(server):
    party = Party(server.http, 2, target=10, window_seconds=None)
    member = Person(server.http, "Zoë")
    member.sit(party)
    for page in ("/", f"/table/{party.code}/", f"/play/{party.code}/"):
        script = re.search(r'<script [^>]*src="(/static/[^"]+)"', server.http.get(page).raise_for_status().text)[1]
        assert server.http.get(script).headers["content-type"].startswith("text/javascript")
    with open_socket(server, party.code) as screen:
        assert screen.view()["status"] == "lobby"
        end = party.start().play_until()
        assert end["winners"]
        while screen.view()["status"] != "finished":
            pass
    assert server.http.get(f"/api/v1/games/{end['game']}/reel/").is_success
    assert eventually(lambda: member.get("games/")["games"])
    assert server.http.get("/api/v1/schema/").is_success
    assert "Traceback" not in server.log

"""Plays a game of Heist against two bots, with nothing but the standard library.

python examples/client.py http://localhost:8000
"""

import json
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

Json = dict[str, Any]


class Refused(Exception):
    def __init__(self, status: int, error: Json) -> None:
        super().__init__(error["detail"])
        self.status = status


class Client:
    def __init__(self, server: str) -> None:
        self.server, self.token = server.rstrip("/"), ""

    def call(self, method: str, path: str, body: Json | None = None) -> Json:
        data = None if body is None else json.dumps(body).encode()
        request = Request(f"{self.server}/api/v1/{path}", data, {"Content-Type": "application/json"}, method=method)
        if self.token:
            request.add_header("Authorization", f"Bearer {self.token}")
        try:
            with urlopen(request, timeout=10) as reply:
                return dict(json.load(reply))
        except HTTPError as error:
            raise Refused(error.code, json.load(error)) from None


def choose(view: Json) -> Json:
    """A legal answer to any prompt, under any settings."""
    prompt, me = view["prompt"], view["me"]
    if prompt["kind"] == "window":
        return {"choice": ["use" if me["can_use"] else "pass"]}
    if prompt["kind"] != "team":  # values are sorted, so this takes the best loot
        return {"choice": prompt["options"][::-1][: prompt["min"]]}
    team = [me["seat"], *(seat for seat in prompt["options"] if seat != me["seat"])][: prompt["min"]]
    total = view["terms"]["total"]
    shares = None if total is None else [(total + place) // len(team) for place in range(len(team))]
    return {"choice": team, "shares": shares}


def play(client: Client) -> None:
    table = "tables/{code}/".format(**client.call("POST", "tables/", {"settings": {"target": 10, "pace": "instant"}}))
    client.token = client.call("POST", f"{table}players/", {"name": "Ana"})["token"]
    client.call("POST", f"{table}bots/", {"fill_to": 3})
    view, told = client.call("POST", f"{table}games/"), 0
    while True:
        for beat in view["story"]:
            if beat["n"] > told:
                told = beat["n"]
                print(beat["text"])
        if view["status"] == "finished":
            return
        try:
            if view["prompt"]:
                view = client.call("POST", f"{table}answers/", {"prompt": view["prompt"]["id"], **choose(view)})
            elif view["pitches"] and view["me"]["seat"] in view["pitches"]["waiting_on"]:
                view = client.call("POST", f"{table}claims/", {"role": "wheelman"})  # true or not
            else:
                time.sleep(0.1)  # a WebSocket would push the next view instead
                view = client.call("GET", table)
        except Refused as refusal:
            if refusal.status != 409:  # 409: the game has moved on
                raise
            view = client.call("GET", table)


if __name__ == "__main__":
    play(Client(sys.argv[1] if len(sys.argv) > 1 else "http://localhost:8000"))

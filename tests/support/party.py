"""People at a table, playing through the REST API: of a real server (`server.http`), or of Django's test client."""

import json
from random import Random

from django.test import Client

NAMES = ["Ana", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo"]


def call(http, method, path, body=None, token=None, **headers):
    """`path` is under /api/v1/, and a header's name has underscores for its hyphens."""
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    if isinstance(http, Client):
        data = "" if body is None else json.dumps(body)
        return http.generic(method, f"/api/v1/{path}", data, "application/json", headers=headers)
    return http.request(method, f"/api/v1/{path}", json=body, headers=headers)


def ok(reply):
    assert reply.status_code in (200, 201), reply.content
    return reply.json()


def any_answer(view, rng):
    """A legal answer to the view's prompt, under any settings."""
    prompt = view["prompt"]
    choice = rng.sample(prompt["options"], rng.randint(prompt["min"], prompt["max"]))
    if prompt["kind"] != "team":
        return {"prompt": prompt["id"], "choice": choice}
    team = [view["boss"], *[seat for seat in choice if seat != view["boss"]][: len(choice) - 1]]
    answer = {"prompt": prompt["id"], "choice": team}
    if (total := view["terms"]["total"]) is not None:
        answer["shares"] = [(total + place) // len(team) for place in range(len(team))]
    return answer


class Party:
    """Seat 0 is the host. A seat of None is a stranger, or the shared screen."""

    def __init__(self, http, people=3, code=None, **settings):
        self.http, self.tokens, self.rng = http, {}, Random(0)
        self.code = code or ok(call(http, "POST", "tables/", {"settings": settings}))["code"]
        for name in NAMES[:people] if isinstance(people, int) else people:
            self.join(name)

    def call(self, seat, method, path="", body=None, **headers):
        token = None if seat is None else self.tokens[seat]
        return call(self.http, method, f"tables/{self.code}/{path}", body, token, **headers)

    def do(self, seat, method, path="", body=None, **headers):
        return ok(self.call(seat, method, path, body, **headers))

    def join(self, name):
        seated = self.do(None, "POST", "players/", {"name": name})
        self.tokens[seated["seat"]] = seated["token"]
        return seated["seat"]

    def view(self, seat=None):
        return self.do(seat, "GET")

    def start(self):
        self.do(0, "POST", "games/")
        return self

    def answer(self, seat, *choice, **terms):
        return self.do(seat, "POST", "answers/", {"prompt": self.view(seat)["prompt"]["id"], "choice": choice, **terms})

    def step(self):
        """One of the party answers at random. False if none of them is asked anything."""
        question = self.view()["question"]
        for seat in question["seats"] if question else []:
            if seat in self.tokens and (view := self.view(seat))["prompt"]:
                self.do(seat, "POST", "answers/", any_answer(view, self.rng))
                return True
        return False

    def play_until(self, reached=lambda view: view["status"] == "finished"):
        while not reached(view := self.view()):
            assert self.step(), "the game is waiting for nobody in this party"
        return view

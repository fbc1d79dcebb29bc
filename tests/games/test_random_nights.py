"""Seeded evenings at which people try anything, come and go, and the service restarts."""

import json
from contextlib import suppress
from random import Random

import msgspec
import pytest

from games.models import SeatToken, Status
from games.tables import selectors, snapshots, tokens
from games.tables.services import clock, controls, hosts, seats, tables
from games.tables.services.editing import edit_room
from heist_service.plumbing.errors import ServiceError
from tests.support import contract
from tests.support.night import Night, rows, undone
from tests.support.party import any_answer, call
from tests.support.random_play import random_settings

STEPS = 80


class RandomNight(Night):
    def __init__(self, watch, seed, edition):
        rng = Random(f"{seed} {edition}")
        people = rng.randint(4, 6)
        self.asking = {}  # new devices, by the seat that they have asked for
        super().__init__(watch, people, **msgspec.to_builtins(random_settings(rng, edition, people)) | {"target": 8})
        self.rng = rng

    def call(self, seat, method, path="", body=None, **headers):
        reply = super().call(seat, method, path, body, **headers)
        contract.check_reply(method, f"tables/{self.code}/{path}", reply)
        return reply

    def attempt(self, *arguments, **headers):
        before = rows()
        reply = self.call(*arguments, **headers)
        if reply.status_code < 400:
            return reply.content and reply.json()
        assert reply.status_code in (400, 403, 404, 409)
        assert rows() == before
        return None

    def anything(self, view):
        rng, people = self.rng, list(self.tokens)
        if not people or rng.random() < 0.04:
            seated = self.attempt(None, "POST", "players/", {"name": f"Guest {rng.randrange(20)}"})
            self.tokens |= {seated["seat"]: seated["token"]} if seated else {}
        elif rng.random() < 0.6 and not view["paused"] and view["question"]:
            asked = [seat for seat in view["question"]["seats"] if seat in people]
            if asked and (own := self.view(rng.choice(asked)))["prompt"]:
                self.do(own["me"]["seat"], "POST", "answers/", any_answer(own, rng))
            else:
                self.wait(rng.choice([3, 25]))
        elif rng.random() < (0.4 if view["deadline"] else 0.06):
            self.watch.jump(rng.choice([1, 60]))
            clock.restart_countdowns()
            clock.sweep()
        else:
            self.meddle(view, rng.choice(people))

    def meddle(self, view, somebody):
        rng, everyone = self.rng, [player["seat"] for player in view["players"] if not player["left"]]
        host = next(player["seat"] for player in view["players"] if player["host"])
        other, asked_for = rng.choice(everyone), rng.choice([*self.asking] or everyone)
        choices = [
            (20 * (view["status"] != "playing"), host, "POST", "games/"),
            (20 * view["paused"], host, "DELETE", "pause/"),
            (1 + 20 * view["players_needed"], host, "POST", "bots/", {}),
            (3, host, "POST", "skips/", {"seat": rng.choice(view["waiting_on"] or everyone)}),
            (1.5, host, "PUT", "pause/"),
            (1, host, rng.choice(["PUT", "DELETE"]), "lock/"),
            (1, host, "PUT", "seating/", {"seats": rng.sample(everyone, len(everyone))}),
            (1, host, "PUT", "host/", {"seat": other}),
            (1, host, "POST", rng.choice(["talk-clock/", "talk-clock/", "last-heist/", "call-off/"])),
            (1, host, "DELETE", f"players/{other}/"),
            (1, somebody, "DELETE", f"players/{somebody}/"),
            (3, rng.choice([host, somebody]), rng.choice(["PUT", "DELETE"]), f"players/{somebody}/stand-in/"),
            (2, somebody, rng.choice(["POST", "DELETE"]), "host/request/"),
            (1.5, None, "POST", f"players/{other}/request/"),
            (5 * len(self.asking), host, "PUT", f"players/{asked_for}/request/approval/"),
            (len(self.asking), somebody, "DELETE", f"players/{asked_for}/request/"),
            (2, somebody, "POST", "payments/", {"to": other, "amount": 1}),
            (2, somebody, "POST", "claims/", {"role": "muscle", "pick": 1}),
            (2, somebody, "POST", "holds/", {}),
            (8, somebody, "PUT", "order/", {"order": rng.choice(["play", "sit_out", "ask"])}),
            (2, somebody, "POST", "shown/", {}),
            (1, view["boss"] if view["boss"] in self.tokens else host, "PUT", "draft/", {"team": [other]}),
        ]
        ((_, *arguments),) = rng.choices(choices, [weight for weight, *_ in choices])
        reply = self.attempt(*arguments, Idempotency_Key=str(rng.random()))
        if reply and "token" in reply:
            self.asking[reply["seat"]] = reply["token"]

    def follow_tokens(self, live, view):
        granted = {seat: token for seat, token in self.asking.items() if tokens.digest(token) in live}
        self.tokens = {seat: token for seat, token in self.tokens.items() if tokens.digest(token) in live} | granted
        self.asking = {asked["seat"]: self.asking[asked["seat"]] for asked in view["seat_requests"]}


def moves_on_alone(night, seat):
    """Everybody else has wandered off. Can this one person get the game past where it stands?"""

    def do(service, **arguments):
        with suppress(ServiceError), edit_room(night.code) as room:
            service(room, room.holder_of(night.tokens[seat]), **arguments)

    def push(room, me):
        table = room.table
        seats.set_stand_in(room, me, seat, on=False)
        if table.host != seat:
            hosts.request(room, me)
        elif table.paused:
            controls.set_paused(room, me, on=False)
        elif room.facts.question is None and len(room.seated) < room.sights.book.min_players:
            seats.add_bots(room, me)
        elif table.status != Status.PLAYING:
            tables.start_game(room, me)
        elif room.facts.question.seats and not room.facts.question.countdown:
            controls.skip(room, me, room.facts.question.seats[0])

    def standing():
        room = selectors.snapshot(night.code)
        question = room.facts.question
        return room.question_id, room.table.host, room.table.deadline or (question and question.close_call)

    with undone(night.watch):
        start, host, deadline = standing()
        night.view(host)  # The host wanders off only now, so this person was already there.
        for _ in range(30):
            do(push)
            if host != seat or deadline:
                night.wait_until(night.table.wake_at or night.watch.now)
            question, host, deadline = standing()
            if question != start:
                return True
            if not SeatToken.objects.filter(digest=tokens.digest(night.tokens[seat])).exists():
                return True  # their seat has gone to their new device, which is asked next time
    return False


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("edition", ["revised", "original"])
def test_no_table_gets_stuck_and_every_screen_is_current(watch, broadcasts, edition, seed):
    night, revisions = RandomNight(watch, seed, edition), {}
    view = night.start().view()
    for step in range(STEPS):
        night.anything(view)
        snapshots.forget_all()  # so that what was sent is compared with what was stored
        sent, view = broadcasts[-1], night.view()
        assert sent.live_tokens == selectors.snapshot(night.code).live_tokens
        night.follow_tokens(sent.live_tokens, view)
        assert night.tokens.keys() == {
            it["seat"] for it in view["players"] if not it["left"] and (it["stand_in"] or not it["bot"])
        }
        assert sum(player["host"] for player in view["players"]) == bool(night.tokens)

        seat = night.rng.choice([*night.tokens] or [None])
        for viewer, fresh in [(None, view), (seat, night.view(seat))]:
            pushed = json.loads(sent.views.json(None if viewer is None else sent.holder_of(night.tokens[viewer])))
            assert pushed | {"now": None} == fresh | {"now": None}, f"step {step}"
            assert fresh["revision"] >= revisions.get(viewer, 0)
            revisions[viewer] = fresh["revision"]

        if seat is not None and (step % 3 == 0 or view["paused"] or not view["question"]):
            assert moves_on_alone(night, seat), f"step {step}"
        broadcasts[:] = [sent]
    for token in (None, *night.tokens.values()):
        path = f"games/{view['game']}/events/"
        contract.check_reply("GET", path, call(night.http, "GET", path, token=token))

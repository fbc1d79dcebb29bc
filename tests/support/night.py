"""A party at a table of the service in this process, where a test sets the time and deals the cards."""

from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

from django.apps import apps
from django.db import transaction
from django.test import Client

from games.models import Table
from games.tables.services import clock
from tests.support.party import Party, call, ok

EVENING = datetime(2026, 1, 1, 20, tzinfo=UTC)


class Watch:
    """Stands in for the server's clock."""

    def __init__(self):
        self.now = EVENING

    def jump(self, seconds):
        """Time passes with the service down: no alarm rings."""
        self.now += timedelta(seconds=seconds)


def moment(text):
    return datetime.fromisoformat(text)


def rows():
    """Everything that is stored about tables and games."""
    return {model: sorted(model.objects.values_list(), key=repr) for model in apps.get_app_config("games").get_models()}


@contextmanager
def undone(watch):
    """What happens inside never happened."""
    before = watch.now
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
    watch.now = before


class Night(Party):
    def __init__(self, watch, people=4, code=None, **settings):
        self.watch = watch
        super().__init__(Client(), people, code, **settings)

    @property
    def table(self):
        return Table.objects.get(code=self.code)

    def wait(self, seconds):
        """Time passes, and every alarm rings punctually."""
        self.wait_until(self.watch.now + timedelta(seconds=seconds))
        return self.view()

    def wait_until(self, end):
        while (table := self.table).wake_at and table.wake_at <= end:
            self.watch.now = max(self.watch.now, table.wake_at)
            clock.run_due(table.pk)
        self.watch.now = end

    def refusal(self, seat, method, path="", body=None, **headers):
        """The status and code of a refused call, which must say why and change nothing."""
        before = rows()
        reply = self.call(seat, method, path, body, **headers)
        assert reply.status_code >= 400, "the call was accepted"
        assert reply["Content-Type"] == "application/json"
        assert reply.json()["detail"].endswith(".")
        assert rows() == before
        return reply.status_code, reply.json()["code"]

    def events(self, seat=None, after=0):
        path = f"games/{self.table.game_id}/events/?after={after}"
        return ok(call(self.http, "GET", path, token=self.tokens.get(seat)))["events"]

    def notices(self):
        return [(e["what"], e["seat"], e["by"]) for e in self.events() if e["kind"] == "notice"]

    def player(self, seat):
        return next((player for player in self.view()["players"] if player["seat"] == seat), None)

    def host(self):
        return next((player["seat"] for player in self.view()["players"] if player["host"]), None)

    def everyone_passes(self):
        for seat in self.view()["question"]["seats"]:
            if self.view(seat)["prompt"]:
                view = self.answer(seat, "pass")
        return view

    def to_the_window(self):
        """Seat 0 takes seat 1, and the forming window waits for seats 2 and up."""
        self.start().answer(0, 0, 1)
        return self

    def to_the_countdown(self):
        """On to the pursuit window, which counts down for seats 2 and up."""
        self.to_the_window().everyone_passes()
        self.answer(0, "roll")
        return self

    def play_a_turn(self):
        """The Boss takes the next seat, nobody uses a card, and each takes the best loot. Returns the last answer."""
        view = self.view()
        turn, seats = view["turn"], [player["seat"] for player in view["players"]]
        while view["turn"] == turn and view["question"]:
            seat, prompt = next((s, p) for s in view["question"]["seats"] if (p := self.view(s)["prompt"]))
            choice = [seat, seats[(seats.index(seat) + 1) % len(seats)]]
            body = {"prompt": prompt["id"], "choice": choice if prompt["kind"] == "team" else prompt["options"][-1:]}
            view = self.do(seat, "POST", "answers/", body)
        return seat, body

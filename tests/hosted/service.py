"""A whole hosted service, and people playing at it."""

import contextlib
import itertools
import json
import threading
from random import Random

import httpx
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from tests.support.party import Party, any_answer
from tests.support.server import Server, Worker
from tests.support.stores import Postgres, Redis
from tests.support.waiting import eventually

RETRY = 0.1


class Service:
    """Two web processes, a worker, PostgreSQL and Redis. Calls take turns between the web processes, as at a proxy."""

    def __init__(self, stack):
        self.postgres, self.redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
        env = {"DATABASE_URL": self.postgres.url, "REDIS_URL": self.redis.url, "SECRET_KEY": "shared " * 8}
        self.webs = [Server({**env, "HEIST_RATE_LIMITS": "on"}) for _ in range(2)]
        self.worker = Worker({**env, "HEIST_HEARTBEAT_FILE": "heartbeat"})
        self.parts = {"web": self.webs[0], "worker": self.worker, "redis": self.redis, "postgres": self.postgres}
        self._turns = itertools.cycle(self.webs)
        for process in (*self.webs, self.worker):
            stack.callback(process.close)
            process.start(wait=False)
        for process in (*self.webs, self.worker):
            process.wait()

    def request(self, *args, **options):
        first = next(self._turns)
        try:
            return first.http.request(*args, **options)
        except httpx.ConnectError:
            return self.other_than(first).http.request(*args, **options)

    def other_than(self, web):
        return self.webs[1 - self.webs.index(web)]

    def worker_gets_a_task(self):
        heartbeat = self.worker.folder / "heartbeat"
        heartbeat.unlink(missing_ok=True)
        return eventually(heartbeat.exists)


class Screen(threading.Thread):
    """Reconnects as connection.js does, but never pings or polls, so every view is one that the service pushed."""

    def __init__(self, webs, code, token):
        super().__init__(daemon=True)
        self.urls = itertools.cycle(f"{web.socket_url}/ws/v1/tables/{code}/" for web in webs)
        self.token, self.view = token, None
        self.off, self._taking = threading.Event(), threading.Lock()
        self.start()

    def take(self, view):
        with self._taking:
            if self.view is None or view["revision"] > self.view["revision"]:
                self.view = view

    def run(self):
        while not self.off.is_set():
            with contextlib.suppress(OSError, WebSocketException), connect(next(self.urls), proxy=None) as socket:
                socket.send(json.dumps({"type": "hello", "token": self.token}))
                while not self.off.is_set():
                    with contextlib.suppress(TimeoutError):
                        self.take(json.loads(socket.recv(RETRY))["view"])
            self.off.wait(RETRY)


class WatchedParty(Party):
    """Every phone and the shared screen has a socket, and neighbours are on different web processes."""

    def __init__(self, service, stack, people, **settings):
        super().__init__(service, people, **settings)
        orders = itertools.cycle([service.webs, service.webs[::-1]])
        viewers = {**self.tokens, None: None}
        self.screens = {seat: Screen(next(orders), self.code, token) for seat, token in viewers.items()}
        for screen in self.screens.values():
            stack.callback(screen.off.set)
        self.all_show(lambda view: True)

    def all_show(self, wanted):
        return eventually(lambda: all(it.view and wanted(it.view) for it in self.screens.values()))

    def all_are_current(self):
        def current():
            return all(it.view["revision"] == self.view(seat)["revision"] for seat, it in self.screens.items())

        return eventually(current, every=RETRY)

    def reach_a_countdown(self):
        """The id of its question. Nobody will answer it."""
        question = self.start().play_until(lambda view: view["deadline"])["question"]["id"]
        self.all_are_current()
        return question

    def all_show_the_end_of(self, question):
        return self.all_show(lambda view: not view["question"] or view["question"]["id"] != question)


class BusyParty(WatchedParty):
    """They answer whatever their own screens ask, through any fault, until they are told to stop."""

    def __init__(self, service, stack):
        super().__init__(service, stack, 4, target=100, loot_deck=[1] * 10)
        self.acknowledged, self.troubles, self._enough = [], [], threading.Event()
        self.start()
        self._playing = threading.Thread(target=self._play)
        self._playing.start()
        stack.callback(self.stop)

    def _play(self):
        rng = Random(0)
        while not self._enough.wait(RETRY):
            if asked := [(seat, view) for seat, it in self.screens.items() if (view := it.view)["prompt"]]:
                seat, view = rng.choice(asked)
                self._answer(seat, any_answer(view, rng))

    def _answer(self, seat, answer):
        try:
            reply = self.call(seat, "POST", "answers/", answer)
        except httpx.TransportError:
            self.troubles.append("no reply")
            return
        if reply.is_success:
            self.acknowledged.append((seat, answer))
            self.screens[seat].take(reply.json())
        elif reply.status_code != 409:  # a screen that is a moment behind may answer a question that has passed
            self.troubles.append(reply.json()["code"])

    def plays_on(self):
        """Until more answers have been accepted, and every screen has moved."""
        accepted, revisions = len(self.acknowledged), {it: it.view["revision"] for it in self.screens.values()}
        eventually(lambda: len(self.acknowledged) >= accepted + 3)
        return eventually(lambda: all(it.view["revision"] > revision for it, revision in revisions.items()))

    def stop(self):
        self._enough.set()
        self._playing.join()

    def lost_answers(self):
        """A kept answer is accepted again with no effect. The pause stops a lost one from being accepted afresh."""
        self.stop()
        self.do(0, "PUT", "pause/")
        return [it for seat, it in self.acknowledged if not self.call(seat, "POST", "answers/", it).is_success]

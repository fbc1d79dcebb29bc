"""Six phones and a shared screen at one of Heist's tables."""

import asyncio
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import cycle
from random import Random
from statistics import median
from typing import Any

from benchmarks.devices import HeistDevice, HttpConnection
from tests.support.party import NAMES, any_answer

PHONES = 6
USES = 0.2  # the share of window answers that are "use"
OWN_FIELDS = {"revision": None, "me": None, "prompt": None, "now": None}


@dataclass
class Move:
    """`ms` runs from the tap to the last screen that changed. A sealed answer changes only its own phone."""

    ms: float
    public: bool
    kind: str = ""
    turn: int = 0


def tap_to_last_screen(moves: Iterable[Move]) -> float:
    """Sealed answers are quicker, and would flatter the median."""
    return median(move.ms for move in moves if move.public)


class Table:
    def __init__(self, port: int, seed: int = 0, settings: object = None, languages: Sequence[str] = ("en",)) -> None:
        """The devices take the `languages` in turn."""
        self.http, self.rng, self.settings = HttpConnection(port), Random(seed), settings or {}
        self.languages = languages

    async def sit_down(self) -> None:
        self.code = (await self.http.post("/api/v1/tables/", {"settings": self.settings}))["code"]
        tokens = [(await self.post("players", {"name": name}))["token"] for name in NAMES[:PHONES]]
        viewers = zip((*tokens, None), cycle(self.languages))
        self.devices = [HeistDevice(self.http.port, self.code, token, language) for token, language in viewers]
        self.host, self.screen = self.devices[0], self.devices[-1]
        await self.post("games", {}, self.host.token)

    async def switch_on(self) -> None:
        for device in self.devices:
            await device.open()

    async def open(self) -> "Table":
        await self.sit_down()
        await self.switch_on()
        return self

    async def post(self, route: str, body: object, token: str | None = None, language: str = "en") -> Any:
        return await self.http.post(f"/api/v1/tables/{self.code}/{route}/", body, token, language)

    @property
    def finished(self) -> bool:
        return bool(self.screen.view["status"] == "finished")

    @property
    def seconds_left(self) -> float | None:
        """Of the countdown, if one is running."""
        deadline = self.screen.view["deadline"]
        return (datetime.fromisoformat(deadline) - datetime.now(UTC)).total_seconds() if deadline else None

    async def move(self) -> Move:
        """Somebody who is asked answers at random. When the game is over, the host starts the rematch."""
        if self.finished:
            return await self._tap(self.host, "games", {}, "rematch")
        asked = [device for device in self.devices if device.view["prompt"]]
        if not asked:  # A close pursuit stays open for a while. Holding it asks again, with no wait.
            return await self._tap(self.host, "holds", {}, "hold")
        phone = self.rng.choice(asked)
        answer, kind = any_answer(phone.view, self.rng), phone.view["prompt"]["kind"]
        if kind == "window":
            answer["choice"] = ["use" if self.rng.random() < USES else "pass"]
        return await self._tap(phone, "answers", answer, kind)

    async def play(self, moves: int, rest: float = 0) -> list[Move]:
        played = []
        for _ in range(moves):
            played.append(await self.move())
            await asyncio.sleep(rest)
        return played

    async def _tap(self, phone: HeistDevice, route: str, body: object, kind: str) -> Move:
        before, revisions = phone.view, {device: device.revision for device in self.devices}
        tapped = time.perf_counter()
        after = await self.post(route, body, phone.token, phone.language)
        public = before | OWN_FIELDS != after | OWN_FIELDS
        changed = self.devices if public else [phone]
        for device in changed:
            await device.reaches(revisions[device] + 1)
        return Move((max(device.shown_at for device in changed) - tapped) * 1000, public, kind, before["turn"])

    def close(self) -> None:
        self.http.close()
        for device in self.devices:
            device.close()

"""boardgame.io, and the same phones speaking its protocol. Its packages are installed for one run only."""

import os
import shutil
import subprocess
import time
from pathlib import Path
from random import Random
from typing import Any

import msgspec

from benchmarks.devices import Device, HttpConnection
from benchmarks.table import PHONES, USES, Move
from tests.support.party import NAMES
from tests.support.process import Process, free_port

PACKAGES = ["boardgame.io@0.50.2", "bgio-postgres@1.0.16"]


class RivalServer(Process):
    def __init__(self, database_url: str) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.port, self.database_url = free_port(), database_url

    def start(self, wait: bool = True) -> Any:
        shutil.copy(Path(__file__).with_name("server.cjs"), self.folder)
        options = ["--silent", "--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts", "--prefer-offline"]
        subprocess.run(["npm", "install", "--prefix", self.folder, *options, *PACKAGES], check=True)
        return super().start(wait)  # type: ignore[no-untyped-call]

    def command(self) -> list[str]:
        return ["node", "server.cjs"]

    def popen_options(self) -> dict[str, Any]:
        ours = {"NODE_ENV": "production", "PORT": str(self.port), "DATABASE_URL": self.database_url}
        return {"env": {**os.environ, **ours}}

    def ready(self) -> bool:
        return "Ready." in self.log


class RivalDevice(Device):
    """Socket.IO's packets: 2 and 3 are ping and pong, 40 joins a namespace, and 42 is an event."""

    def __init__(self, port: int, match: str, player: str | None, credentials: str | None) -> None:
        super().__init__(f"ws://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket")
        self.match, self.player, self.credentials = match, player, credentials

    async def emit(self, *event: object) -> None:
        await self.socket.send(b"42/heist," + msgspec.json.encode(event), text=True)

    async def greet(self) -> None:
        await self.socket.recv()
        await self.socket.send("40/heist,")
        await self.socket.recv()
        await self.emit("sync", self.match, self.player, self.credentials, PHONES)

    async def hear(self, message: str) -> None:
        if message == "2":
            await self.socket.send("3")
            return
        match msgspec.json.decode(message.removeprefix("42/heist,")):
            case ["sync", _, {"state": state}] | ["update", _, state, *_]:
                self.show(state, state["_stateID"])

    async def answer(self, choice: object) -> None:
        move = {"type": "answer", "args": [choice], "playerID": self.player, "credentials": self.credentials}
        await self.emit("update", {"type": "MAKE_MOVE", "payload": move}, self.revision, self.match, self.player)


class RivalTable:
    def __init__(self, port: int) -> None:
        self.http, self.rng = HttpConnection(port), Random(0)

    async def open(self) -> "RivalTable":
        match = (await self.http.post("/games/heist/create", {"numPlayers": PHONES}))["matchID"]
        self.devices = []
        for seat, name in enumerate(NAMES[:PHONES]):
            seated = await self.http.post(f"/games/heist/{match}/join", {"playerID": str(seat), "playerName": name})
            self.devices.append(RivalDevice(self.http.port, match, str(seat), seated["playerCredentials"]))
        self.devices.append(RivalDevice(self.http.port, match, None, None))
        for device in self.devices:
            await device.open()
        return self

    @property
    def finished(self) -> bool:
        return "gameover" in self.devices[-1].view["ctx"]

    async def move(self) -> Move:
        state, revision = self.devices[-1].view["G"], self.devices[-1].revision
        phone, choice = self.devices[self.rng.choice(state["asked"])], self._choice(state)
        tapped = time.perf_counter()
        await phone.answer(choice)
        for device in self.devices:
            await device.reaches(revision + 1)
        return Move((max(device.shown_at for device in self.devices) - tapped) * 1000, public=True)

    def _choice(self, state: dict[str, Any]) -> object:
        if state["step"] == "team":
            others = [seat for seat in range(PHONES) if seat != state["boss"]]
            return [state["boss"], *self.rng.sample(others, self.rng.randint(1, len(others)))]
        if state["step"] == "pick":
            return self.rng.choice(state["loot"])
        return "use" if self.rng.random() < USES else "pass"

    def close(self) -> None:
        self.http.close()
        for device in self.devices:
            device.close()

"""channels-redis's pub/sub layer, made to ride out a Redis that is down or frozen.

As it comes, a socket that opens during an outage fails in `new_channel` or `group_add`, nothing retries a subscription
that failed, and every call queues for one lock behind whichever is stuck.
"""

import asyncio
import contextlib
import secrets
from typing import Any

from channels_redis.pubsub import RedisPubSubChannelLayer, RedisPubSubLoopLayer
from redis import RedisError
from redis.asyncio import Redis
from redis.asyncio.client import PubSub

from heist_service.runtime.outage import PATIENCE, Outage

# Generous, because a busy loop looks just like a slow Redis, and no move waits on these.
TIMEOUT = 2.0
FAILURES = (RedisError, OSError)


class RedisLayer(RedisPubSubChannelLayer):  # type: ignore[misc]
    def __init__(self, url: str) -> None:
        super().__init__()
        self._url = url

    def _get_layer(self) -> Any:
        loop = asyncio.get_running_loop()
        if loop not in self._layers:
            layer = self._layers[loop] = RedisPubSubLoopLayer(channel_layer=self)
            layer._shards = [Link(self._url, layer)]
        return self._layers[loop]


class Link:
    """The layer's connection to Redis. It keeps a list of what to listen to, and subscribes afresh after a break."""

    def __init__(self, url: str, layer: Any) -> None:
        self._redis = Redis.from_url(url, socket_timeout=TIMEOUT, socket_connect_timeout=TIMEOUT, protocol=2)
        self._layer = layer
        self._signature = secrets.token_bytes(8)  # Tells our own messages from others' when Redis relays them.
        self._wanted: set[str] = set()
        self._pubsub: PubSub | None = None  # Set only while connected.
        self._listener: asyncio.Task[None] | None = None
        self._tried = asyncio.Event()
        self._publishing = asyncio.Lock()  # Keeps messages in order, on one connection.
        self._outage = Outage("screens on other processes are up to a second behind")

    async def publish(self, name: str, data: bytes) -> None:
        """This process's own sockets get it at once, whatever becomes of Redis."""
        self._deliver(name, data)
        await asyncio.sleep(0)  # They go first.
        async with self._publishing:
            if self._outage.worth_trying():
                try:
                    await self._redis.publish(name, self._signature + data)
                except FAILURES as error:
                    self._outage.failed(error)
                else:
                    self._outage.over()

    async def subscribe(self, name: str) -> None:
        if name not in self._wanted:
            self._wanted.add(name)
            self._listener = self._listener or asyncio.create_task(self._listen())
            with contextlib.suppress(*FAILURES):
                async with asyncio.timeout(PATIENCE):
                    await self._tried.wait()
                if self._pubsub:
                    await self._pubsub.subscribe(name)

    async def unsubscribe(self, name: str) -> None:
        self._wanted.discard(name)
        if self._pubsub:
            with contextlib.suppress(*FAILURES):
                await self._pubsub.unsubscribe(name)

    async def flush(self) -> None:
        self._wanted.clear()
        if self._listener:
            self._listener.cancel()
            await asyncio.wait([self._listener])
            self._listener = None
        await self._redis.aclose()

    async def _listen(self) -> None:
        while True:
            try:
                async with self._redis.pubsub() as pubsub:
                    await pubsub.connect()
                    self._pubsub = pubsub
                    if self._wanted:
                        await pubsub.subscribe(*self._wanted)
                    self._tried.set()
                    self._outage.over()
                    await self._relay(pubsub)
            except Exception as error:  # Whatever broke, the sockets still need a listener.
                self._outage.failed(error)
            self._pubsub = None
            self._tried.set()
            await asyncio.sleep(PATIENCE)

    async def _relay(self, pubsub: PubSub) -> None:
        """Return when Redis has not answered a ping: a peer that vanished closes nothing."""
        pinged = False
        while True:
            if message := await pubsub.get_message(timeout=TIMEOUT * 2):
                pinged = False
                if message["type"] == "message" and not message["data"].startswith(self._signature):
                    self._deliver(message["channel"].decode(), message["data"][len(self._signature) :])
            elif pinged:
                return
            else:
                pinged = True
                await pubsub.ping()

    def _deliver(self, name: str, data: bytes) -> None:
        for channel in self._layer.groups.get(name, (name,)):
            if queue := self._layer.channels.get(channel):
                queue.put_nowait(data)

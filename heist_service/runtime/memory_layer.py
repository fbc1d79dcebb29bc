"""The channel layer of a single process."""

import asyncio
import contextlib
import time
from typing import Any

from channels.exceptions import ChannelFull
from channels.layers import InMemoryChannelLayer

SWEEP_SECONDS = 30


class MemoryLayer(InMemoryChannelLayer):  # type: ignore[misc]
    """The parent scans every channel on each send and receive, and copies a message for each socket."""

    _sweep_at = 0.0

    async def send(self, channel: str, message: dict[str, Any]) -> None:
        if channel not in self.channels:
            self.channels[channel] = asyncio.Queue(self.capacity)
        if self.channels[channel].full():
            raise ChannelFull(channel)
        self.channels[channel].put_nowait((time.time() + self.expiry, message))

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        self._clean_expired()
        for channel in self.groups.get(group, ()):
            with contextlib.suppress(ChannelFull):
                await self.send(channel, message)

    def _clean_expired(self) -> None:
        if time.monotonic() >= self._sweep_at:
            self._sweep_at = time.monotonic() + SWEEP_SECONDS
            super()._clean_expired()

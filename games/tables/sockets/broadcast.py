"""Telling sockets of a committed change: this process's own at once, and other processes' through the channel layer.

The message names only the table and its version, so no secret passes through Redis, and each process words the views
in the languages of its own sockets.
"""

import asyncio
import secrets
import time
from functools import partial
from typing import Any

from django.conf import settings

from games.tables import signals
from games.tables.snapshots import Snapshot
from games.tables.sockets import push, resync
from heist_service.plumbing.runtime import background, metrics, pool
from heist_service.plumbing.runtime.publish import listen, publish

GROUP = "tables"
RETRY_EVERY = 1  # seconds
CHECK_REDIS_EVERY = 5

_this_process = secrets.token_hex(8)


def start() -> None:
    """Call it on the server's loop."""
    signals.table_changed.connect(partial(_on_commit, asyncio.get_running_loop()), weak=False)
    if settings.REDIS_URL:
        background.repeat(RETRY_EVERY, partial(listen, GROUP, _on_message))
        # Without this, an idle process would not notice that Redis had gone, or come back.
        background.repeat(CHECK_REDIS_EVERY, partial(publish, "nobody", {"type": "check"}))


def _on_commit(loop: asyncio.AbstractEventLoop, snapshot: Snapshot, public: bool, **_: object) -> None:
    """Runs on the thread that made the change."""
    updates = push.prepare(snapshot, push.sockets_at(snapshot.table.pk))
    background.spawn_from_thread(loop, _deliver, snapshot.table.pk, snapshot.table.version, updates)
    if public:
        metrics.MOVE_SECONDS.observe(time.monotonic() - pool.queued_at.get(time.monotonic()))


async def _deliver(table_id: int, version: int, updates: dict[push.Socket, push.Update | None]) -> None:
    for socket, update in updates.items():
        if update:
            await socket.apply(update)
    if settings.REDIS_URL:
        message = {"type": "table.changed", "table": table_id, "version": version, "sender": _this_process}
        await publish(GROUP, message)
    if None in updates.values():  # A token has ended, or is newer than this snapshot. The database says which.
        await resync.resync([table_id])


def _on_message(message: dict[str, Any]) -> None:
    if message["sender"] != _this_process and push.sockets_at(message["table"]):
        background.spawn(resync.catch_up, message["table"], message["version"])

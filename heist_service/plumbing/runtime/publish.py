"""Messages to the other processes of a hosted service. Redis may lose any of them, and never holds up a move."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from channels.layers import get_channel_layer

from heist_service.plumbing.runtime.outage import REDIS

TIMEOUT = 2  # seconds. It is generous, because a busy loop looks just like a slow Redis.

_enqueuer = ThreadPoolExecutor(1, thread_name_prefix="enqueue")


async def publish(group: str, message: dict[str, Any]) -> None:
    if REDIS.worth_trying():
        with REDIS.guard():
            async with asyncio.timeout(TIMEOUT):  # With Redis frozen, each call would wait its turn to time out.
                await get_channel_layer().group_send(group, message)


async def listen(group: str, on_message: Callable[[dict[str, Any]], None]) -> None:
    """Returns only if it could not subscribe. After that, the Redis client subscribes again by itself."""
    layer = get_channel_layer()
    with REDIS.guard():
        channel = await layer.new_channel()
        await layer.group_add(group, channel)
        while True:
            on_message(await layer.receive(channel))


def enqueue(task: str, *args: object) -> None:
    """Ask the worker to run a Celery task. It is named, so that a game at home never imports Celery."""

    def send() -> None:
        from heist_service.celery import app

        if REDIS.worth_trying():
            with REDIS.guard():
                app.send_task(task, args, retry=False, ignore_result=True)

    _enqueuer.submit(send)

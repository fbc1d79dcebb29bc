"""Telling sockets and the worker about a committed move. Neither may fail it or hold it up.

What is lost here is made good elsewhere: a view by the next roll call or ping, a task by a sweep.
"""

import asyncio
import functools
import logging
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from typing import Any, Protocol

from channels.layers import get_channel_layer
from django.conf import settings

from heist_service.runtime.outage import Outage

logger = logging.getLogger(__name__)

_loop: asyncio.AbstractEventLoop | None = None
_sending: set[asyncio.Task[None]] = set()
_enqueuer = ThreadPoolExecutor(1, thread_name_prefix="enqueue")
_broker_outage = Outage("countdowns and bots are up to a second late")


class Task(Protocol):
    name: str


def adopt_loop() -> bool:
    """Publish on the running loop from now on, and say whether it is a new one."""
    global _loop
    previous, _loop = _loop, asyncio.get_running_loop()
    return previous is not _loop


def publish(group: str, message: dict[str, Any]) -> None:
    """Send a message to every socket in a group, from any thread. Receivers share it, so none may change it."""
    # The in-memory layer's queues wake nobody unless they are filled on the server's own loop.
    loop = _loop or (_spare_loop() if settings.REDIS_URL else None)
    try:
        if loop:
            loop.call_soon_threadsafe(_start_sending, group, message)
    except RuntimeError:
        logger.debug("The loop has closed, and its sockets with it.")


def enqueue(task: Task | str, *args: object, eta: datetime | None = None) -> None:
    """Ask the worker to run a Celery task. Naming it spares the import. Without Redis there is no worker to ask."""
    try:
        if settings.REDIS_URL:
            _enqueuer.submit(_send_task, task if isinstance(task, str) else task.name, args, eta)
    except RuntimeError:
        logger.debug("The process is shutting down.")


@functools.cache
def _spare_loop() -> asyncio.AbstractEventLoop:
    """For processes that serve no sockets, such as the worker."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="publish", daemon=True).start()
    return loop


def _start_sending(group: str, message: dict[str, Any]) -> None:
    task = asyncio.create_task(_send(group, message))
    _sending.add(task)  # The loop itself keeps only a weak reference.
    task.add_done_callback(_sending.discard)


async def _send(group: str, message: dict[str, Any]) -> None:
    try:
        await get_channel_layer().group_send(group, message)
    except Exception:
        logger.exception("Could not publish a message.")


def _send_task(name: str, args: tuple[object, ...], eta: datetime | None) -> None:
    from heist_service.celery import app

    if not _broker_outage.worth_trying():
        return
    try:
        app.send_task(name, args, eta=eta, retry=False, ignore_result=True)
    except Exception as error:
        _broker_outage.failed(error)
    else:
        _broker_outage.over()

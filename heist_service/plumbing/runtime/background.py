"""Jobs that run on the server's event loop with nobody waiting for them."""

import asyncio
import contextvars
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVarTuple

from django.db import InterfaceError, OperationalError

from heist_service.plumbing.runtime.pool import Busy

Args = TypeVarTuple("Args")

logger = logging.getLogger(__name__)

_tasks: set[asyncio.Task[None]] = set()  # The loop itself keeps only weak references.


def spawn(job: Callable[[*Args], Awaitable[object]], *args: *Args) -> None:
    """Call it on the loop. A failure is logged, and a job that finds its queue full is dropped."""
    task = asyncio.create_task(_attempt(job, *args), context=contextvars.Context())
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)


def spawn_from_thread(loop: asyncio.AbstractEventLoop, job: Callable[[*Args], Awaitable[object]], *args: *Args) -> None:
    with suppress(RuntimeError):  # The loop has closed, and its sockets with it.
        loop.call_soon_threadsafe(lambda: spawn(job, *args))


def repeat(seconds: float, job: Callable[[], Awaitable[object]]) -> None:
    """Now, and again that long after each run has ended."""

    async def forever() -> None:
        while True:
            await _attempt(job)
            await asyncio.sleep(seconds)

    spawn(forever)


async def _attempt(job: Callable[[*Args], Awaitable[object]], *args: *Args) -> None:
    try:
        await job(*args)
    except Busy:
        pass
    except (OperationalError, InterfaceError) as error:
        logger.error("The database failed: %s", error)
    except Exception:
        logger.exception("A background job failed")

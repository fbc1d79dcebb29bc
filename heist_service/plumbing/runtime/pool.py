"""Thread pools for code that blocks. Each kind of work has its own, so that a move never queues behind a replay.

Their threads last, and so do their database connections. Django's ASGI handler would start a thread for each request.
"""

import asyncio
import contextvars
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from django.db import close_old_connections

from heist_service.plumbing.runtime import metrics

Result = TypeVar("Result")
Args = TypeVarTuple("Args")

# When the running job joined its queue, by `time.monotonic`.
queued_at: contextvars.ContextVar[float] = contextvars.ContextVar("queued_at")


class Busy(Exception):
    """The pool's queue is full, and the job was not run."""


class Pool:
    def __init__(self, name: str, threads: int, queue_limit: int) -> None:
        self.name, self.threads, self.queue_limit = name, threads, queue_limit
        self._executor = ThreadPoolExecutor(threads, thread_name_prefix=name)
        self._jobs: set[object] = set()
        self._refused = metrics.REFUSED.labels(name)
        metrics.QUEUED.labels(name).set_function(lambda: self.queued)

    @property
    def queued(self) -> int:
        return max(0, len(self._jobs) - self.threads)

    async def run(self, fn: Callable[[*Args], Result], *args: *Args, vital: bool = False) -> Result:
        """Raises `Busy` past the queue's limit, or twice that if `vital`. Cancelling drops a job that is queued."""
        if self.queued >= self.queue_limit * (2 if vital else 1):
            self._refused.inc()
            raise Busy
        context = contextvars.copy_context()  # so that one job's language is not left for the next
        context.run(queued_at.set, time.monotonic())

        def job() -> Result:
            close_old_connections()
            return context.run(fn, *args)

        future = self._executor.submit(job)
        self._jobs.add(future)
        future.add_done_callback(self._jobs.discard)
        return await asyncio.wrap_future(future)


# A full queue is under a second of work, even while the process is busy refusing more.
MOVES = Pool("moves", threads=3, queue_limit=40)
READS = Pool("reads", threads=2, queue_limit=250)
# One thread, because each password that is being hashed takes Argon2's 19 MiB.
SLOW = Pool("slow", threads=1, queue_limit=50)
# A download can take many seconds, and only other downloads wait for it.
DOWNLOADS = Pool("downloads", threads=1, queue_limit=5)
# This one never connects to the database.
STATIC = Pool("static", threads=1, queue_limit=1000)

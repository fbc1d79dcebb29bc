"""A fixed pool of threads, each with a database connection that lasts.

Left to itself, Django under ASGI starts a thread, and so opens a connection, for every request.
"""

import asyncio
import contextvars
import select
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from django.db import DEFAULT_DB_ALIAS, connections

THREADS = 8

Result = TypeVar("Result")
Args = TypeVarTuple("Args")

_pool = ThreadPoolExecutor(THREADS, thread_name_prefix="pool")


async def in_pool(fn: Callable[[*Args], Result], *args: *Args) -> Result:
    """Run code that uses the database. It sees the caller's language, and leaves none behind."""
    context = contextvars.copy_context()

    def job() -> Result:
        drop_dead_connection()
        return context.run(fn, *args)

    return await asyncio.get_running_loop().run_in_executor(_pool, job)


def drop_dead_connection() -> None:
    """Close this thread's connection if it has failed, so that the next query opens another."""
    database = connections[DEFAULT_DB_ALIAS]
    if database.connection is None:
        return
    if database.vendor == "postgresql" and (database.connection.closed or _has_news(database.connection.fileno())):
        database.close()
    elif database.errors_occurred:
        database.close_if_unusable_or_obsolete()


def _has_news(descriptor: int) -> bool:
    """PostgreSQL writes to an idle connection only to say goodbye. Looking is cheaper than a test query."""
    watch = select.poll()
    watch.register(descriptor, select.POLLIN)
    return bool(watch.poll(0))

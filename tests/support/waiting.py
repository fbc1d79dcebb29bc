import asyncio
import time


def eventually(predicate, timeout=20, *, every=0.02, message=""):
    """Poll until `predicate()` is truthy, and return that value. The timeout is a safety net, not a speed."""
    give_up = time.monotonic() + timeout
    while not (value := predicate()):
        if time.monotonic() > give_up:
            raise AssertionError(f"Still not true after {timeout} s: {message or predicate}")
        time.sleep(every)
    return value


async def queue_becomes(pool, length, timeout=20):
    async with asyncio.timeout(timeout):
        while pool.queued != length:
            await asyncio.sleep(0)

"""Rate limits: so many in a window that opens with the first."""

import functools
import hashlib
import threading
import time
from dataclasses import dataclass

from django.conf import settings

from heist_service.runtime.outage import PATIENCE, Outage
from heist_service.web.errors import too_often


@dataclass(frozen=True)
class Limit:
    """At most `count` in `seconds`, for each key."""

    name: str
    count: int
    seconds: float

    def spend(self, key: object) -> None:
        """Count one, and refuse it with a 429 if that is one too many."""
        self._refuse_over(self.count, key, amount=1)

    def check(self, key: object) -> None:
        """Refuse with a 429 if there is none left to spend, without counting."""
        self._refuse_over(self.count - 1, key, amount=0)

    def _refuse_over(self, most: int, key: object, amount: int) -> None:
        if not settings.HEIST_RATE_LIMITS:
            return
        # Keys may be tokens or whatever a stranger typed, so only a digest is kept.
        digest = hashlib.blake2b(repr(key).encode(), digest_size=12).hexdigest()
        spent, wait = counters(settings.REDIS_URL).add(f"limit:{self.name}:{digest}", amount, self.seconds)
        if spent > most:
            raise too_often(wait)


class MemoryCounters:
    SWEEP_SECONDS = 60

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._windows: dict[str, tuple[int, float]] = {}
        self._sweep_at = 0.0

    def add(self, key: str, amount: int, seconds: float) -> tuple[int, float]:
        """The window's new total, and the seconds until it closes."""
        now = time.monotonic()
        with self._lock:
            if now >= self._sweep_at:
                self._windows = {name: window for name, window in self._windows.items() if window[1] > now}
                self._sweep_at = now + self.SWEEP_SECONDS
            spent, closes = self._windows.get(key, (0, now))
            if closes <= now:
                spent, closes = 0, now + seconds
            if amount:
                self._windows[key] = (spent + amount, closes)
        return spent + amount, closes - now


class RedisCounters:
    """Shared by all web processes. While Redis is away nothing is counted, so that games go on."""

    SCRIPT = """
        if ARGV[1] ~= '0' and redis.call('INCRBY', KEYS[1], ARGV[1]) == tonumber(ARGV[1]) then
            redis.call('PEXPIRE', KEYS[1], ARGV[2])
        end
        return {tonumber(redis.call('GET', KEYS[1]) or 0), redis.call('PTTL', KEYS[1])}
    """

    def __init__(self, url: str) -> None:
        import redis  # Only a hosted service pays for the import.

        client = redis.Redis.from_url(url, socket_timeout=PATIENCE, socket_connect_timeout=PATIENCE, protocol=2)
        self._add = client.register_script(self.SCRIPT)
        self._failure = redis.RedisError
        self._outage = Outage("rate limits are not enforced")

    def add(self, key: str, amount: int, seconds: float) -> tuple[int, float]:
        if not self._outage.worth_trying():
            return 0, 0
        try:
            spent, milliseconds = self._add([key], [amount, round(seconds * 1000)])
        except self._failure as error:
            self._outage.failed(error)
            return 0, 0
        self._outage.over()
        return spent, milliseconds / 1000


@functools.cache
def counters(redis_url: str) -> MemoryCounters | RedisCounters:
    return RedisCounters(redis_url) if redis_url else MemoryCounters()

"""Rate limits: so many in a window that opens with the first. A hosted service counts them in Redis."""

import functools
import hashlib
import time
from collections.abc import Callable
from dataclasses import dataclass

from django.conf import settings
from limits import RateLimitItemPerSecond
from limits.errors import StorageError
from limits.storage import storage_from_string
from limits.strategies import FixedWindowRateLimiter

from heist_service.plumbing.runtime.outage import REDIS
from heist_service.plumbing.web.errors import too_often

REDIS_TIMEOUT = 0.25  # seconds


@functools.cache
def limiter(redis_url: str) -> FixedWindowRateLimiter:
    options = {"socket_timeout": REDIS_TIMEOUT, "socket_connect_timeout": REDIS_TIMEOUT, "protocol": 2}
    return FixedWindowRateLimiter(storage_from_string(redis_url or "memory://", wrap_exceptions=True, **options))


@dataclass(frozen=True)
class Limit:
    """At most `count` in `seconds`, for each key. While Redis is away nothing is counted, so that games go on."""

    name: str
    count: int
    seconds: int

    def spend(self, key: object) -> None:
        """Count one, and refuse it with a 429 if that is one too many."""
        self._enforce(FixedWindowRateLimiter.hit, key)

    def check(self, key: object) -> None:
        """Refuse with a 429 if there is none left to spend, without counting."""
        self._enforce(FixedWindowRateLimiter.test, key)

    def _enforce(self, allows: Callable[..., bool], key: object) -> None:
        if not (settings.HEIST_RATE_LIMITS and REDIS.worth_trying()):
            return
        windows = limiter(settings.REDIS_URL)
        # Keys may be tokens or whatever a stranger typed, so only a digest is kept.
        digest = hashlib.blake2b(repr(key).encode(), digest_size=12).hexdigest()
        window = RateLimitItemPerSecond(self.count, self.seconds, self.name), digest
        try:
            if not allows(windows, *window):
                wait = windows.get_window_stats(*window).reset_time - time.time()
                if wait <= self.seconds:
                    raise too_often(wait)
                windows.clear(*window)  # The clock was put back, which would keep the window shut for that long.
        except StorageError as error:
            REDIS.failed(error.storage_error)
        else:
            REDIS.over()

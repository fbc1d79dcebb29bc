"""A circuit breaker for a service that we depend on."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager

from heist_service.plumbing.runtime import metrics

logger = logging.getLogger(__name__)

RETRY_AFTER = 1.0  # seconds


class Outage:
    """Remembers that a service has just failed, so that one caller waits for its timeout and not every caller."""

    def __init__(self, service: str, consequence: str) -> None:
        self.service, self._consequence = service, consequence
        self._retry_at: float | None = None
        metrics.SERVICE_DOWN.labels(service.lower()).set_function(lambda: self.ongoing)

    @property
    def ongoing(self) -> bool:
        return self._retry_at is not None

    def worth_trying(self) -> bool:
        return self._retry_at is None or time.monotonic() >= self._retry_at

    def failed(self, error: BaseException, *, wait: bool = True) -> None:
        """Without `wait` the next caller tries at once, which suits a failure that took no time."""
        if not self.ongoing:
            logger.warning("%s is not answering (%s). Until it does, %s.", self.service, error, self._consequence)
        self._retry_at = time.monotonic() + (RETRY_AFTER if wait else 0)

    def over(self) -> None:
        if self.ongoing:
            logger.warning("%s is answering again.", self.service)
        self._retry_at = None

    @contextmanager
    def guard(self) -> Iterator[None]:
        """For a call that we can do without: a failure is noted, and not raised."""
        try:
            yield
        except Exception as error:
            self.failed(error)
        else:
            self.over()


POSTGRESQL = Outage("PostgreSQL", "calls get a 503")
REDIS = Outage("Redis", "rate limits lapse, and screens on other processes are up to a second behind")

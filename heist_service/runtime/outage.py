import logging
import time

logger = logging.getLogger(__name__)

# How long anyone waits for Redis, and how long it is then left alone.
PATIENCE = 0.25
REST = 1.0


class Outage:
    """Remembers that Redis has just failed, so that one caller waits to find out and not every caller."""

    def __init__(self, consequence: str) -> None:
        self._consequence = consequence
        self._retry_at: float | None = None

    def worth_trying(self) -> bool:
        if self._retry_at is None:
            return True
        if time.monotonic() < self._retry_at:
            return False
        self._retry_at = time.monotonic() + REST
        return True

    def failed(self, error: BaseException) -> None:
        if self._retry_at is None:
            logger.warning("Redis is not answering (%s). Until it does, %s.", error, self._consequence)
        self._retry_at = time.monotonic() + REST

    def over(self) -> None:
        self._retry_at = None

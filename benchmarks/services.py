"""Heist, started as a host would start it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from tests.support.server import Server, Worker
from tests.support.stores import Redis

# Beats are part of a move's cost, so the pace is the real one. The limits are off, as all players share one address.
AS_PLAYED = {"HEIST_PACE": "1", "HEIST_RATE_LIMITS": "off"}


@dataclass
class Hosted:
    web: Server
    worker: Worker
    redis: Redis


@contextmanager
def hosted(database_url: str) -> Iterator[Hosted]:
    with Redis() as redis:
        env = {**AS_PLAYED, "DATABASE_URL": database_url, "REDIS_URL": redis.url}
        with Server(env) as web, Worker(env) as worker:
            yield Hosted(web, worker, redis)

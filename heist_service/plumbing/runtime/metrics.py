"""Prometheus metrics. The host may be a player too, so none of them moves when a sealed answer is given.

That is why there is no count of requests, and none of the process's CPU time.
"""

import logging

from django.core.exceptions import ImproperlyConfigured
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, start_http_server

REGISTRY = CollectorRegistry()

MOVE_SECONDS = Histogram(
    "heist_move_seconds",
    "Changes that a whole table sees, by the time from joining the queue until the views are ready.",
    buckets=(0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5),
    registry=REGISTRY,
)
SOCKETS = Gauge("heist_sockets", "Open sockets that have had a view.", registry=REGISTRY)
TABLES = Gauge("heist_tables", "Tables with a socket in this process.", registry=REGISTRY)
LATE_ALARMS = Counter("heist_late_alarms", "Alarms that the sweep found overdue.", registry=REGISTRY)
REFUSED = Counter("heist_refused", "Calls and hellos refused because a queue was full.", ["pool"], registry=REGISTRY)
ERRORS = Counter("heist_errors", "Errors written to the log.", registry=REGISTRY)
QUEUED = Gauge("heist_queued", "Jobs waiting for a thread.", ["pool"], registry=REGISTRY)
SERVICE_DOWN = Gauge("heist_service_down", "1 while a service is not answering.", ["service"], registry=REGISTRY)


class ErrorCounter(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        ERRORS.inc()


def serve(host: str, port: int) -> None:
    """On a port and a thread of their own, which players cannot reach and a full queue cannot hold up."""
    logging.getLogger().addHandler(ErrorCounter(logging.ERROR))
    try:
        start_http_server(port, host, REGISTRY)
    except OSError as error:
        raise ImproperlyConfigured(
            f"Heist cannot serve metrics on {host}, port {port} ({error.strerror}), so change HEIST_METRICS_ADDRESS."
        ) from None

"""The Celery app, which counts finished games and does the housekeeping. Only a hosted service imports it."""

import os
import ssl
from pathlib import Path
from typing import Any

from celery import Celery, signals
from django.conf import settings

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "heist_service.settings")

COUNT_SECONDS = 2  # Each task that succeeds is also the worker's heartbeat.
TIDY_SECONDS = 60 * 60


def _every(seconds: int, task: str) -> dict[str, Any]:
    return {"task": task, "schedule": seconds, "options": {"expires": seconds * 2}}


app = Celery("heist")
app.set_default()
app.autodiscover_tasks(["heist_service"])
app.conf.update(
    broker_url=settings.REDIS_URL,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    broker_transport_options={"socket_connect_timeout": 1, "socket_timeout": 5},
    task_ignore_result=True,
    worker_cancel_long_running_tasks_on_connection_loss=True,
    worker_enable_remote_control=False,
    beat_schedule={
        "count_due": _every(COUNT_SECONDS, "heist_service.tasks.count_due"),
        "tidy": _every(TIDY_SECONDS, "heist_service.tasks.tidy"),
    },
)
if settings.REDIS_URL.startswith("rediss://"):  # Left to itself, Celery accepts any certificate.
    app.conf.broker_use_ssl = {"ssl_cert_reqs": ssl.CERT_REQUIRED, "ssl_check_hostname": True}


def _keep_djangos_logging(**_: Any) -> None:
    """Celery leaves logging alone if this signal has a receiver."""


def _after_task(**_: Any) -> None:
    if settings.HEIST_HEARTBEAT_FILE:
        Path(settings.HEIST_HEARTBEAT_FILE).touch()


signals.setup_logging.connect(_keep_djangos_logging)
signals.task_success.connect(_after_task)

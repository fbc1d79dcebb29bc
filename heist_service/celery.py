"""The Celery app. Only a hosted service imports it."""

import os
from pathlib import Path
from typing import Any

from celery import Celery, signals
from django.conf import settings
from kombu import Connection

from heist_service.runtime.pool import drop_dead_connection

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "heist_service.settings")

SWEEP_SECONDS = 2
TIDY_SECONDS = 60 * 60


class EagerConnection(Connection):
    """Tries Redis every second. Celery's pauses grow to 30 s, for which countdowns would hang after it was back."""

    def ensure_connection(self, *args: Any, **options: Any) -> Any:
        return super().ensure_connection(*args, **{**options, "interval_start": 1, "interval_step": 0})


# Celery's Django fix-up would close the database connection around every task. `heist worker` sets Django up instead.
app = Celery("heist", fixups=[])
app.set_default()
app.amqp.Connection = EagerConnection
app.autodiscover_tasks(["accounts", "games"])
app.conf.update(
    broker_url=settings.REDIS_URL,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    broker_transport_options={"socket_connect_timeout": 1, "socket_timeout": 5},
    task_ignore_result=True,
    worker_cancel_long_running_tasks_on_connection_loss=True,
    worker_enable_remote_control=False,
    # Tasks are short and safe to run twice, and the sweep replaces any that a dying worker held.
    worker_prefetch_multiplier=0,
    beat_scheduler="celery.beat:Scheduler",
    beat_schedule={
        "sweep": {"task": "games.tasks.sweep", "schedule": SWEEP_SECONDS, "options": {"expires": SWEEP_SECONDS * 2}},
        "tidy": {"task": "games.tasks.tidy", "schedule": TIDY_SECONDS, "options": {"expires": TIDY_SECONDS}},
    },
)


def _keep_djangos_logging(**_: Any) -> None:
    """Celery leaves logging alone if this signal has a receiver."""


def _before_task(**_: Any) -> None:
    drop_dead_connection()


def _after_task(**_: Any) -> None:
    if settings.HEIST_HEARTBEAT_FILE:
        Path(settings.HEIST_HEARTBEAT_FILE).touch()


signals.setup_logging.connect(_keep_djangos_logging)
signals.task_prerun.connect(_before_task)
signals.task_success.connect(_after_task)

"""Keeps the time in a hosted service. Redis may lose any of these, and each is safe to run twice."""

from datetime import datetime

from celery import shared_task
from django.dispatch import receiver
from django.utils import timezone

from games import signals
from games.services import clock, housekeeping
from heist_service.runtime.publish import enqueue


@shared_task
def run_due(table_id: int) -> None:
    if clock.is_due(table_id, timezone.now()):  # most countdowns end early, and their alarms find nothing to do
        clock.run_due(table_id)


@shared_task
def sweep() -> None:
    clock.sweep()


@shared_task
def tidy() -> None:
    housekeeping.tidy()


@receiver(signals.alarm_set)
def set_alarm(table_id: int, at: datetime, **_: object) -> None:
    enqueue(run_due, table_id, eta=at)

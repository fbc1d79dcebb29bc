"""The worker's tasks. Each is safe to run twice.

Web processes keep the time, so Heist itself sends only `tidy`. The other two are for an operator's own scripts.
"""

from celery import shared_task

from games.tables.services import clock, housekeeping


@shared_task
def run_due(table_id: int) -> None:
    clock.run_due(table_id)


@shared_task
def sweep() -> None:
    clock.sweep()


@shared_task
def tidy() -> None:
    housekeeping.tidy()

"""Counting a game in a hosted service. If Redis loses the task, housekeeping catches up."""

from uuid import UUID

from celery import shared_task

from accounts.stats import reckoning


@shared_task
def reckon(game_id: str) -> None:
    reckoning.reckon(UUID(game_id))

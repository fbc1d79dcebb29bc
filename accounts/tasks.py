"""Counting a game in a hosted service. If Redis loses the task, housekeeping catches up."""

from uuid import UUID

from celery import shared_task

from accounts.services import counting


@shared_task
def reckon(game_id: str) -> None:
    """Count a finished game. Queued tasks carry this name, so it cannot change."""
    counting.count_game(UUID(game_id))

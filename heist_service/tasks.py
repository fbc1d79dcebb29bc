"""The worker's tasks. Each is safe to run twice. At home there is no worker, and `ticker.py` does the same jobs."""

from uuid import UUID

from celery import shared_task

from accounts.services import sign_ins
from games.tables.services import housekeeping
from heist_service import ending


@shared_task
def count_game(game_id: str) -> None:
    ending.count([UUID(game_id)])


@shared_task
def count_due() -> None:
    ending.count_due()


@shared_task
def tidy() -> None:
    housekeeping.tidy()
    sign_ins.tidy()

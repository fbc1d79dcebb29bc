"""One small message to the table's group says that it has changed. Each socket then looks for itself."""

from django.dispatch import receiver

from games import signals
from games.snapshots import Snapshot
from heist_service.runtime.publish import publish


def group_of(code: str) -> str:
    return f"table.{code}"


@receiver(signals.table_changed)
def broadcast(room: Snapshot, **_: object) -> None:
    if room.table.code:
        publish(group_of(room.table.code), {"table": room.table.pk, "version": room.table.version})

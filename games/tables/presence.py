"""Who is at the table: when each player and watcher was last heard from.

Any call or socket message with a token counts. A process notes it in memory, and saves all its notes together every
few seconds, so a move or a ping costs no statement. No view shows any of it, because the time of a player's last call
could give away a sealed answer.
"""

from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from games.models import Player, Watcher
from games.tables.snapshots import Snapshot

AWAY_AFTER = timedelta(seconds=30)
SAVE_EVERY = 5  # seconds

_unsaved: dict[str, datetime] = {}  # by a token's digest


def hear(digest: str) -> None:
    """Note that this token was just used. It need not be a good one, since only live tokens are looked up."""
    _unsaved[digest] = timezone.now()


def save() -> None:
    """Store the notes. All get the earliest time among them, so that a laptop's sleep makes nobody seem present."""
    if not (batch := _unsaved.copy()):
        return
    try:
        for model in (Player, Watcher):
            heard = model.objects.filter(tokens__in=batch, tokens__live=True)
            # Waiting for a row that a move has locked could deadlock. Its holder will be heard from again.
            free = heard.select_for_update(skip_locked=True, of=["self"])
            with transaction.atomic():
                model.objects.filter(pk__in=free).update(heard_at=min(batch.values()))  # type: ignore[misc]
    finally:
        for digest, at in batch.items():
            if _unsaved.get(digest) == at:
                del _unsaved[digest]


def away_from(snapshot: Snapshot, person: Player | Watcher) -> datetime:
    """When they went away, or will if nothing more is heard. Seats that share a phone are heard together."""
    together = [person.pk]
    if isinstance(person, Player) and person.phone is not None:
        together += [player.pk for player in snapshot.seated if player.phone == person.phone]
    rows = type(person).objects.filter(pk__in=together)  # A snapshot's `heard_at` is as old as the snapshot.
    times = [person.joined_at]
    for heard_at, digest, live in rows.values_list("heard_at", "tokens__digest", "tokens__live"):
        times += [heard_at, _unsaved.get(digest) if live else None]
    return max(filter(None, times), default=snapshot.table.created_at) + AWAY_AFTER


def was_there(snapshot: Snapshot, player: Player, before: Player | Watcher) -> bool:
    """Whether `player` sat down before the other went away. The first release kept no time of joining."""
    return player.joined_at is None or player.joined_at < away_from(snapshot, before)

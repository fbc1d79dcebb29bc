"""Events to rows and back."""

from collections.abc import Iterable
from datetime import datetime
from uuid import UUID

import msgspec
from django.db.models import QuerySet

from games.models import LoggedEvent
from games.rules.events import KINDS, Event, PrivateEvent, PublicEvent
from games.rules.words import Seat

EVERYONE = "everyone"
NOBODY = "nobody"

_DECODERS = {(kind, cls.version): msgspec.json.Decoder(cls) for kind, cls in KINDS.items()}


def _seat_audience(seat: Seat) -> str:
    return f"seat:{seat}"


def _audience(event: Event) -> str:
    if isinstance(event, PrivateEvent):
        return _seat_audience(event.seat)
    return EVERYONE if isinstance(event, PublicEvent) else NOBODY


def append(game_id: UUID, first_position: int, events: Iterable[Event], now: datetime) -> None:
    LoggedEvent.objects.bulk_create(
        LoggedEvent(
            game_id=game_id,
            position=position,
            kind=event.kind,
            version=event.version,
            audience=_audience(event),
            data=msgspec.json.encode(event).decode(),
            at=now,
        )
        for position, event in enumerate(events, first_position)
    )


def _decode(rows: QuerySet[LoggedEvent], part: slice = slice(None)) -> list[Event]:
    ordered = rows.order_by("position").values_list("kind", "version", "data")[part]
    return [_DECODERS[kind, version].decode(data) for kind, version, data in ordered]


def read(game_id: UUID, start: int = 0) -> list[Event]:
    """Every event from this position on, secrets included."""
    return _decode(LoggedEvent.objects.filter(game_id=game_id, position__gte=start))


def read_as(game_id: UUID, viewer: Seat | None, *, after: int, limit: int) -> list[Event]:
    """The events that one viewer may see. `after` counts only those."""
    audiences = [EVERYONE] if viewer is None else [EVERYONE, _seat_audience(viewer)]
    return _decode(LoggedEvent.objects.filter(game_id=game_id, audience__in=audiences), slice(after, after + limit))

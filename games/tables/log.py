"""Events to rows and back. A finished game's rows are packed into its archive, and are then read from there."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

import msgspec

from games.engine.rules.events import KINDS, Event, PrivateEvent, PublicEvent
from games.engine.rules.words import Seat
from games.models import GameArchive, LoggedEvent
from games.tables import packing
from heist_service.plumbing.writes import Writes

EVERYONE = "everyone"
NOBODY = "nobody"

_DECODERS = {(kind, cls.version): msgspec.json.Decoder(cls) for kind, cls in KINDS.items()}
_EVENTS = LoggedEvent.objects.order_by("position").values_list("kind", "version", "data")


class Row(NamedTuple):
    """A `LoggedEvent` as it is packed. Its position is its index."""

    kind: str
    version: int
    data: msgspec.Raw
    audience: str
    at: datetime


def _seat_audience(seat: Seat) -> str:
    return f"seat:{seat}"


def _audience(event: Event) -> str:
    if isinstance(event, PrivateEvent):
        return _seat_audience(event.seat)
    return EVERYONE if isinstance(event, PublicEvent) else NOBODY


def append(writes: Writes, game_id: UUID, first_position: int, events: Iterable[Event], now: datetime) -> None:
    rows = [
        {
            "game": game_id,
            "position": position,
            "kind": event.kind,
            "version": event.version,
            "audience": _audience(event),
            "data": msgspec.json.encode(event).decode(),
            "at": now,
        }
        for position, event in enumerate(events, first_position)
    ]
    writes.insert(LoggedEvent, rows)


def decode(rows: Iterable[Sequence[Any]]) -> list[Event]:
    return [_DECODERS[kind, version].decode(data) for kind, version, data, *_ in rows]


def _archived(game_id: UUID) -> list[Row]:
    packed = GameArchive.objects.filter(game=game_id).values_list("events", flat=True).first()
    return [] if packed is None else packing.unpack(packed, list[Row])


def whole(game_id: UUID) -> list[Row]:
    rows = _EVENTS.filter(game_id=game_id).values_list(*Row._fields)
    return [Row(kind, version, msgspec.Raw(data), *rest) for kind, version, data, *rest in rows] or _archived(game_id)


def read(game_id: UUID, start: int = 0) -> list[Event]:
    """Every event from this position on, secrets included."""
    return decode(_EVENTS.filter(game_id=game_id, position__gte=start)) or decode(_archived(game_id)[start:])


def read_as(game_id: UUID, viewer: Seat | None, *, after: int, limit: int) -> list[Event]:
    """The events that one viewer may see. `after` counts only those."""
    audiences = [EVERYONE] if viewer is None else [EVERYONE, _seat_audience(viewer)]
    page = slice(after, after + limit)
    rows = _EVENTS.filter(game_id=game_id, audience__in=audiences)[page]
    return decode(rows or [row for row in _archived(game_id) if row.audience in audiences][page])

"""The cards and cash on the table, from public facts."""

from typing import Any

from games.rules.facts import PublicFacts
from games.rules.words import Seat
from games.wire.shapes import Place, Scene, SeatInPlay


def heist_fields(table: PublicFacts) -> dict[str, Any]:
    """The fields of `Heist`. They are copies, because the facts move on while a story keeps its scenes."""
    return {
        "turn": table.turn,
        "boss": table.boss if table.turn else None,
        "team": list(table.team),
        "places": [Place(place.holder, place.owner, place.share, place.took) for place in table.places],
        "conditions": list(table.conditions),
        "loot": list(table.loot),
        "face_down": table.face_down,
        "die": table.roll,
        "calls": table.calls,
        "pursuit_card": table.pursuit_card,
        "failing": table.failing,
        "outcome": table.outcome,
    }


def seat_fields(table: PublicFacts, seat: Seat) -> dict[str, Any]:
    """The fields of `SeatInPlay`."""
    card = table.cards.get(seat)
    return {
        "seat": seat,
        "cash": table.cash.get(seat, 0),
        "role": card.role if card else None,
        "borrowed": table.borrowed.get(seat),
        "claim": table.claims.get(seat),
        "takings": table.takings.get(seat, 0),
    }


def scene(table: PublicFacts) -> Scene:
    return Scene(**heist_fields(table), players=[SeatInPlay(**seat_fields(table, seat)) for seat in table.seats])

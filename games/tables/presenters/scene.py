"""The cards and cash on the table, from public facts."""

from typing import Any

from games.engine.rules.facts import PublicFacts
from games.engine.rules.words import Seat
from games.tables.presenters.story_shapes import PlaceOut, Scene, SeatInPlay


def heist_fields(facts: PublicFacts) -> dict[str, Any]:
    """The fields of `Heist`. They are copies, because the facts move on while a story keeps its scenes."""
    return {
        "turn": facts.turn,
        "boss": facts.boss if facts.turn else None,
        "team": list(facts.team),
        "places": [PlaceOut(place.holder, place.owner, place.share, place.took) for place in facts.places],
        "conditions": list(facts.conditions),
        "loot": list(facts.loot),
        "face_down": facts.face_down,
        "die": facts.roll,
        "calls": facts.calls,
        "pursuit_card": facts.pursuit_card,
        "failing": facts.failing,
        "outcome": facts.outcome,
    }


def seat_fields(facts: PublicFacts, seat: Seat) -> dict[str, Any]:
    """The fields of `SeatInPlay`."""
    card = facts.cards.get(seat)
    return {
        "seat": seat,
        "cash": facts.cash.get(seat, 0),
        "role": card.role if card else None,
        "borrowed": facts.borrowed.get(seat),
        "claim": facts.claims.get(seat),
        "takings": facts.takings.get(seat, 0),
    }


def scene(facts: PublicFacts) -> Scene:
    return Scene(**heist_fields(facts), players=[SeatInPlay(**seat_fields(facts, seat)) for seat in facts.seats])

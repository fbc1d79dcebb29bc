"""The cards and cash on the table, from public facts."""

from typing import Any

from games.engine.rules.facts import PublicFacts, Record
from games.engine.rules.words import Seat
from games.tables.presenters.bargain_shapes import BargainFates
from games.tables.presenters.story_shapes import PlaceOut, Scene, SeatInPlay, ShownClaim, Word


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
    card, record = facts.cards.get(seat), facts.records.get(seat)
    return {
        "seat": seat,
        "cash": facts.cash.get(seat, 0),
        "role": card.role if card else None,
        "borrowed": facts.borrowed.get(seat),
        "claim": _claim(facts, seat),
        "takings": facts.takings.get(seat, 0),
        "word": _word(record) if record else Word(),
    }


def _claim(facts: PublicFacts, seat: Seat) -> ShownClaim | None:
    """A claim that has been judged stays on show, so a liar cannot hide the verdict behind a new one."""
    verdict = facts.verdicts.get(seat)
    claim = facts.locked_claims[seat] if verdict else facts.claims.get(seat)
    return None if claim is None else ShownClaim(claim.role, claim.pick, claim.share, claim.best_loot, verdict)


def _word(record: Record) -> Word:
    return Word(record.claims_backed, record.claims_exposed, record.favours_kept, record.favours_broken)


def scene(facts: PublicFacts) -> Scene:
    return Scene(
        **heist_fields(facts),
        players=[SeatInPlay(**seat_fields(facts, seat)) for seat in facts.seats],
        fates=[BargainFates(it.id, [side.fate for side in it.promises]) for it in facts.bargains.values() if it.agreed],
    )

"""The order in which a move's events are told, where that is not the referee's. The facts come out the same."""

from games.engine.rules import events as e
from games.engine.rules.words import Proof
from games.tables.story.cards import Events, pays_takings

_JUDGEMENTS = (e.ClaimJudged, e.FavourJudged, e.PromiseLapsed, e.RoleRuledOut)


def in_telling_order(events: Events) -> Events:
    told: list[e.PublicEvent] = []
    for event in events:
        told.insert(_place_of(event, told), event)
    return told


def _place_of(event: e.PublicEvent, told: Events) -> int:
    place = len(told)
    if isinstance(event, e.HeistEnded):
        # The end of a heist is told with its takings, ahead of the cuts that come out of them.
        for index in reversed(range(place)):
            if pays_takings(told[index]):
                return index + 1
            if isinstance(told[index], e.TurnStarted):
                break
    elif isinstance(event, _JUDGEMENTS):
        # What a Wheelman's card proves is told before the roll that it forces.
        if place > 1 and isinstance(told[-1], e.DieRolled) and isinstance(told[-2], (e.RerollForced, *_JUDGEMENTS)):
            place -= 1
        # A card's own claimant comes before those whom it gives away.
        while place and _is_about_the_card(event) and isinstance(told[place - 1], _JUDGEMENTS):
            place -= 1
    return place


def _is_about_the_card(event: e.PublicEvent) -> bool:
    return isinstance(event, e.ClaimJudged) and event.proof == Proof.CARD

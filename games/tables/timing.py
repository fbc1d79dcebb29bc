"""How long things take. Nothing here depends on a hidden card, so a delay gives nothing away."""

from datetime import datetime, timedelta

from django.conf import settings
from django.utils.crypto import salted_hmac

from games.engine.rules.facts import PublicFacts
from games.engine.rules.settings import Pace

SEAT_GRACE = timedelta(seconds=15)  # for the old device to refuse a request for its seat
SEAT_REQUEST_LASTS = timedelta(minutes=2)
HOST_GRACE = timedelta(seconds=20)  # for the host to show that they are still here
TALK_CLOCK = timedelta(minutes=1)
OUTAGE = timedelta(seconds=2)  # an alarm that is later than this means that the service was down
FLASH_AFTER = timedelta(seconds=2)  # for the host to look up at the shared screen
STANDOFF = 8  # seconds, at the normal pace

PACES = {Pace.RELAXED: 1.4, Pace.NORMAL: 1.0, Pace.BRISK: 0.75, Pace.INSTANT: 0.0}


def paced(seconds: float, pace: Pace) -> timedelta:
    return timedelta(seconds=seconds * PACES[pace] * settings.HEIST_PACE)


def pause(occasion: str, shortest: float, longest: float, pace: Pace) -> timedelta:
    """A person-like delay that players cannot predict, and that is the same whenever it is worked out."""
    chance = salted_hmac("games.timing.pause", occasion, algorithm="sha256").digest()[0] / 255
    return paced(shortest + chance * (longest - shortest), pace)


def open_until(facts: PublicFacts, shown_at: datetime | None) -> datetime | None:
    """A standoff stays open this long even if everyone has answered, so that somebody can hold it and haggle."""
    if shown_at and facts.question and facts.question.close_call:
        return shown_at + paced(STANDOFF, facts.settings.pace)
    return None

"""Public events about the room. They change nothing in the game, and are logged so that nothing is done quietly."""

from enum import StrEnum, auto

from games.engine.rules.events.base import PublicEvent
from games.engine.rules.words import Seat


class Happening(StrEnum):
    JOINED = auto()
    RENAMED = auto()
    LEFT = auto()
    REMOVED = auto()
    BOT_STOOD_IN = auto()
    TOOK_SEAT_BACK = auto()
    HOST_CHANGED = auto()
    HOST_REQUESTED = auto()
    HOST_KEPT = auto()
    SEAT_REQUESTED = auto()
    SEAT_APPROVED = auto()
    SEAT_REFUSED = auto()
    SEAT_MOVED = auto()
    RESEATED = auto()
    LOCKED = auto()
    UNLOCKED = auto()
    PAUSED = auto()
    RESUMED = auto()
    TALK_CLOCK_STARTED = auto()
    COUNTDOWN_RESTARTED = auto()
    PITCH_SKIPPED = auto()
    STOOD_UP = auto()


class Notice(PublicEvent):
    """`seat` is whom it is about, and `by` who did it."""

    what: Happening
    seat: Seat | None = None
    by: Seat | None = None

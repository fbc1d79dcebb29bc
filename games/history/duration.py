"""How long a game took."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine.rules.events import Event, Happening, Notice, TurnStarted

# A table at which nothing happens for this long has stopped for the night, whether or not the host paused it.
LONGEST_SILENCE = timedelta(hours=1)


def seconds_by_turn(events: Sequence[Event], times: Sequence[datetime]) -> list[float]:
    """The time played in each turn, leaving out pauses. `times` says when each event was logged."""
    turns: list[timedelta] = []
    paused = False
    for event, at, following in zip(events, times, [*times[1:], times[-1]], strict=True):
        if isinstance(event, TurnStarted):
            turns.append(timedelta())
        elif isinstance(event, Notice) and event.what in (Happening.PAUSED, Happening.RESUMED):
            paused = event.what == Happening.PAUSED
        # A gap is negative if the clock was put back.
        if turns and not paused and timedelta() < following - at < LONGEST_SILENCE:
            turns[-1] += following - at
    return [round(played.total_seconds(), 1) for played in turns]


def minutes(seconds: float) -> int:
    return max(1, round(seconds / 60))


def minutes_text(seconds: float) -> str:
    """For a column of a table."""
    return ngettext("%(count)d minute", "%(count)d minutes", minutes(seconds)) % {"count": minutes(seconds)}


def length_sentence(seconds: float) -> str:
    if seconds < 60:
        return _("This game took less than a minute.")
    count = minutes(seconds)
    return ngettext("This game took %(count)d minute.", "This game took %(count)d minutes.", count) % {"count": count}

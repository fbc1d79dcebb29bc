"""Sentences for what happens in the room."""

from django.utils.translation import gettext_noop as _

from games.engine.rules.events import Happening

NOTICES = {
    Happening.JOINED: _("%(seat)s takes a seat."),
    Happening.RENAMED: _("%(seat)s has a new name."),
    Happening.LEFT: _("%(seat)s leaves the table."),
    Happening.STOOD_UP: _("%(seat)s gives up a seat and watches."),
    Happening.REMOVED: _("%(by)s removes %(seat)s from the table."),
    Happening.BOT_STOOD_IN: _("A bot is playing for %(seat)s."),
    Happening.TOOK_SEAT_BACK: _("%(seat)s is back, and the bot steps aside."),
    Happening.HOST_CHANGED: _("%(seat)s is now the host."),
    Happening.HOST_REQUESTED: _("%(seat)s asks to take over as host."),
    Happening.HOST_KEPT: _("%(seat)s stays the host."),
    Happening.SEAT_REQUESTED: _("A new device asks for the seat of %(seat)s."),
    Happening.SEAT_APPROVED: _("%(by)s approves a new device for %(seat)s."),
    Happening.SEAT_REFUSED: _("The new device does not get the seat of %(seat)s."),
    Happening.SEAT_MOVED: _("%(seat)s is now playing on a new device."),
    Happening.RESEATED: _("%(by)s changes the seating."),
    Happening.LOCKED: _("%(by)s locks the table."),
    Happening.UNLOCKED: _("The table is open to newcomers again."),
    Happening.PAUSED: _("%(by)s pauses the game."),
    Happening.RESUMED: _("%(by)s resumes the game."),
    Happening.TALK_CLOCK_STARTED: _("%(by)s starts the clock: one minute to finish talking."),
    Happening.PITCH_SKIPPED: _("%(by)s skips the pitch of %(seat)s."),
    Happening.COUNTDOWN_RESTARTED: _("The service was away, so the countdown starts again."),
}

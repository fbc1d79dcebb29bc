"""How often the things that people may repeat at will can happen in one turn.

Every move folds the turn's events, so without these limits a long turn would make each move slower than the last.
"""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from games.engine.rules.events import CashChanged, ClaimPosted, Event, Happening, Notice, OrderGiven
from games.engine.rules.words import Reason, Seat
from games.tables import errors

MOST_PAYMENTS = 50  # by one player
MOST_CLAIMS = 100  # by one player
MOST_CHANGES_OF_MIND = 100  # by one player, about an order
MOST_NOTICES = 500  # at the table

# Only these are refused past the limit. The rest undo one of them or end something, so they cannot repeat alone.
_OPTIONAL = {
    Happening.JOINED,
    Happening.RENAMED,
    Happening.BOT_STOOD_IN,
    Happening.HOST_REQUESTED,
    Happening.SEAT_REQUESTED,
    Happening.RESEATED,
    Happening.LOCKED,
    Happening.PAUSED,
    Happening.TALK_CLOCK_STARTED,
}


def check_payment(turn: Sequence[Event], payer: Seat) -> None:
    made = sum(
        isinstance(it, CashChanged) and it.reason == Reason.PAYMENT and it.other == payer and it.amount > 0
        for it in turn
    )
    if made >= MOST_PAYMENTS:
        detail = _("You have made %(most)d payments this turn, which is the limit. Pay again next turn.")
        raise errors.Conflict("too_many_payments", detail % {"most": MOST_PAYMENTS})


def check_claim(turn: Sequence[Event], seat: Seat) -> None:
    if sum(isinstance(it, ClaimPosted) and it.seat == seat for it in turn) >= MOST_CLAIMS:
        detail = _("You have posted %(most)d claims this turn, which is the limit.")
        raise errors.Conflict("too_many_claims", detail % {"most": MOST_CLAIMS})


def check_change_of_mind(turn: Sequence[Event], seat: Seat) -> None:
    """It counts only this seat's own events, so the refusal tells nobody else's secret."""
    if sum(isinstance(it, OrderGiven) and it.seat == seat for it in turn) >= MOST_CHANGES_OF_MIND:
        detail = _("You have changed your mind %(most)d times this turn, which is the limit.")
        raise errors.Conflict("too_many_changes", detail % {"most": MOST_CHANGES_OF_MIND})


def check_notice(turn: Sequence[Event], what: Happening) -> None:
    if what in _OPTIONAL:
        check_notice_limit(turn)


def check_notice_limit(turn: Sequence[Event]) -> None:
    if sum(isinstance(it, Notice) for it in turn) >= MOST_NOTICES:
        detail = _("This table has changed %(most)d times in one turn, which is the limit. Finish the heist first.")
        raise errors.Conflict("too_many_changes", detail % {"most": MOST_NOTICES})

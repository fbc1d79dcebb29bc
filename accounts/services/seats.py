"""Making a guest's seat an account's."""

from collections.abc import Iterable
from contextlib import suppress

from django.utils.translation import gettext as _

from accounts.models import User
from accounts.services import counting
from games import errors
from games.models import Player
from games.services import ownership
from heist_service.errors import ServiceError

MOST_SEATS = 20  # in one request


def keep_seat(user: User, token: str) -> Player:
    """A guest's seat, with its games so far and to come, becomes the account's."""
    try:
        player = ownership.link(token, user.pk)
    except (errors.BadToken, errors.UnknownCode):  # not a 401, which would blame the account's own token
        raise errors.Invalid("bad_seat_token", _("That token does not hold a seat."), "token") from None
    counting.credit_seat(player)
    return player


def keep_seats(user: User, tokens: Iterable[str]) -> list[Player]:
    """A browser also remembers seats that are gone, or are somebody else's. Those are passed over."""
    kept = []
    for token in list(tokens)[:MOST_SEATS]:
        with suppress(ServiceError):
            kept.append(keep_seat(user, token))
    return kept

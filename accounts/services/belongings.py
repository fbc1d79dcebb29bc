"""What an account owns, and what becomes of it when the account goes."""

import secrets
from collections.abc import Iterable
from contextlib import suppress

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.services import sign_ins
from accounts.stats import reckoning
from games.models import Player
from games.services import errors, ownership
from heist_service.web.errors import ApiError

MOST_SEATS = 20  # in one request


def keep_seat(user: User, token: str) -> Player:
    """A guest's seat, with its games so far and to come, becomes the account's."""
    try:
        player = ownership.link(token, user.pk)
    except (errors.BadToken, errors.UnknownCode):  # not a 401, which would blame the account's own token
        raise errors.invalid("bad_seat_token", "token", _("That token does not hold a seat.")) from None
    reckoning.credit_seat(player)
    return player


def keep_seats(user: User, tokens: Iterable[str]) -> list[Player]:
    """A browser also remembers seats that are gone, or are somebody else's. Those are passed over."""
    kept = []
    for token in list(tokens)[:MOST_SEATS]:
        with suppress(ApiError):
            kept.append(keep_seat(user, token))
    return kept


def share(user: User, *, on: bool) -> None:
    """Sharing again after a stop makes a new link, so an old one stays dead."""
    user.share_key = (user.share_key or secrets.token_urlsafe(12)) if on else None
    user.save(update_fields=["share_key"])


def delete(user: User) -> None:
    """The row goes last, so that a deletion which failed half way can be run again."""
    sign_ins.end_all(user)
    ownership.anonymise(user.pk)
    with transaction.atomic():
        User.objects.select_for_update().filter(pk=user.pk).first()  # waits for a game that is being credited to it
        # The admin's record of what operators did keeps a copy of the username.
        about = LogEntry.objects.filter(content_type=ContentType.objects.get_for_model(User), object_id=str(user.pk))
        about.update(object_repr=_("A former player"))
        user.delete()

"""Sharing an account's profile, and deleting the account."""

import secrets
from uuid import UUID

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.services import sign_ins
from accounts.signals import deleting_account
from games.tables.services import ownership


def share(user: User, *, on: bool) -> None:
    """Sharing again after a stop makes a new link, so an old one stays dead."""
    user.share_key = (user.share_key or secrets.token_urlsafe(12)) if on else None
    user.save(update_fields=["share_key"])


def _former_person(user: User) -> UUID:
    """Keeps a deleted account's seats together as one person, and cannot be traced back to it."""
    return UUID(bytes=salted_hmac("accounts.former", f"{user.pk} {user.date_joined}", algorithm="sha256").digest()[:16])


def delete(user: User) -> None:
    """The row goes last, so that a deletion which failed half way can be run again."""
    sign_ins.end_all(user)
    former = _former_person(user)
    deleting_account.send(User, user=user, former=former)
    ownership.anonymise(user.seats.all(), former)
    with transaction.atomic():
        User.objects.select_for_update().filter(pk=user.pk).first()  # waits for a game that is being credited to it
        # The admin's record of what operators did keeps a copy of the username.
        about = LogEntry.objects.filter(content_type=ContentType.objects.get_for_model(User), object_id=str(user.pk))
        about.update(object_repr=_("A former player"))
        user.delete()

"""Sharing an account's profile, and deleting the account."""

import secrets

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.services import sign_ins
from games.tables import people
from games.tables.services import ownership


def share(user: User, *, on: bool) -> None:
    """Start or stop sharing the profile. Starting again makes a new link, so an old one never works again."""
    user.share_key = (user.share_key or secrets.token_urlsafe(12)) if on else None
    user.save(update_fields=["share_key"])


def delete(user: User) -> None:
    """Delete the account. Its row goes last, so that a deletion which failed half way can be run again."""
    sign_ins.end_all(user)
    person = people.of_account(user.pk)
    ownership.erase(person)
    with transaction.atomic():
        people.forget(person)  # It locks gangs and games, which a count locks before any account.
        User.objects.select_for_update().filter(pk=user.pk).first()  # waits for a game that is being credited to it
        # The admin's record of what operators did keeps a copy of the username.
        about = LogEntry.objects.filter(content_type=ContentType.objects.get_for_model(User), object_id=str(user.pk))
        about.update(object_repr=_("A former player"))
        user.delete()

"""What a gang does when an account is deleted."""

from typing import Any
from uuid import UUID

from django.dispatch import receiver

from accounts.models import User
from accounts.signals import deleting_account
from gangs.services import members


@receiver(deleting_account)
def anonymise(user: User, former: UUID, **_: Any) -> None:
    members.anonymise(user, former)

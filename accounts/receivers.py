"""Starting and ending sign-ins. These are signal receivers, since Django's commands and admin change accounts too."""

from typing import Any

from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.db.models.signals import post_save
from django.dispatch import receiver
from django.http import HttpRequest

from accounts.models import SignIn, User
from accounts.services import sign_ins


@receiver(user_logged_in)
def begin_session(request: HttpRequest, user: User, **_: Any) -> None:
    sign_ins.by_session(user, request.session)


@receiver(user_logged_out)
def end_session(request: HttpRequest, **_: Any) -> None:
    if request.session.session_key:
        sign_ins.end(SignIn.objects.filter(session_key=request.session.session_key))


@receiver(post_save, sender=User)
def sign_out_everywhere(instance: User, created: bool, update_fields: frozenset[str] | None, **_: Any) -> None:
    if created or (update_fields and not update_fields & {"password", "is_active"}):
        return
    if instance.has_new_password or not instance.is_active or not instance.has_usable_password():
        sign_ins.end_all(instance)

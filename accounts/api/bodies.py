"""What requests carry. These check the shape, and the services check the sense."""

from typing import Any

from rest_framework import serializers as s

from accounts.selectors.profile import LAST_PAGE


def _password(help_text: str | None = None) -> s.CharField:
    return s.CharField(trim_whitespace=False, help_text=help_text)


class CredentialsBody(s.Serializer[Any]):
    username = s.CharField(help_text="Letter case, spaces and Unicode forms make no difference.")
    password = _password()


class PasswordBody(s.Serializer[Any]):
    password = _password("The account's password now.")


class NewPasswordBody(PasswordBody):
    new_password = _password()


class RecoveryBody(s.Serializer[Any]):
    username = s.CharField()
    recovery_code = s.CharField(help_text="Letter case, spaces and hyphens make no difference.")
    new_password = _password()


class SeatTokenBody(s.Serializer[Any]):
    token = s.CharField(help_text="The seat's token.")


class PageQuery(s.Serializer[Any]):
    page = s.IntegerField(min_value=1, max_value=LAST_PAGE, default=1)

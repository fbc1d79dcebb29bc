"""Signing up, proving who you are, and changing how you prove it. Pages and the API both come through here."""

from django.contrib.auth import authenticate
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from accounts import limits
from accounts.models import USERNAME_TAKEN, User, tidy_password
from accounts.usernames import validate_username
from games.names import new_code, tidy_code, tidy_name
from games.tables.tokens import digest
from heist_service.plumbing.errors import Conflict, Forbidden, InvalidFields, Unauthenticated


def sign_up(username: str, password: str, address: str) -> tuple[User, str]:
    """The account and its recovery code."""
    limits.SIGN_UPS.spend(address)
    user = User(username=tidy_name(username))
    try:
        validate_username(user.username)
    except ValidationError as error:
        raise _bad("username", error) from None
    _choose_password(user, password, "password")
    try:
        with transaction.atomic():
            user.save()
            limits.remember_address(user, address)
            return user, issue_recovery_code(user)
    except IntegrityError:
        raise Conflict("username_taken", str(USERNAME_TAKEN), "username") from None


def sign_in(username: str, password: str, address: str) -> User:
    user = _by_password(username, password, address)
    if user is None:
        raise Unauthenticated("wrong_password", _("That username and password do not match an account."))
    limits.remember_address(user, address)
    return user


def confirm(user: User, password: str, address: str) -> None:
    """Ask for the password again, so that whoever picks up a signed-in phone cannot take or delete the account."""
    if _by_password(user.username, password, address) is None:
        detail = _("That is not your password.")
        raise Forbidden("wrong_password", detail, "password")


def change_password(user: User, password: str, new_password: str, address: str) -> None:
    confirm(user, password, address)
    _choose_password(user, new_password, "new_password")
    user.save(update_fields=["password"])


def recover(username: str, recovery_code: str, new_password: str, address: str) -> tuple[User, str]:
    """Set a new password by the recovery code. A code works once, so this returns the account and a new code."""
    holder = User.objects.called(username).filter(is_active=True, recovery_digest=_digest(recovery_code))
    with transaction.atomic():
        user = limits.try_recovery_code(username, address, holder.select_for_update(no_key=True).first)
        if user is None:
            raise Unauthenticated("wrong_recovery_code", _("That username and recovery code do not match an account."))
        _choose_password(user, new_password, "new_password")
        user.save(update_fields=["password"])
        limits.remember_address(user, address)
        return user, issue_recovery_code(user)


def issue_recovery_code(user: User) -> str:
    """The new code replaces the old one. It has 80 random bits, so it needs no slow hash."""
    code = "-".join(new_code(4) for _group in range(5))
    user.recovery_digest = _digest(code)
    user.save(update_fields=["recovery_digest"])
    return code


def is_recovery_code(user: User, code: str) -> bool:
    return user.recovery_digest == _digest(code)


def reset(user: User) -> str:
    """The operator ends the password and every sign-in, and hands over a code with which to choose another."""
    user.set_unusable_password()
    user.save(update_fields=["password"])
    return issue_recovery_code(user)


def _digest(recovery_code: str) -> str:
    return digest(tidy_code(recovery_code))


def _by_password(username: str, password: str, address: str) -> User | None:
    return limits.try_password(username, address, lambda: authenticate(username=username, password=password))


def _choose_password(user: User, password: str, field: str) -> None:
    try:
        validate_password(tidy_password(password), user)
    except ValidationError as error:
        raise _bad(field, error, code="bad_password") from None
    user.set_password(password)


def _bad(field: str, error: ValidationError, code: str = "bad_username") -> InvalidFields:
    return InvalidFields(code, " ".join(error.messages), {field: error.messages})

"""The forms' fields and labels. The services validate what is typed, so that the pages and the API agree."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

_AS_TYPED = {"autocapitalize": "none", "autocorrect": "off", "spellcheck": "false"}
_PASSWORD_HELP = _("At least 8 characters. A few odd words make a good one.")


def _username() -> forms.CharField:
    return forms.CharField(label=_("Username"), widget=forms.TextInput({"autocomplete": "username", **_AS_TYPED}))


def _password(label: StrOrPromise, *, new: bool = False) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": "new-password" if new else "current-password"})
    return forms.CharField(label=label, strip=False, widget=widget, help_text=_PASSWORD_HELP if new else "")


class Form(forms.Form):
    def __init__(self, **options: Any) -> None:
        super().__init__(label_suffix="", **options)


class SignUpForm(Form):
    username = _username()
    password = _password(_("Password"), new=True)


class SignInForm(Form):
    username = _username()
    password = _password(_("Password"))


class RecoveryForm(Form):
    username = _username()
    recovery_code = forms.CharField(
        label=_("Recovery code"), widget=forms.TextInput({"autocomplete": "off", **_AS_TYPED})
    )
    new_password = _password(_("New password"), new=True)


class ConfirmForm(Form):
    password = _password(_("Your password"))


class NewPasswordForm(ConfirmForm):
    new_password = _password(_("New password"), new=True)

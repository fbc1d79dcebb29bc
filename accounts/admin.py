"""Accounts, for an operator. No hash, token or code is shown."""

from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.forms import AdminUserCreationForm
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.services import account, credentials, sign_ins
from games.admin import Discreet
from heist_service.plumbing.errors import ServiceError
from heist_service.plumbing.web.addresses import client_address


class ThrottledSignIn(AdminAuthenticationForm):
    def clean(self) -> dict[str, Any]:
        assert self.request
        if not self.errors:
            try:
                self.user_cache = credentials.sign_in(**self.cleaned_data, address=client_address(self.request))
            except ServiceError as refusal:
                raise (
                    ValidationError(refusal.detail) if refusal.code == "too_often" else self.get_invalid_login_error()
                ) from None
            self.confirm_login_allowed(self.user_cache)
        return self.cleaned_data


admin.site.login_form = ThrottledSignIn
admin.site.site_header = admin.site.site_title = _("Heist")


@admin.register(User)
class AccountAdmin(Discreet[User], UserAdmin[User]):
    form = forms.ModelForm[User]  # Django's own shows part of the password's hash
    add_form = AdminUserCreationForm
    list_display = ("username", "is_active", "is_staff", "date_joined")
    list_filter = ("is_active", "is_staff")
    search_fields = ("username",)
    readonly_fields = ("new_password", "date_joined")
    fieldsets = (
        (None, {"fields": ("username", "new_password", "is_active", "date_joined")}),
        (_("Permissions"), {"fields": ("is_staff", "is_superuser", "groups", "user_permissions")}),
    )
    actions = ("sign_out", "stop_sharing")

    @admin.display(description=_("password"))
    def new_password(self, user: User) -> str:
        link = reverse("admin:auth_user_password_change", args=[user.pk])
        return format_html('<a href="{}">{}</a>', link, _("Set a new password"))

    @admin.action(description=_("Sign out everywhere"), permissions=["change"])
    def sign_out(self, request: HttpRequest, users: QuerySet[User]) -> None:
        for user in users:
            sign_ins.end_all(user)

    @admin.action(description=_("Stop sharing their profiles"), permissions=["change"])
    def stop_sharing(self, request: HttpRequest, users: QuerySet[User]) -> None:
        for user in users:
            account.share(user, on=False)

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        account.delete(obj)

"""The pages with a form: signing up and in, and changing or deleting an account."""

from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.contrib import auth, messages
from django.contrib.auth.mixins import LoginRequiredMixin
from django.contrib.auth.views import RedirectURLMixin
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.generic import FormView, View

from accounts.models import User
from accounts.pages import forms
from accounts.services import account, credentials
from games.tables.services import ownership
from heist_service.plumbing.errors import ServiceError
from heist_service.plumbing.web.addresses import client_address
from heist_service.plumbing.web.errors import as_http

# A new recovery code waits in a cookie, so that a reload shows it again and the server stores only its hash.
CODE_COOKIE, CODE_SHOWN_FOR = "recovery_code", timedelta(minutes=30)
MOST_SEATS = 20  # that one form can keep


class ServiceFormView(RedirectURLMixin, FormView[forms.Form]):
    """Hands its form to a service, and shows a refusal beside the field at fault."""

    next_page = "profile"
    asks_about_seats = True  # even of somebody who is signed in, since people who share a phone come one after another
    sets_a_password = False

    def act(self, address: str, **fields: str) -> str | None:
        """Returns a recovery code, if there is a new one to show."""
        raise NotImplementedError

    def form_valid(self, form: forms.Form) -> HttpResponse:
        try:
            code = self.act(client_address(self.request), **form.cleaned_data)
        except ServiceError as refusal:
            form.add_error(None, refusal.fields or refusal.detail)
            return self.render_to_response(
                self.get_context_data(form=form), status=429 if as_http(refusal).status == 429 else 200
            )
        if code is None:
            return HttpResponseRedirect(self.get_success_url())
        response = HttpResponseRedirect(reverse("recovery-code", query={"next": self.get_success_url()}))
        path, secure = reverse("recovery-code"), self.request.is_secure()
        response.set_cookie(CODE_COOKIE, code, CODE_SHOWN_FOR, path=path, secure=secure, httponly=True, samesite="Lax")
        return response

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        return super().get_context_data(next=self.get_redirect_url(), **context)

    def log_in(self, user: User) -> None:
        if self.request.user.is_authenticated:
            auth.logout(self.request)
        auth.login(self.request, user)
        for token in self.request.POST.getlist("seats")[:MOST_SEATS]:
            with suppress(ServiceError):  # A browser also remembers seats that are gone, or are somebody else's.
                ownership.keep(token, user.pk)


class SignUp(ServiceFormView):
    form_class = forms.SignUpForm
    template_name = "accounts/sign_up.html"
    sets_a_password = True

    def act(self, address: str, **fields: str) -> str:
        user, code = credentials.sign_up(**fields, address=address)
        self.log_in(user)
        return code


class SignIn(ServiceFormView):
    form_class = forms.SignInForm
    template_name = "accounts/sign_in.html"

    def act(self, address: str, **fields: str) -> None:
        self.log_in(credentials.sign_in(**fields, address=address))


class Recover(ServiceFormView):
    form_class = forms.RecoveryForm
    template_name = "accounts/recover.html"
    sets_a_password = True

    def act(self, address: str, **fields: str) -> str:
        user, code = credentials.recover(**fields, address=address)
        self.log_in(user)
        return code


class SignedInFormView(LoginRequiredMixin, ServiceFormView):
    next_page = "account-settings"
    asks_about_seats = False
    form_class: type[forms.Form] = forms.ConfirmForm

    @property
    def user(self) -> User:
        assert isinstance(self.request.user, User)
        return self.request.user


class ChangePassword(SignedInFormView):
    form_class = forms.NewPasswordForm
    template_name = "accounts/password.html"
    sets_a_password = True

    def act(self, address: str, **fields: str) -> None:
        user = self.user
        credentials.change_password(user, **fields, address=address)
        self.log_in(user)
        messages.success(self.request, _("Your password is changed, and every other device is signed out."))


class ReplaceRecoveryCode(SignedInFormView):
    template_name = "accounts/new_recovery_code.html"

    def act(self, address: str, **fields: str) -> str:
        credentials.confirm(self.user, **fields, address=address)
        return credentials.issue_recovery_code(self.user)


class Delete(SignedInFormView):
    next_page = "sign-up"
    template_name = "accounts/delete.html"

    def act(self, address: str, **fields: str) -> None:
        credentials.confirm(self.user, **fields, address=address)
        account.delete(self.user)
        auth.logout(self.request)
        messages.success(self.request, _("Your account is deleted."))


class ShowRecoveryCode(LoginRequiredMixin, RedirectURLMixin, View):
    next_page = "profile"

    def get(self, request: HttpRequest) -> HttpResponse:
        code = request.COOKIES.get(CODE_COOKIE, "")
        if isinstance(request.user, User) and credentials.is_recovery_code(request.user, code):
            return render(request, "accounts/recovery_code.html", {"code": code, "next": self.get_success_url()})
        return HttpResponseRedirect(self.get_success_url())

    def post(self, request: HttpRequest) -> HttpResponse:
        """The reader has saved it."""
        response = HttpResponseRedirect(self.get_success_url())
        response.delete_cookie(CODE_COOKIE, path=reverse("recovery-code"))
        return response

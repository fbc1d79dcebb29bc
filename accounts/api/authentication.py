"""Who is calling. `request.auth` is the id of their sign-in, which seat tokens are stored with."""

from django.utils.translation import gettext as _
from rest_framework.authentication import SessionAuthentication
from rest_framework.request import Request

from accounts.models import User
from accounts.services import sign_ins
from heist_service.plumbing.errors import Unauthenticated
from heist_service.plumbing.web.bearer import BearerAuthentication


class AccountTokenAuthentication(BearerAuthentication):
    prefix = sign_ins.PREFIX

    def authenticate(self, request: Request) -> tuple[User, str] | None:
        if (presented := super().authenticate(request)) is None:
            return None
        if sign_in := sign_ins.by_token(presented[1]):
            return sign_in.user, str(sign_in.pk)
        raise Unauthenticated("bad_token", _("That account token is no longer good. Sign in again."))


class BrowserAuthentication(SessionAuthentication):
    """The session's cookie and a CSRF token, for the pages' own calls. The API never looks at a cookie."""

    def authenticate(self, request: Request) -> tuple[User, str]:
        found = super().authenticate(request)
        user = signed_in(found and found[0])
        return user, str(sign_ins.by_session(user, request.session).pk)


def signed_in(user: object) -> User:
    if not isinstance(user, User):
        raise Unauthenticated("bad_token", _("You need to be signed in to an account for this."))
    return user

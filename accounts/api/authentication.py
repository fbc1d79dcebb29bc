"""Who is calling. `request.auth` is the id of their sign-in, which seat tokens are stored with."""

from django.utils.translation import gettext as _
from rest_framework.authentication import BaseAuthentication, SessionAuthentication, get_authorization_header
from rest_framework.request import Request

from accounts.models import User
from accounts.services import sign_ins
from heist_service.plumbing.errors import Unauthenticated


class AccountTokenAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[User, str] | None:
        match get_authorization_header(request).decode("latin-1").split():
            case [scheme, token] if scheme.lower() == "bearer" and token.startswith(sign_ins.PREFIX):
                if sign_in := sign_ins.by_token(token):
                    return sign_in.user, str(sign_in.pk)
                raise Unauthenticated("bad_token", _("That account token is no longer good. Sign in again."))
        return None

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class BrowserAuthentication(SessionAuthentication):
    """The session's cookie and a CSRF token, for the pages' own calls. The API never looks at a cookie."""

    def authenticate(self, request: Request) -> tuple[User, str] | None:
        if found := super().authenticate(request):
            return found[0], str(sign_ins.by_session(found[0], request.session).pk)
        return None

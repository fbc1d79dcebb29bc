"""What the accounts' routes share."""

from collections.abc import Callable
from typing import Any

from django.http import HttpResponseBase
from rest_framework.request import Request

from accounts import limits
from accounts.api.authentication import BrowserAuthentication, signed_in
from accounts.models import User
from heist_service.plumbing.web.routes import Route


class OpenRoute(Route):
    """Any token is ignored, so that a stale one does not stand in the way of getting a new one."""

    authentication_classes = ()


class AccountRoute(Route):
    user: User

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.user = signed_in(request.user)
        limits.CALLS.spend(self.user.pk)


def by_session(route: type[Route], **options: Any) -> Callable[..., HttpResponseBase]:
    """The route for the pages' scripts. It answers as the API does, but knows the caller by the session's cookie."""
    return route.as_view(authentication_classes=[BrowserAuthentication], schema=None, **options)

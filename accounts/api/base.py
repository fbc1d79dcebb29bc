"""What the accounts' routes share."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.serializers import Serializer
from rest_framework.views import APIView

from accounts import limits
from accounts.models import User
from heist_service.plumbing.errors import Unauthenticated
from heist_service.plumbing.web.addresses import client_address
from heist_service.plumbing.web.bodies import checked


def signed_in(request: Request) -> User:
    if not isinstance(request.user, User):
        raise Unauthenticated("bad_token", _("You need to be signed in to an account for this."))
    return request.user


class Route(APIView):
    @property
    def address(self) -> str:
        return client_address(self.request)

    def read(self, shape: type[Serializer[Any]], data: object = None) -> dict[str, Any]:
        """The body, unless other `data` is given."""
        return checked(shape, self.request.data if data is None else data)


class OpenRoute(Route):
    """Any token is ignored, so that a stale one does not stand in the way of getting a new one."""

    authentication_classes = ()


class AccountRoute(Route):
    user: User

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.user = signed_in(request)
        limits.CALLS.spend(self.user.pk)

"""What the routes under a gang's key share."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from gangs import keys, limits
from gangs.models import Gang
from gangs.selectors import totals
from heist_service.plumbing.errors import Unauthenticated
from heist_service.plumbing.web.bearer import BearerAuthentication
from heist_service.plumbing.web.routes import Route


class OwnerTokenAuthentication(BearerAuthentication):
    prefix = keys.OWNER_PREFIX


class GangRoute(Route):
    """The key in the path is enough to read."""

    authentication_classes: Sequence[type[BaseAuthentication]] = (OwnerTokenAuthentication,)
    gang: Gang

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        limits.CALLS.spend(self.address)
        self.gang = totals.by_key(kwargs["key"])

    def check_owner(self) -> None:
        if not keys.runs(str(self.request.auth), self.gang):
            raise Unauthenticated("bad_token", _("Only whoever runs the gang can do that."))


class OwnerRoute(GangRoute):
    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.check_owner()

"""What the pages' scripts call. They answer as the API does, but know the caller by the session's cookie."""

from typing import Any

from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request
from rest_framework.views import APIView

from accounts.api import account
from accounts.api.authentication import BrowserAuthentication
from accounts.api.base import signed_in
from games.tables.api import devices, joining, watchers


class BySession(APIView):
    schema = None

    def get_authenticators(self) -> list[BaseAuthentication]:
        return [BrowserAuthentication()]

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        signed_in(request)


class Door(BySession, joining.Door):
    pass


class Join(BySession, joining.Players):
    pass


class Watch(BySession, watchers.Watchers):
    pass


class RequestSeat(BySession, devices.SeatRequest):
    http_method_names = ["post"]


class KeepSeat(BySession, account.Seats):
    pass

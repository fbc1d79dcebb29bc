"""What the pages' scripts call. They answer as the API does, but know the caller by the session's cookie."""

from typing import Any

from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api import account, bodies
from accounts.api.authentication import BrowserAuthentication
from accounts.api.base import signed_in
from accounts.services import seats
from games.tables.api import joining, watchers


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


class RequestSeat(BySession, joining.SeatRequest):
    http_method_names = ["post"]


class KeepSeat(BySession, account.Seats):
    def post(self, request: Request) -> Response:
        """A list of `tokens` can take the place of one `token`. Those that cannot be kept are passed over."""
        if isinstance(request.data, dict) and "tokens" in request.data:
            return Response({"kept": len(seats.keep_seats(self.user, self.read(bodies.SeatTokensBody)["tokens"]))})
        return super().post(request)

"""What the pages' scripts call. They answer as the API does, but know the caller by the session's cookie."""

from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api import bodies
from accounts.api.authentication import BrowserAuthentication
from accounts.api.base import AccountRoute
from accounts.services.seats import keep_seats
from games import limits
from games.api.bodies import JoinBody
from games.api.replies import Seated
from games.services import seats
from games.services.editing import edit_room


class BrowserRoute(AccountRoute):
    authentication_classes = (BrowserAuthentication,)
    schema = None


class Join(BrowserRoute):
    def post(self, request: Request, code: str) -> Response:
        limits.JOINS.spend(self.address)
        name = self.read(JoinBody)["name"]
        with limits.counting_guesses(self.address, has_token=False), edit_room(code) as room:
            player, token = seats.join_signed_in(room, name, self.user, str(request.auth))
        return Response(Seated(player.seat, token), 201)


class KeepSeats(BrowserRoute):
    def post(self, request: Request) -> Response:
        kept = keep_seats(self.user, self.read(bodies.SeatsBody)["tokens"])
        return Response({"kept": len(kept)})

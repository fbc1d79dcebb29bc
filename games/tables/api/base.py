"""What every route shares: reading the token, finding the table, and describing itself."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec
from django.utils import translation
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter
from rest_framework.authentication import BaseAuthentication, get_authorization_header
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer
from rest_framework.settings import api_settings

from games.models import Player, Table
from games.tables import errors, languages, limits, presence, selectors, tokens
from games.tables.presenters.shapes import ViewOut
from games.tables.services.editing import edit_room
from games.tables.services.room import Room
from games.tables.snapshots import Snapshot
from heist_service.plumbing.errors import Unauthenticated
from heist_service.plumbing.web import laptop
from heist_service.plumbing.web.bearer import BearerAuthentication
from heist_service.plumbing.web.routes import Route
from heist_service.plumbing.web.schema import Method, documented

# Real replies, by operation. Those that reply with a view share one. `python -m tests.support.record` writes them.
REPLIES = msgspec.json.decode(Path(__file__).with_name("examples.json").read_bytes())

SHORTEST_RETRY_KEY = 16  # a shorter one could be guessed, and it earns a token
RETRY_KEY = OpenApiParameter(
    "Idempotency-Key",
    str,
    OpenApiParameter.HEADER,
    description="Random text, so that a retry gets the same reply. A key under 16 characters is ignored.",
)


class SeatTokenAuthentication(BearerAuthentication):
    prefix = tokens.PREFIX


class TableRoute(Route):
    authentication_classes = (SeatTokenAuthentication, *api_settings.DEFAULT_AUTHENTICATION_CLASSES)

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        if request.auth is None and get_authorization_header(request):
            raise errors.BadToken
        is_a_seats = isinstance(request.successful_authenticator, SeatTokenAuthentication)
        self.token = str(request.auth) if is_a_seats else None
        if self.token:
            limits.MOVES.spend(self.token)
            presence.hear(tokens.digest(self.token))

    def sign_in(self) -> str:
        """The sign-in that this call was made with, if it is an account's. Tokens that it obtains end with it."""
        return str(self.request.auth) if self.request.user else ""

    def seat_token(self) -> str:
        if self.token is None and self.request.auth:
            raise errors.Forbidden("needs_a_seat", _("This needs a seat's token, not an account's."))
        if self.token is None:
            raise Unauthenticated("bad_token", _("This needs a seat's token, as “Authorization: Bearer …”."))
        return self.token

    def body(self, shape: type[Serializer[Any]], *, from_anyone: bool = False) -> dict[str, Any]:
        if not from_anyone:
            self.seat_token()  # a missing token is the first thing to report
        return self.read(shape)

    def retry_key(self) -> str:
        key = self.request.headers.get("Idempotency-Key", "").strip()
        return key if len(key) >= SHORTEST_RETRY_KEY else ""

    @contextmanager
    def looking(self) -> Iterator[Snapshot]:
        """The table as it stands. It takes no lock."""
        with limits.counting_guesses(self.address, has_token=bool(self.token)):
            snapshot = selectors.snapshot(self.kwargs["code"])
            self.speak(snapshot.table)
            yield snapshot

    def look(self) -> tuple[Snapshot, Player | None]:
        """The table and the caller's player, who is None without a seat's token."""
        with self.looking() as snapshot:
            return snapshot, snapshot.holder_of(self.token) if self.token else None

    @contextmanager
    def room(self, *, as_stranger: bool = False) -> Iterator[Room]:
        """The table, to change. `as_stranger` is for a route that never checks a seat's token, so trusts none."""
        trusted = bool(self.token) and not as_stranger
        with limits.counting_guesses(self.address, has_token=trusted), edit_room(self.kwargs["code"]) as room:
            self.speak(room.table)
            yield room

    def speak(self, table: Table) -> None:
        """From here on, text is in the language that the caller asked for, or else the table's."""
        translation.activate(languages.choose(self.request.headers.get("Accept-Language"), table.language))

    def view(self, snapshot: Snapshot, viewer: Player | None, status: int = 200) -> Response:
        return Response(msgspec.Raw(snapshot.views.json(viewer, translation.get_language())), status)

    def act(self, service: Callable[..., None], *, status: int = 200, **arguments: Any) -> Response:
        """Call a service as the caller's seat, and reply with their view."""
        token = self.seat_token()
        with self.room() as room:
            player = room.holder_of(token)
            service(room, player, **arguments)
        return self.view(room, None if player.left_at else player, status)


class LaptopAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[None, str] | None:
        return (None, laptop.PREFIX) if laptop.is_caller(request) else None


class LaptopRoute(TableRoute):
    """A route that also takes the laptop's token."""

    authentication_classes = (LaptopAuthentication, *TableRoute.authentication_classes)

    @property
    def from_laptop(self) -> bool:
        return isinstance(self.request.successful_authenticator, LaptopAuthentication)


def table_operation(
    name: str,
    body: type[Serializer[Any]] | None = None,
    example: object = None,
    *,
    reply: object = ViewOut,
    status: int = 200,
    anyone: bool = False,
    parameters: Sequence[OpenApiParameter] = (),
) -> Callable[[Method], Method]:
    """`documented`, for a route that replies with a view unless told otherwise, and has a recorded example."""
    return documented(
        name,
        reply,
        REPLIES.get(name, REPLIES["get_view"]),
        status=status,
        body=(body, example) if body else None,
        refusals={400, 401, 404, *(() if anyone else (403, 409)), *((409,) if status == 201 else ())},
        anyone=anyone,
        takes_token=True,
        parameters=parameters,
    )

"""Reads that need no lock."""

from uuid import UUID

from django.db.models import F
from django.utils.translation import gettext as _

from games import log
from games.models import Game, SeatToken, Table
from games.rules.events import Event
from games.services import errors, tokens
from heist_service.web.errors import ApiError


def revision(table_id: int, digest: str) -> int | None:
    """A viewer's revision now, or None if their token has ended or the table has given up its code."""
    if not digest:
        return Table.objects.filter(pk=table_id).exclude(code=None).values_list("revision", flat=True).first()
    seat = SeatToken.objects.filter(digest=digest, live=True)
    return seat.values_list(F("player__revision") + F("player__table__revision"), flat=True).first()


def game(game_id: UUID) -> Game:
    try:
        return Game.objects.get(pk=game_id)
    except Game.DoesNotExist:
        raise ApiError(404, "no_such_game", _("There is no such game.")) from None


def events(game_id: UUID, token: str | None, *, after: int, limit: int) -> list[Event]:
    """What the token's seat could see at the time, or what everybody could."""
    seats = SeatToken.objects.filter(live=True, player__table=game(game_id).table_id)
    viewer = None
    if token is not None:
        viewer = seats.filter(digest=tokens.digest(token)).values_list("player__seat", flat=True).first()
        if viewer is None:
            raise errors.BadToken
    return log.read_as(game_id, viewer, after=after, limit=limit)

"""Reads that need no lock."""

from datetime import datetime
from uuid import UUID

from django.db.models import BigIntegerField, DateTimeField, F, TextField
from django.utils.translation import gettext as _

from games import log
from games.models import Game, SeatToken, Table
from games.rules.events import Event
from games.services import errors, tokens
from heist_service.runtime.statements import Blank, Statement
from heist_service.web.errors import ApiError

_TABLE = Blank("table", BigIntegerField())
_PUBLIC_REVISION = Statement(Table.objects.filter(pk=_TABLE).exclude(code=None).values_list("revision"))
_SEAT_REVISION = Statement(
    SeatToken.objects.filter(digest=Blank("digest", TextField()), live=True).values_list(
        F("player__revision") + F("player__table__revision")
    )
)
_DUE = Statement(Table.objects.filter(wake_at__lte=Blank("by", DateTimeField())).order_by("wake_at").values_list("pk"))
_WAKE_AT = Statement(Table.objects.filter(pk=_TABLE).values_list("wake_at"))


def due_tables(by: datetime) -> list[int]:
    return [table_id for (table_id,) in _DUE.rows(by=by)]


def is_due(table_id: int, by: datetime) -> bool:
    return any(wake_at and wake_at <= by for (wake_at,) in _WAKE_AT.rows(table=table_id))


def public_revisions(codes: list[str]) -> list[tuple[str | None, int]]:
    return list(Table.objects.filter(code__in=codes).values_list("code", "revision"))


def revision(table_id: int, digest: str) -> int | None:
    """A viewer's revision now, or None if their token has ended or the table has given up its code."""
    rows = _SEAT_REVISION.rows(digest=digest) if digest else _PUBLIC_REVISION.rows(table=table_id)
    return rows[0][0] if rows else None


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

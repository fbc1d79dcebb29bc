"""Reads that need no lock."""

from typing import Any
from uuid import UUID

from django.db.models import F
from django.utils.translation import gettext as _

from games import errors, log, tokens
from games.models import Game, SeatToken, Table
from games.rules.events import Event

Viewer = tuple[int, str]  # a table's id, and a token's digest or none


def public_revisions(codes: list[str]) -> list[tuple[str, int]]:
    return list[Any](Table.objects.filter(code__in=codes).values_list("code", "revision"))


def revisions(viewers: set[Viewer]) -> dict[Viewer, int]:
    """Each viewer's revision now. One whose token has ended, or whose table has given up its code, is left out."""
    tables = Table.objects.filter(pk__in=[table for table, digest in viewers if not digest]).exclude(code=None)
    seats = SeatToken.objects.filter(digest__in=[digest for _table, digest in viewers if digest], live=True)
    private = seats.values_list("player__table", "digest", F("player__revision") + F("player__table__revision"))
    found = {(table, ""): revision for table, revision in tables.values_list("pk", "revision")}
    return found | {(table, digest): revision for table, digest, revision in private}


def game(game_id: UUID) -> Game:
    try:
        return Game.objects.get(pk=game_id)
    except Game.DoesNotExist:
        raise errors.NotFound("no_such_game", _("There is no such game.")) from None


def events(game_id: UUID, token: str | None, *, after: int, limit: int) -> list[Event]:
    """What the token's seat could see at the time, or what everybody could."""
    seats = SeatToken.objects.filter(live=True, player__table=game(game_id).table_id)
    viewer = None
    if token is not None:
        viewer = seats.filter(digest=tokens.digest(token)).values_list("player__seat", flat=True).first()
        if viewer is None:
            raise errors.BadToken
    return log.read_as(game_id, viewer, after=after, limit=limit)

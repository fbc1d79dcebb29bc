"""Reads that need no lock."""

from collections.abc import Iterable
from uuid import UUID

import msgspec
from django.utils.translation import gettext as _

from games.engine.rules.editions import rulebook_for
from games.engine.rules.events import Event, GameEnded
from games.engine.rules.settings import Settings
from games.engine.rules.words import Seat
from games.models import Game, Player, SeatToken, Table, Watcher
from games.tables import errors, log, snapshots, tokens
from games.tables.guide.rules_in_force import LastGame
from games.tables.snapshots import Snapshot


def snapshot(key: str | int) -> Snapshot:
    """The table with this code or id, as it stands."""
    return snapshots.latest(key)


def versions(table_ids: Iterable[int]) -> dict[int, int]:
    """One query says which of these tables have changed. One that has given up its code is left out."""
    return dict(Table.objects.filter(pk__in=table_ids).exclude(code=None).values_list("pk", "version"))


def is_granted(holder: Player | Watcher, token: str) -> bool:
    """Whether the token of a request for this place has started to work. Any other token is refused."""
    asked = holder.tokens.filter(digest=tokens.digest(token)).first()
    if asked is None:
        raise errors.BadToken
    return asked.live


def watcher_or_seat(snapshot: Snapshot, token: str) -> tuple[int | None, Seat | None]:
    """The id of the watcher whose token this is, or else the seat that it holds."""
    watcher = snapshot.watcher_with(token)
    return (watcher.number, None) if watcher else (None, snapshot.holder_of(token).seat)


def last_game(table: Table) -> LastGame | None:
    """The last game that this table played to its end, or if there is none, the last that was called off."""
    found = None
    for game_id, stored in table.games.exclude(finished_at=None).order_by("-finished_at").values_list("pk", "settings"):
        rulebook = rulebook_for(msgspec.convert(stored, Settings))
        if any(isinstance(event, GameEnded) and event.winners for event in reversed(log.read(game_id))):
            return LastGame(rulebook, called_off=False)
        found = found or LastGame(rulebook, called_off=True)
    return found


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

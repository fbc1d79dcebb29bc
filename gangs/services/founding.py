"""Making the people at a table a gang, and passing its link to those who play."""

from collections.abc import Iterator

from django.db.models import Q
from django.utils.translation import gettext as _

from accounts.models import Result
from games.models import Player
from games.tables import errors
from games.tables.ending import recount
from games.tables.services.room import Room
from games.tables.tokens import digest
from gangs import checks, keys
from gangs.models import Gang, GangTable, Invitation
from gangs.selectors import tables
from gangs.selectors.totals import NoSuchGang
from gangs.services.roster import GangCircle


def make_gang(room: Room, by: Player, typed_name: str, idempotency_key: str = "") -> tuple[Gang, str]:
    """The gang and its owner's token."""
    room.check_host(by)
    table, name = room.table, checks.gang_name(typed_name)
    token = keys.repeatable_owner_token(table.pk, idempotency_key) if idempotency_key else keys.new_owner_token()
    if table.gang_name:
        gang = tables.of_table(table).gang
        if gang.owner_digest != digest(token):
            raise errors.Conflict("already_a_gang", _("This table has a gang already."))
        return gang, token
    gang = Gang.objects.create(
        name=name,
        key=keys.new_key(),
        owner_digest=digest(token),
        settings=table.settings,
        created_at=room.now,
        owner_id=by.owner_id,
    )
    for player in _founders(room):
        GangCircle(gang).enrol(player.person, player)
    GangTable.objects.create(table_id=table.pk, gang=gang, opener_invited=True)
    Invitation.objects.bulk_create(Invitation(token_id=token_digest, gang=gang) for token_digest in room.live_tokens)
    table.gang_name = name
    recount(table.players.all())
    return gang, token


def _who_played(room: Room) -> set[int]:
    """The ids of the seats that finished a game at this table."""
    return set(Result.objects.filter(game__table=room.table.pk).values_list("player", flat=True))


def _founders(room: Room) -> list[Player]:
    """Those who are seated, and then those who played and have gone home."""
    seats = Player.objects.filter(table=room.table.pk, human=True).select_related("person")
    gone = seats.exclude(left_at=None).filter(Q(pk__in=_who_played(room)) | Q(seat__in=room.facts.seats))
    return [*(it for it in room.seated if it.human), *gone.order_by("-seat")]


def _first_party(room: Room) -> Iterator[int]:
    """The ids of the seats that were taken before everybody had left.

    After that, anybody with the code can finish a game with bots, in front of a shared screen that has the link.
    """
    started = room.table.games.order_by("started_at").values_list("started_at", flat=True).first() or room.now
    last_left = started
    for player in Player.objects.filter(table=room.table.pk, human=True).order_by("seat"):
        if player.joined_at and started < last_left < player.joined_at:
            return
        last_left = max(last_left, player.left_at or room.now)
        yield player.pk


def invite_players(room: Room, key: str) -> None:
    """Somebody who has the link passes it to the seated people who have finished a game here."""
    gang = tables.of_table(room.table).gang
    if not keys.opens(key, gang):
        raise NoSuchGang
    invited = set(gang.invitations.filter(token__in=room.live_tokens).values_list("token", flat=True))
    if waiting := room.live_tokens.keys() - invited:
        played = _who_played(room).intersection(_first_party(room))
        new = [Invitation(token_id=it, gang=gang) for it in waiting if room.live_tokens[it] in played]
        if Invitation.objects.bulk_create(new):
            room.changed = True  # so that their phones ask again

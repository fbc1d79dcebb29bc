"""Making the people at a table a gang, and passing its link to those who play."""

from django.db.models import Q
from django.utils.translation import gettext as _

from accounts.models import Result
from games.models import Player
from games.names import name_key
from games.tables import errors
from games.tables.ending import recount
from games.tables.services.room import Room
from games.tables.tokens import digest
from gangs import checks, keys
from gangs.models import Gang, GangTable, Invitation, Member
from gangs.selectors import tables
from gangs.selectors.totals import NoSuchGang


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
        name=name, key=keys.new_key(), owner_digest=digest(token), settings=table.settings, created_at=room.now
    )
    GangTable.objects.create(table_id=table.pk, gang=gang, opener_invited=True)
    Member.objects.bulk_create(_founders(room, gang))
    Invitation.objects.bulk_create(Invitation(token_id=token_digest, gang=gang) for token_digest in room.live_tokens)
    table.gang_name = name
    recount(table.players.all())
    return gang, token


def _who_played(room: Room) -> set[int]:
    """The ids of the seats that finished a game at this table."""
    return set(Result.objects.filter(game__table=room.table.pk).values_list("player", flat=True))


def _founders(room: Room, gang: Gang) -> list[Member]:
    """Those who are seated, and those who played and have gone home. Seats with one name or account are one member."""
    seats = Player.objects.filter(table=room.table.pk, human=True)
    gone = seats.exclude(left_at=None).filter(Q(pk__in=_who_played(room)) | Q(seat__in=room.facts.seats))
    members: list[Member] = []
    for player in [*(it for it in room.seated if it.human), *gone.order_by("-seat")]:
        same = next((member for member in members if _is_same(member, player)), None)
        if same is None:
            checks.room_on_roster(len(members))
            known = {"face": player.face, "user_id": player.user_id, "anonymised": player.anonymised}
            members.append(Member(gang=gang, person=player.person, name=player.name, mark=player.mark, **known))
        elif same.person != player.person:
            room.update_seats(seats.filter(pk=player.pk), person=same.person)
    return members


def _is_same(member: Member, player: Player) -> bool:
    if member.person == player.person or (member.user_id and member.user_id == player.user_id):
        return True
    return not (member.anonymised or player.anonymised) and name_key(member.name) == name_key(player.name)


def invite_players(room: Room, key: str) -> None:
    """Somebody who has the link passes it to the seated people who have finished a game here."""
    gang = tables.of_table(room.table).gang
    if not keys.opens(key, gang):
        raise NoSuchGang
    invited = set(gang.invitations.filter(token__in=room.live_tokens).values_list("token", flat=True))
    if waiting := room.live_tokens.keys() - invited:
        played = _who_played(room)
        new = [Invitation(token_id=it, gang=gang) for it in waiting if room.live_tokens[it] in played]
        if Invitation.objects.bulk_create(new):
            room.changed = True  # so that their phones ask again

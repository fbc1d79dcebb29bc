"""Renaming, merging and removing members, and linking them to accounts."""

from uuid import UUID

from django.db.models import Q
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.services import seats
from games.models import Player, Status
from games.names import name_key
from games.tables import errors
from games.tables.ending import recount
from games.tables.services import ownership
from games.tables.services.naming import checked_name
from gangs.models import Gang, Member
from gangs.services.counting import locked, tell_its_tables


def _check_not_former(member: Member) -> None:
    if member.anonymised:
        raise errors.Conflict("former_member", _("That player deleted their account, and stays anonymous."))


def rename(member: Member, typed_name: str) -> None:
    _check_not_former(member)
    gang, member.name = member.gang, checked_name(typed_name)
    with locked(gang):
        if any(name_key(it.name) == name_key(member.name) for it in gang.members.exclude(pk=member.pk)):
            raise errors.Conflict("name_taken", _("Another member has that name. Merge them, if they are one."), "name")
        member.save(update_fields=["name"])
    tell_its_tables(gang)


def merge(member: Member, into: Member) -> None:
    """The first member's games become the second's. No account gains a game by it."""
    gang = member.gang
    for it in (member, into):
        _check_not_former(it)
    if member == into:
        raise errors.Invalid("same_member", _("Choose another member to merge with."), "into")
    if member.user_id and into.user_id:
        raise errors.Conflict("two_accounts", _("Each of those members has an account. Unlink one first."))
    ownership.update_seats(member.seats, person=into.person)
    with locked(gang):
        member.delete()
        gang.members.filter(pk=into.pk).update(user=into.user_id or member.user_id)
        recount(into.seats)
    tell_its_tables(gang)


def remove(member: Member) -> None:
    """They leave the standings, records and grudges. The games that they played still list them."""
    gang = member.gang
    with locked(gang):
        member.delete()
        recount(member.seats)
    tell_its_tables(gang)


def link(member: Member, user: User) -> None:
    """The member's games as a guest become the account's. Doing it again brings any that were played since."""
    _check_not_former(member)
    gang = member.gang
    with locked(gang):
        member.refresh_from_db()
        if member.user_id not in (None, user.pk):
            raise errors.Conflict("member_has_an_account", _("That member is linked to another account."))
        if gang.members.filter(user=user).exclude(pk=member.pk).exists():
            raise errors.Conflict("already_linked", _("This account is linked to another member of the gang."))
        member.user = user
        member.save(update_fields=["user"])
    seats.keep_games(user, member.seats)


def unlink(member: Member) -> None:
    """The account gives back the games that the link brought it, and keeps those that it played itself."""
    if member.user:
        seats.give_back(member.user, member.seats.filter(linked_by=Player.BY_ROSTER))
        member.user = None
        member.save(update_fields=["user"])


def anonymise(user: User, former: UUID) -> None:
    """In each of its gangs, an account that is being deleted becomes one former player, who is not on the roster.

    A name on a roster gives no power over a seat that is in play, so a guest who is in a game plays on.
    """
    in_play = Q(left_at=None, table__status=Status.PLAYING, table__code__isnull=False)
    if playing_on := user.seats.filter(in_play, linked_by=Player.BY_ROSTER):
        seats.give_back(user, playing_on)
    played_with = Gang.objects.filter(pk__in=user.seats.values("table__of_gang__gang"))
    for gang in {*played_with, *Gang.objects.filter(members__user=user)}:
        own = user.seats.filter(table__of_gang__gang=gang)
        # A member who is not linked is the account's too, if it has no seat but the account's.
        theirs = [
            member
            for member in gang.members.filter(Q(user=user) | Q(user=None, person__in=own.values("person")))
            if member.user_id or not member.seats.exclude(user=user).exists()
        ]
        for member in theirs:
            ownership.anonymise(member.seats.filter(~in_play, user=None), former)
        ownership.anonymise(own, former)
        with locked(gang):
            gang.members.filter(pk__in=[member.pk for member in theirs]).delete()
            if seat := Member(gang=gang, person=former).seats.last():
                details = {"name": seat.name, "mark": seat.mark, "face": seat.face, "anonymised": True}
                gang.members.get_or_create(person=former, defaults=details)
            recount(Member(gang=gang, person=former).seats)
        tell_its_tables(gang)

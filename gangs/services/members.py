"""What the owner and accounts can do to a gang's members: rename, merge, move games, remove, link and unlink."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from uuid import UUID

from django.utils.translation import gettext as _

from accounts.models import User
from games.models import Proof
from games.names import name_key
from games.tables import errors, people
from games.tables.ending import recount
from games.tables.services.naming import checked_name
from gangs import limits
from gangs.models import Gang, LinkRequest, Member
from gangs.selectors import totals
from gangs.services.counting import locked, tell_its_tables
from gangs.services.roster import GangCircle


@contextmanager
def _changing(gang: Gang, *members: Member, former_too: bool = False) -> Iterator[GangCircle]:
    """Holds the gang's lock, reads the members afresh, and tells the gang's tables afterwards."""
    with locked(gang):
        for member in members:
            member.person = totals.member(gang, member.pk).person
            if not member.name and not former_too:
                raise errors.Conflict("former_member", _("That player deleted their account, and stays anonymous."))
        yield GangCircle(gang)
    tell_its_tables(gang)


def rename(member: Member, typed_name: str) -> None:
    with _changing(member.gang, member) as circle:
        name = checked_name(typed_name)
        if any(name_key(it.name) == name_key(name) for it in circle.regulars() if it != member):
            raise errors.Conflict("name_taken", _("Another member has that name. Merge them, if they are one."), "name")
        circle.update(member.person, name=name)


def merge(member: Member, into: Member) -> None:
    """The first member's games become the second's. No account gains a game by it."""
    with _changing(member.gang, member, into) as circle:
        _check_different(member, into)
        if member.person.user_id and into.person.user_id:
            raise errors.Conflict("two_accounts", _("Each of those members has an account. Unlink one first."))
        if member.person.user_id:
            people.merge(circle, into.person, member.person, keep_entry=True)
        else:
            people.merge(circle, member.person, into.person)


def move_games(member: Member, into: Member, games: Collection[UUID]) -> None:
    """The seats in which the member played these games go to another member, each with all of its games."""
    with _changing(member.gang, member, into):
        _check_different(member, into)
        seats = member.seats.filter(results__game__in=games)
        if not seats.exists():
            raise errors.Invalid("no_such_game", _("That member played none of those games."), "games")
        if seats.filter(proof=Proof.OWN).exists():
            raise errors.Conflict("own_games", _("That member played those games with their account, so they stay."))
        people.move(seats, into.person, Proof.NAME)


def _check_different(member: Member, into: Member) -> None:
    if member == into:
        raise errors.Invalid("same_member", _("Choose another member to merge with."), "into")


def remove(member: Member) -> None:
    """They leave the standings, records and grudges. The games that they played still list them."""
    with _changing(member.gang, member, former_too=True) as circle:
        circle.withdraw(member.person)
        recount(member.seats)


def link(member: Member, user: User) -> None:
    """An account that has proved to be this member takes the games that they have played as a guest."""
    with _changing(member.gang, member) as circle:
        _check_can_link(member, user)
        if not is_proven(member, user):
            detail = _("Nothing proves that you are that member. Ask whoever runs the gang to approve the link.")
            raise errors.Forbidden("needs_proof", detail)
        limits.RECOUNTS.spend(member.gang_id)
        people.link(circle, member.person, user.pk)


def is_proven(member: Member, user: User) -> bool:
    return member.person.user_id == user.pk and is_taken(member)


def ask_to_link(member: Member, user: User) -> None:
    """An account has one request in a gang, so this replaces any other."""
    with _changing(member.gang, member):
        _check_can_link(member, user)
        totals.link_requests(member.gang).filter(user=user).delete()
        member.link_requests.create(user=user)


def approve_link(request: LinkRequest) -> None:
    """Any other request for that member ends. An account that only took the name keeps just its own games."""
    member = request.member
    with _changing(member.gang, member) as circle:
        _check_can_link(member, request.user)
        member.link_requests.all().delete()
        if member.person.user_id not in (None, request.user_id):
            member.person = people.split(circle, member.person)
        people.link(circle, member.person, request.user_id)


def is_taken(member: Member) -> bool:
    """Whether an account has proved to be this member. One that only sat down under the name keeps nobody out."""
    return member.person.user_id is not None and people.is_proven(GangCircle(member.gang), member.person)


def _check_can_link(member: Member, user: User) -> None:
    if member.person.user_id != user.pk and is_taken(member):
        raise errors.Conflict("member_has_an_account", _("That member is linked to another account."))
    if member.gang.members.filter(person__user=user).exclude(pk=member.pk).exists():
        raise errors.Conflict("already_linked", _("This account is linked to another member of the gang."))


def can_unlink(member: Member) -> bool:
    """A member whose every seat is their account's own is that account, so there is nothing to undo."""
    return member.seats.exclude(proof=Proof.OWN).exists() or not member.seats.exists()


def unlink(member: Member) -> None:
    """The account gives back the games that the link brought it. It keeps its own, as a member of its own."""
    with _changing(member.gang, member, former_too=True) as circle:
        if member.person.user_id is None:
            return
        if not can_unlink(member):
            raise errors.Conflict("own_games", _("That member has only ever played with their account."))
        limits.RECOUNTS.spend(member.gang_id)
        people.split(circle, member.person)

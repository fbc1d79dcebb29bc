"""Finding a gang, and what its games add up to."""

from collections import defaultdict
from uuid import UUID

import msgspec
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import Result
from games.models import Game
from games.tables import errors
from gangs.models import Gang, LinkRequest, Member, StoredTotals
from gangs.totals import Finish, Totals


class NoSuchGang(errors.NotFound):
    def __init__(self) -> None:
        super().__init__("no_such_gang", _("No gang has that link. It may have been replaced, or the gang deleted."))


def by_key(key: str) -> Gang:
    try:
        return Gang.objects.get(key=key)
    except Gang.DoesNotExist:
        raise NoSuchGang from None


def member(gang: Gang, member_id: int) -> Member:
    try:
        return gang.members.get(pk=member_id)
    except Member.DoesNotExist:
        raise errors.NotFound("no_such_member", _("The gang has no such member.")) from None


def link_requests(gang: Gang) -> QuerySet[LinkRequest]:
    return LinkRequest.objects.filter(member__gang=gang).order_by("pk")


def link_request(gang: Gang, request_id: int) -> LinkRequest:
    try:
        return link_requests(gang).get(pk=request_id)
    except LinkRequest.DoesNotExist:
        raise errors.NotFound("no_such_request", _("That request has been withdrawn or answered.")) from None


def finished_games(gang: Gang) -> QuerySet[Game]:
    return Game.objects.filter(table__of_gang__gang=gang).exclude(finished_at=None).order_by("finished_at", "pk")


def results(gang: Gang) -> QuerySet[Result]:
    return Result.objects.filter(game__table__of_gang__gang=gang)


def work_out(gang: Gang) -> Totals:
    """Add up the gang's results. Bots, and people who were taken off the roster, are left out."""
    members, found = dict(gang.members.values_list("person", "pk")), Totals()
    finishes: dict[UUID, dict[int, Finish]] = defaultdict(dict)
    counted = results(gang).filter(called_off=False, duplicate=False).order_by("place", "player")
    for game, person, *finish in counted.values_list("game", "player__person", *Finish._fields):
        finishes[game] |= {members[person]: Finish(*finish)} if person in members else {}
    ended = finished_games(gang).values_list("pk", "finished_at")
    games = [(game, at) for game, at in ended if at and game in finishes]
    for game, at in games:
        add = found.add_latest if game == games[-1][0] else found.add
        add(game, at, gang.year_of(at), finishes[game])
    return found


def totals(gang: Gang) -> Totals:
    """As they were stored when its games were last counted."""
    data = StoredTotals.objects.filter(gang=gang).values_list("data", flat=True).first()
    return msgspec.json.decode(data, type=Totals) if data else Totals()

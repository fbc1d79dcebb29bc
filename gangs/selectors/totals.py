"""Finding a gang, and what its games add up to."""

from itertools import groupby
from operator import itemgetter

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
    """Bots, and people who were taken off the roster, are no members and are passed over."""
    members, found = dict(gang.members.values_list("person", "pk")), Totals()
    counted = results(gang).filter(called_off=False, duplicate=False).order_by("finished_at", "game", "place", "player")
    rows = counted.values_list("game", "finished_at", "player__person", *Finish._fields)
    for (game, at), of_game in groupby(rows, key=itemgetter(0, 1)):
        finishes = {members[row[2]]: Finish(*row[3:]) for row in of_game if row[2] in members}
        found.add(game, at, gang.year_of(at), finishes)
    return found


def totals(gang: Gang) -> Totals:
    """As they were stored when its games were last counted."""
    data = StoredTotals.objects.filter(gang=gang).values_list("data", flat=True).first()
    return msgspec.json.decode(data, type=Totals) if data else Totals()

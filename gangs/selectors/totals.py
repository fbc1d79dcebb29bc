"""Finding a gang, and what its games add up to."""

import logging
from collections.abc import Iterable, Iterator

import msgspec
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.history.finished import FinishedGame
from games.models import Game, Player
from games.tables import errors
from gangs.models import Gang, Member, StoredScorecard, StoredTotals
from gangs.scorecards import Scorecard, scorecard
from gangs.totals import Totals

logger = logging.getLogger(__name__)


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


def finished_games(gang: Gang) -> QuerySet[Game]:
    return Game.objects.filter(table__of_gang__gang=gang).exclude(finished_at=None).order_by("finished_at", "pk")


def members_by_seat(gang: Gang, cards: Iterable[Scorecard] | None = None) -> dict[int, int]:
    """Each seat's member, by id: of the seats in these games, or of all."""
    members = dict(gang.members.values_list("person", "pk"))
    seats = Player.objects.filter(table__of_gang__gang=gang)
    if cards is not None:
        seats = seats.filter(pk__in={line.player for card in cards for line in card.lines})
    return {seat: members[person] for seat, person in seats.values_list("pk", "person") if person in members}


def score(games: Iterable[Game]) -> Iterator[Scorecard]:
    """A game that cannot be read holds up no other, and no page."""
    for game in games:
        try:
            yield scorecard(FinishedGame(game))
        except Exception:
            logger.exception("Could not score game %s.", game.pk)


def decode(rows: QuerySet[StoredScorecard]) -> Iterator[Scorecard]:
    return (msgspec.json.decode(data, type=Scorecard) for data in rows.values_list("data", flat=True))


def stored_totals(gang: Gang) -> Totals:
    data = StoredTotals.objects.filter(gang=gang).values_list("data", flat=True).first()
    return msgspec.json.decode(data, type=Totals) if data else Totals()


def totals(gang: Gang) -> Totals:
    """Screens ask as a game ends, perhaps before it is counted. Such a game is added here, and not stored."""
    found = stored_totals(gang)
    later = finished_games(gang).filter(finished_at__gt=found.until) if found.until else finished_games(gang)
    if cards := list(score(later)):
        member_at = members_by_seat(gang, cards)
        for card in cards:
            found.add(card, member_at)
    return found

"""A gang's games, night by night, and its export."""

from collections.abc import Iterable
from datetime import timedelta
from uuid import UUID

from django.db.models import QuerySet

from games.models import Player
from gangs import shapes
from gangs.models import Gang, Member, StoredScorecard
from gangs.scorecards import Scorecard, ScoreLine
from gangs.selectors import standings
from gangs.selectors.totals import decode

GAMES_A_PAGE = 20
NIGHTS_APART = timedelta(hours=6)


def _latest_first(gang: Gang) -> QuerySet[StoredScorecard]:
    return gang.scorecards.order_by("-finished_at", "-pk")


def nights(gang: Gang, page: int = 1) -> shapes.GangNights:
    start = (page - 1) * GAMES_A_PAGE
    cards = list(decode(_latest_first(gang)[start : start + GAMES_A_PAGE + 1]))
    seats = Player.objects.filter(pk__in={line.player for card in cards for line in card.lines})
    return shapes.GangNights(_by_night(gang, cards[:GAMES_A_PAGE], seats), more=len(cards) > GAMES_A_PAGE)


def export(gang: Gang) -> shapes.GangExport:
    every_night = _by_night(gang, decode(_latest_first(gang)), Player.objects.filter(table__of_gang__gang=gang))
    return shapes.GangExport(standings.overview(gang), every_night, standings.grudges(gang))


def _by_night(gang: Gang, cards: Iterable[Scorecard], seats: QuerySet[Player]) -> list[shapes.GangNight]:
    members = {member.person: member for member in gang.members.all()}
    players = seats.only("name", "mark", "face", "human", "person", "anonymised").in_bulk()
    found: list[shapes.GangNight] = []
    for card in cards:
        if not found or found[-1].began_at - card.finished_at > NIGHTS_APART:
            found.append(shapes.GangNight(card.finished_at, []))
        finishers = [_finisher(line, players[line.player], members) for line in card.lines]
        found[-1].began_at = card.finished_at
        found[-1].games.append(shapes.GangGame(card.game, card.finished_at, card.called_off, finishers))
    return found


def _finisher(line: ScoreLine, player: Player, members: dict[UUID, Member]) -> shapes.GangFinisher:
    """A member goes by their name on the roster, and anybody else by the name that they had at the table."""
    member = members.get(player.person)
    named = member or player
    return shapes.GangFinisher(
        member.pk if member else None,
        named.shown_name,
        named.mark,
        named.face,
        not player.human,
        line.place,
        line.won,
        line.cash,
    )

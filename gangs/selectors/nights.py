"""A gang's games, night by night, and its export."""

from datetime import timedelta
from itertools import groupby
from operator import attrgetter

from django.db.models import QuerySet

from accounts.models import Result
from gangs import shapes
from gangs.models import Gang, Member
from gangs.selectors import standings, totals

GAMES_A_PAGE = 20
NIGHTS_APART = timedelta(hours=6)


def nights(gang: Gang, page: int = 1) -> shapes.GangNights:
    start = (page - 1) * GAMES_A_PAGE
    counted = totals.finished_games(gang).exclude(results=None).reverse()
    games = list(counted.values_list("pk", flat=True)[start : start + GAMES_A_PAGE + 1])
    results = Result.objects.filter(game__in=games[:GAMES_A_PAGE])
    return shapes.GangNights(_by_night(gang, results), more=len(games) > GAMES_A_PAGE)


def export(gang: Gang) -> shapes.GangExport:
    return shapes.GangExport(standings.overview(gang), _by_night(gang, totals.results(gang)), standings.grudges(gang))


def _by_night(gang: Gang, results: QuerySet[Result]) -> list[shapes.GangNight]:
    members = {member.person_id: member for member in gang.members.all()}
    in_order = results.select_related("player").order_by("-finished_at", "-game", "place", "player__seat")
    found: list[shapes.GangNight] = []
    for (game, at, called_off), of_game in groupby(in_order, key=attrgetter("game_id", "finished_at", "called_off")):
        if not found or found[-1].began_at - at > NIGHTS_APART:
            found.append(shapes.GangNight(at, []))
        finishers = [_finisher(result, members.get(result.player.person_id)) for result in of_game]
        found[-1].began_at = at
        found[-1].games.append(shapes.GangGame(game, at, called_off, finishers))
    return found


def _finisher(result: Result, member: Member | None) -> shapes.GangFinisher:
    """A member goes by their name on the roster, and anybody else by the name that they had at the table."""
    named, member_id, bot = member or result.player, member.pk if member else None, not result.player.human
    return shapes.GangFinisher(
        member_id, named.shown_name, named.mark, named.face, bot, result.place, result.won, result.cash
    )

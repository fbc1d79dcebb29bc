"""Reading an account's numbers, in a fixed number of queries however much it has played."""

from collections import defaultdict
from uuid import UUID

from django.db.models import Count, Q, QuerySet, Sum
from django.urls import reverse

from accounts import skill
from accounts.models import Rating, Result, RoleResult, User
from accounts.selectors.grudges import rivals
from accounts.shapes import (
    Account,
    Export,
    Finisher,
    History,
    OwnSeat,
    PastGame,
    PlaceStats,
    RoleStats,
    SignedInAt,
    Stats,
)
from games.engine.rules.words import RoleName
from games.names import former_player

GAMES_A_PAGE = 20
LAST_PAGE = 1_000_000
RATINGS_SHOWN = 100

_SUMMED = ("cash", "claims", "lies", "lies_caught", "claims_proved", "bargains", "favours_kept", "favours_broken")


def account(user: User) -> Account:
    link = reverse("shared-profile", args=[user.share_key]) if user.share_key else None
    return Account(user.username, user.date_joined, link)


def by_share_key(key: str) -> User | None:
    return User.objects.filter(share_key=key, is_active=True).first()


def stats(user: User) -> Stats:
    counted = user.results.filter(called_off=False)
    totals = counted.aggregate(
        games=Count("pk"),
        wins=Count("pk", filter=Q(won=True)),
        **{name: Sum(name, default=0) for name in _SUMMED},
    )
    places = counted.values_list("place").annotate(Count("pk")).order_by("place")
    roles = _roles(user)
    boss = next((it for it in roles if it.role == RoleName.BOSS), RoleStats(RoleName.BOSS, 0, 0, 0, 0))
    latest = list(user.ratings.order_by("-round").values_list("mu_before", "mu")[:RATINGS_SHOWN])[::-1]
    line = [latest[0][0], *(mu for _before, mu in latest)] if latest else [skill.NEWCOMER[0]]
    return Stats(
        username=user.username,
        rating=skill.points(line[-1]),
        rated_games=user.ratings.count(),
        boss_heists=boss.heists,
        boss_successes=boss.successes,
        places=[PlaceStats(*row) for row in places],
        roles=roles,
        ratings=[skill.points(mu) for mu in line],
        **totals,
    )


def _roles(user: User) -> list[RoleStats]:
    sums = [Sum(name) for name in ("heists", "on_team", "successes", "cash")]
    rows = {row[0]: row[1:] for row in RoleResult.objects.filter(result__user=user).values_list("role").annotate(*sums)}
    return [RoleStats(role, *rows[role]) for role in RoleName if role in rows]


def history(user: User, page: int = 1, size: int = GAMES_A_PAGE) -> History:
    start = (page - 1) * size
    games = list(user.results.order_by("-finished_at", "game").values_list("game", flat=True)[start : start + size + 1])
    return History(_past_games(user, user.results.filter(game__in=games[:size])), more=len(games) > size)


def _past_games(user: User, own: QuerySet[Result]) -> list[PastGame]:
    everyone = Result.objects.filter(game__in=own.values("game")).order_by("place", "player__seat")
    finishers: dict[UUID, list[Finisher]] = defaultdict(list)
    columns = ("game", "player__seat", "player__name", "player__mark", "player__face", "place", "cash", "won")
    for game, seat, name, *result in everyone.values_list(*columns):
        finishers[game].append(Finisher(seat, name or former_player(), *result))
    rated = Rating.objects.filter(user=user, round__game__in=own.values("game"))
    changes = {
        game: skill.points(after) - skill.points(before)
        for game, before, after in rated.values_list("round__game", "mu_before", "mu")
    }
    rows = own.order_by("-finished_at", "game").values_list(
        "game", "finished_at", "called_off", "player__seat", "place", "cash", "won", "left", "removed", "game__seconds"
    )
    return [PastGame(*row, changes.get(row[0]), finishers[row[0]]) for row in rows]


def export(user: User) -> Export:
    return Export(
        account=account(user),
        sign_ins=[SignedInAt(it.created_at, it.digest is None) for it in user.sign_ins.order_by("created_at")],
        seats=[
            OwnSeat(*row)
            for row in user.seats.order_by("pk").values_list("name", "seat", "table__created_at", "table__gang_name")
        ],
        stats=stats(user),
        games=_past_games(user, user.results.all()),
        rivals=rivals(user, most=None),
    )

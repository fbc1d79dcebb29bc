"""Moving ratings, one round at a time.

A round's numbers depend only on the results and on earlier rounds, so playing the rounds again in order gives the same
numbers. A guest counts as a newcomer, and one who keeps their seat later is rated then, moving nobody else.
"""

from collections.abc import Sequence
from uuid import UUID

from django.db import transaction
from django.db.models import Count, QuerySet

from accounts.models import Rating, RatingRound, Result, User
from accounts.skill import NEWCOMER, Skill, after_game

_SKILLS = ("mu_before", "sigma_before", "mu", "sigma")


def update(game_ids: Sequence[UUID]) -> None:
    """Make these games' ratings agree with whose their results are. The caller holds the games' locks.

    An account that has gained a result gets a new round. One that has lost a result loses its rating for it, and every
    round since then is played again. A deleted account's ratings stay.
    """
    rated = Result.objects.filter(game__in=game_ids, rated=True)
    contests = rated.values("game").annotate(seats=Count("pk")).filter(seats__gt=1).values("game")
    owned = rated.filter(game__in=contests).exclude(user=None).order_by("finished_at", "game", "player")
    due = {(game, player): user for game, player, user in owned.values_list("game", "player", "user")}
    stale = []
    for rating in Rating.objects.filter(round__game__in=game_ids).select_related("round"):
        seat = (rating.round.game_id, rating.player_id)
        if rating.user_id in (None, due.get(seat)):
            due.pop(seat, None)
        else:
            stale.append(rating)
    if not (due or stale):
        return
    _lock(User.objects.all() if stale else User.objects.filter(pk__in=set(due.values())))
    Rating.objects.filter(pk__in=[rating.pk for rating in stale]).delete()
    rounds = {game: RatingRound.objects.create(game_id=game) for game in dict.fromkeys(game for game, _player in due)}
    Rating.objects.bulk_create(
        Rating(round=rounds[game], player_id=player, user_id=user, **dict.fromkeys(_SKILLS, 0))
        for (game, player), user in due.items()
    )
    _play(since=min([rating.round_id for rating in stale] + [each.pk for each in rounds.values()]))


@transaction.atomic
def rebuild() -> None:
    _lock(User.objects.all())
    _play(since=0)


def skill_of(user_id: int, before: int) -> Skill:
    """As it stood before that round."""
    earlier = Rating.objects.filter(user=user_id, round__lt=before).order_by("-round")
    return earlier.values_list("mu", "sigma").first() or NEWCOMER


def _lock(users: QuerySet[User]) -> None:
    list(users.order_by("pk").select_for_update(no_key=True).values_list("pk"))


def _play(since: int) -> None:
    """Work out this round and those after it. A deleted account has no past, so it goes in as it stood."""
    skills: dict[int, Skill] = {}  # by account
    going_in: dict[UUID, dict[int, Skill]] = {}  # by game and player
    rounds = RatingRound.objects.filter(pk__gte=since).order_by("pk")
    earlier = Rating.objects.filter(round__lt=since, round__game__in=rounds.values("game"))
    for game, player, mu, sigma in earlier.values_list("round__game", "player", "mu_before", "sigma_before"):
        going_in.setdefault(game, {})[player] = (mu, sigma)
    for each in rounds.prefetch_related("ratings").iterator(chunk_size=500):
        ratings, before = list(each.ratings.all()), going_in.setdefault(each.game_id, {})
        for rating in ratings:
            if user_id := rating.user_id:
                rating.mu_before, rating.sigma_before = skills.get(user_id) or skill_of(user_id, before=since)
            before[rating.player_id] = (rating.mu_before, rating.sigma_before)
        places = Result.objects.filter(game=each.game_id, rated=True).order_by("player").values_list("player", "place")
        after = after_game(dict(places), before)
        for rating in ratings:
            rating.mu, rating.sigma = after[rating.player_id]
        skills |= {rating.user_id: (rating.mu, rating.sigma) for rating in ratings if rating.user_id}
        Rating.objects.bulk_update(ratings, _SKILLS)

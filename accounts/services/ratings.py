"""Moving ratings, one round at a time.

A round's numbers depend only on the log and on earlier rounds, so playing the rounds again in order gives the same
numbers. A guest counts as a newcomer, and one who keeps their seat later is rated then, moving nobody else.
"""

from collections.abc import Mapping
from uuid import UUID

from accounts.models import Rating, RatingRound, Result
from accounts.skill import NEWCOMER, Skill, after_game


def skill_of(user_id: int, before: int | None = None) -> Skill:
    """As it stands, or as it stood before that round."""
    ratings = Rating.objects.filter(user=user_id).order_by("-round")
    return (ratings if before is None else ratings.filter(round__lt=before)).values_list(
        "mu", "sigma"
    ).first() or NEWCOMER


def places_in(game_id: UUID) -> dict[int, int]:
    """By player: those who are rated against each other."""
    return dict(Result.objects.filter(game=game_id, rated=True).order_by("player").values_list("player", "place"))


def _rate(ratings: list[Rating], places: Mapping[int, int], going_in: dict[int, Skill]) -> None:
    """Fill in the skills after the game. `going_in` holds those from its earlier rounds, and gains these."""
    going_in |= {rating.player_id: (rating.mu_before, rating.sigma_before) for rating in ratings}
    after = after_game(places, going_in)
    for rating in ratings:
        rating.mu, rating.sigma = after[rating.player_id]


def rate_game(game_id: UUID) -> None:
    """Rate the accounts that this game has not moved yet. The caller holds the locks of the game and its accounts."""
    places = places_in(game_id)
    earlier = list(Rating.objects.filter(round__game=game_id))
    due = (
        Result.objects.filter(game=game_id, rated=True, user__isnull=False)
        .exclude(player__in=[rating.player_id for rating in earlier])
        .exclude(user__in=[rating.user_id for rating in earlier if rating.user_id])
    )
    if len(places) < 2 or not due:
        return
    this_round, ratings = RatingRound.objects.create(game_id=game_id), []
    for result in due:
        assert result.user_id
        rating = Rating(round=this_round, player_id=result.player_id, user_id=result.user_id)
        rating.mu_before, rating.sigma_before = skill_of(result.user_id)
        ratings.append(rating)
    _rate(ratings, places, {rating.player_id: (rating.mu_before, rating.sigma_before) for rating in earlier})
    Rating.objects.bulk_create(ratings)


def replay(since: int = 0) -> None:
    """Work out again this round and those after. A deleted account has no past, so it goes in as it stood."""
    skills: dict[int, Skill] = {}
    going_in: dict[UUID, dict[int, Skill]] = {}
    rounds = RatingRound.objects.filter(pk__gte=since).order_by("pk")
    for earlier in Rating.objects.filter(round__lt=since, round__game__in=rounds.values("game")).select_related(
        "round"
    ):
        going_in.setdefault(earlier.round.game_id, {})[earlier.player_id] = (earlier.mu_before, earlier.sigma_before)
    for each in rounds.prefetch_related("ratings").iterator(chunk_size=500):
        ratings = list(each.ratings.all())
        for rating in ratings:
            if user_id := rating.user_id:
                rating.mu_before, rating.sigma_before = skills.get(user_id) or skill_of(user_id, before=since)
        _rate(ratings, places_in(each.game_id), going_in.setdefault(each.game_id, {}))
        skills |= {rating.user_id: (rating.mu, rating.sigma) for rating in ratings if rating.user_id}
        Rating.objects.bulk_update(ratings, ["mu_before", "sigma_before", "mu", "sigma"])

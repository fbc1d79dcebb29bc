"""Deciding whose each result is. The caller holds the games' locks."""

from collections.abc import Sequence
from uuid import UUID

from accounts.models import Result


def credit(game_ids: Sequence[UUID]) -> None:
    """A result goes to its seat's account. Somebody who had two seats in one game is counted in the better one."""
    results = Result.objects.filter(game__in=game_ids).select_related("player__person")
    people, accounts, changed = set(), set(), []
    for result in results.order_by("-in_person", "place", "-player__seat"):
        game, person, account = result.game_id, result.player.person_id, result.player.account_id
        duplicate = (game, person) in people
        user_id = account if result.in_person and (game, account) not in accounts else None
        people.add((game, person))
        accounts.add((game, account))
        if (result.user_id, result.duplicate) != (user_id, duplicate):
            result.user_id, result.duplicate = user_id, duplicate
            changed.append(result)
    # An account has one result a game, so it gives up the old before it takes the new.
    Result.objects.filter(pk__in=[result.pk for result in changed]).update(user=None)
    Result.objects.bulk_update(changed, ["user", "duplicate"])

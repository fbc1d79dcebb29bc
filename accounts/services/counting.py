"""Deciding whose each result is. The caller holds the games' locks."""

from collections.abc import Sequence
from uuid import UUID

from accounts.models import Result
from games.models import Proof


def credit(game_ids: Sequence[UUID]) -> None:
    """A result goes to its seat's account. Somebody who had two seats in one game is counted in the better one.

    But a seat that a link brought never takes the place of one that the account played itself.
    """
    results = Result.objects.filter(game__in=game_ids).select_related("player__person")
    worst_first = list(results.order_by("in_person", "-place", "player__seat"))
    best = {(it.game_id, it.player.person_id): it for it in worst_first}
    own_last = sorted((it for it in worst_first if it.in_person), key=lambda it: it.player.proof != Proof.LINK)
    credited = {(it.game_id, it.player.account_id): it for it in own_last}
    changed = []
    for result in worst_first:
        account = result.player.account_id
        duplicate = best[result.game_id, result.player.person_id] is not result
        user_id = account if credited.get((result.game_id, account)) is result else None
        if (result.user_id, result.duplicate) != (user_id, duplicate):
            result.user_id, result.duplicate = user_id, duplicate
            changed.append(result)
    # An account has one result a game, so it gives up the old before it takes the new.
    Result.objects.filter(pk__in=[result.pk for result in changed]).update(user=None)
    Result.objects.bulk_update(changed, ["user", "duplicate"])

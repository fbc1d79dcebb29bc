"""Counting each finished game once, for whoever owns its seats.

Locks are taken in one order: a game's row, then its accounts' rows by id. No table's lock is held meanwhile.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, Min, OuterRef, QuerySet

from accounts.models import CountedGame, Result, User
from accounts.services import ratings
from accounts.signals import rebuilding_stats
from accounts.tally import tally
from games.history.finished import FinishedGame
from games.models import Game, Player

logger = logging.getLogger(__name__)


def finished_games() -> QuerySet[Game]:
    return Game.objects.exclude(finished_at=None).order_by("finished_at", "pk")


@contextmanager
def _locked(game_id: UUID) -> Iterator[Game]:
    with transaction.atomic():
        yield finished_games().select_for_update(no_key=True).get(pk=game_id)


def count_game(game_id: UUID) -> None:
    """Safe to call again, and from several processes at once."""
    with _locked(game_id) as game:
        if not CountedGame.objects.filter(game=game).exists():
            _store_results(game)
        _credit(game)


def _count_each(games: QuerySet[Game]) -> None:
    """A game that cannot be counted holds up no other, and no page. Housekeeping will try it again."""
    for game_id in games.values_list("pk", flat=True):
        try:
            count_game(game_id)
        except Exception:
            logger.exception("Could not count game %s.", game_id)


def count_overdue_for(user: User) -> None:
    """Count the account's games whose job is late or lost. With none, which is usual, this only reads."""
    _count_each(finished_games().filter(table__in=user.seats.values("table"), counted=None))


def credit_seats(user: User, seats: QuerySet[Player]) -> None:
    """Give these seats' finished games to their new owner. This waits for a game that is being counted."""
    _count_each(finished_games().filter(table__in=seats.values("table")).exclude(results__user=user))


def withdraw_seats(user: User, seats: QuerySet[Player]) -> None:
    """These seats are not the account's after all. Every rating since they were credited is worked out again."""
    with transaction.atomic():
        _lock(User.objects.all())
        user.results.filter(player__in=seats).update(user=None)
        moved = user.ratings.filter(player__in=seats)
        if since := moved.aggregate(first=Min("round"))["first"]:
            moved.delete()
            ratings.replay(since)


def catch_up() -> None:
    """Do what a crash or a lost task left undone."""
    _count_each(finished_games().filter(counted=None))
    credited = Result.objects.filter(game=OuterRef("game"), user=OuterRef("player__user"))
    uncredited = Result.objects.filter(~Exists(credited), user=None, in_person=True, player__user__isnull=False)
    _count_each(finished_games().filter(pk__in=uncredited.values("game")))


def rebuild() -> int:
    """Count every game again, then replay the ratings. Returns the number of games."""
    games = list(finished_games().values_list("pk", flat=True))
    for game_id in games:
        with _locked(game_id) as game:
            game.results.all().delete()
            _store_results(game)
            _credit(game)
    with transaction.atomic():
        _lock(User.objects.all())
        ratings.replay()
    rebuilding_stats.send(Game)
    return len(games)


def _store_results(game: Game) -> None:
    CountedGame.objects.get_or_create(game=game)
    tally(FinishedGame(game)).save()


def _lock(users: QuerySet[User]) -> set[int]:
    return set(users.order_by("pk").select_for_update(no_key=True).values_list("pk", flat=True))


def _owner(game: Game, player: Player) -> int | None:
    """An account that left, and came back to the same game as a guest, still has that game."""
    if player.user_id or player.first_seat is None:
        return player.user_id
    finished = FinishedGame(game)
    earlier = [finished.players[it.seat] for it in finished.recap.results if it.continued_in == player.seat]
    return next((seat.user_id for seat in reversed(earlier) if seat.user_id), None)


def _credit(game: Game) -> None:
    """An account that sat down twice in one game gets the result of its last seat alone."""
    results = game.results.filter(in_person=True).order_by("player__seat")
    seats = results.select_related("player")
    last_seats = {owner: result.pk for result in seats if (owner := _owner(game, result.player))}
    if not last_seats:
        return
    for user_id in _lock(User.objects.filter(pk__in=last_seats)):
        results.filter(user=user_id).exclude(pk=last_seats[user_id]).update(user=None)
        results.filter(pk=last_seats[user_id], user=None).update(user=user_id)
    ratings.rate_game(game.pk)

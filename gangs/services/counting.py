"""Keeping a gang's scorecards and totals up to date. Each function is safe to run twice, or from two processes."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

import msgspec
from django.db import transaction

from games.models import Game
from gangs.models import Gang, StoredScorecard, StoredTotals
from gangs.scorecards import Scorecard
from gangs.selectors import totals as selectors
from gangs.totals import Totals


@contextmanager
def locked(gang: Gang) -> Iterator[None]:
    """Also refreshes `gang`, which may have changed since it was read."""
    with transaction.atomic():
        try:
            gang.refresh_from_db(from_queryset=Gang.objects.select_for_update(no_key=True))
        except Gang.DoesNotExist:
            raise selectors.NoSuchGang from None
        yield


def count_new_games(gang: Gang) -> None:
    """The rules of the latest game become the gang's."""
    for card in selectors.score(selectors.finished_games(gang).filter(scorecard=None)):
        with locked(gang):
            if not _store_scorecard(gang, card):
                continue
            totals = selectors.stored_totals(gang)
            if totals.until and card.finished_at < totals.until:
                recount(gang)  # streaks and records depend on the order
                continue
            totals.add(card, selectors.members_by_seat(gang, [card]))
            _store_totals(gang, totals)
            if card.finished_at > gang.created_at:
                gang.settings = Game.objects.get(pk=card.game).settings
                gang.save(update_fields=["settings"])


def recount(gang: Gang) -> None:
    """Add the stored scorecards up afresh, as when the roster has changed. The caller holds the gang's lock."""
    totals, member_at = Totals(), selectors.members_by_seat(gang)
    for card in selectors.decode(gang.scorecards.order_by("finished_at", "pk")):
        totals.add(card, member_at)
    _store_totals(gang, totals)


def catch_up() -> None:
    """Count the games whose signal a crash lost."""
    uncounted = Game.objects.filter(scorecard=None).exclude(finished_at=None)
    for gang in Gang.objects.filter(pk__in=uncounted.values("table__of_gang__gang")):
        with suppress(selectors.NoSuchGang):
            count_new_games(gang)


def rebuild() -> None:
    for gang in Gang.objects.all():
        with suppress(selectors.NoSuchGang):
            for card in selectors.score(selectors.finished_games(gang)):
                with locked(gang):
                    _store_scorecard(gang, card)
            with locked(gang):
                recount(gang)


def _store_scorecard(gang: Gang, card: Scorecard) -> bool:
    """Returns whether it is new."""
    fields = {"gang": gang, "finished_at": card.finished_at, "data": msgspec.json.encode(card).decode()}
    return StoredScorecard.objects.update_or_create(game_id=card.game, defaults=fields)[1]


def _store_totals(gang: Gang, totals: Totals) -> None:
    StoredTotals.objects.update_or_create(gang=gang, defaults={"data": msgspec.json.encode(totals).decode()})

"""After any night, however messy, all that is shown equals a rebuild. `HEIST_TEST_NIGHTS` sets how many are played."""

from collections import Counter

import pytest

from accounts.models import Rating, Result, User
from accounts.selectors import profile
from accounts.selectors.standings import standings
from games.history.export import games_csv, turns_csv
from games.models import Game, Table
from games.names import name_key
from gangs.selectors import nights, totals
from heist_service import ending
from tests.gangs.messy import MessyGang
from tests.support.settings import MESSY_NIGHTS

NIGHTS_A_GANG = 4


def shown(gang):
    """The stats of every account and table, and what the gang's pages and files are made from."""
    found = [profile.export(user) for user in User.objects.order_by("pk")]
    found += [standings(table.pk) for table in Table.objects.order_by("pk")]
    if gang:
        games = totals.finished_games(gang)
        found += [nights.export(gang), "".join(games_csv(games)), "".join(turns_csv(games))]
    return found


def check_ratings():
    """An account has a rating for each of its rated games that had two people in it, and for no other."""
    rated = list(Result.objects.filter(rated=True).values_list("game", "user"))
    people = Counter(game for game, _user in rated)
    due = sorted((game, user) for game, user in rated if user and people[game] > 1)
    assert sorted(Rating.objects.exclude(user=None).values_list("round__game", "user")) == due


def check_roster(gang):
    """Names differ, and each member's games in the standings are those that list them on the gang's nights."""
    export = nights.export(gang)
    names = [name_key(member.name) for member in export.gang.members if not member.former]
    assert len(names) == len(set(names))
    games = [game for night in export.nights for game in night.games if not game.called_off]
    listed = Counter(member for game in games for member in {player.member for player in game.players})
    assert {it.id: it.games for it in export.gang.members} == {it.id: listed[it.id] for it in export.gang.members}


@pytest.mark.parametrize("seed", range(MESSY_NIGHTS // NIGHTS_A_GANG))
def test_after_each_night_everything_equals_a_rebuild(db, django_capture_on_commit_callbacks, caplog, seed):
    messy = MessyGang(seed, django_capture_on_commit_callbacks)
    for _night in range(NIGHTS_A_GANG):
        messy.night()
        assert not Game.objects.exclude(count_at=None).exists()
        before = shown(messy.gang)
        check_ratings()
        if messy.gang:
            check_roster(messy.gang)
        ending.rebuild()
        assert shown(messy.gang) == before
    assert Result.objects.exists()
    assert not caplog.records

from games.models import Game
from tests.gangs.mob import finish


def turn_length(party):
    return party.do(None, "GET", "rules/")["turn_length"]


def test_the_lobby_goes_by_the_gangs_own_games_once_it_has_some(mob):
    assert turn_length(mob.table) == {"seconds": 90, "games": 0}
    for turns, seconds in ((10, 1500), (20, 2100), (1, 5)):
        Game.objects.filter(pk=finish(mob.table, 0, 1, 2).pk).update(turns=turns, seconds=seconds)
    assert turn_length(mob.next_night("Ana")) == {"seconds": 120, "games": 2}

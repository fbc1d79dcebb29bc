"""Seeded and short. docs/bots.md has the full measurements."""

import pytest

from games.lab.game_counts import FIRST_BOT
from games.lab.runs import run
from games.lab.scenarios import read_scenario

FAIR_SHARE = 1 / 6


def wins(games, **chosen):
    scenario = read_scenario(chosen)
    return run([scenario], games, seed=0, cores=1)[scenario].ratios[FIRST_BOT].share()


@pytest.mark.parametrize("edition", ["revised", "original"])
def test_the_shark_wins_twice_its_share_against_random_players(edition):
    assert wins(30, bots="shark,random", edition=edition).low > 2 * FAIR_SHARE


def test_the_shark_wins_more_than_its_share_against_the_simple_bot():
    assert wins(100, bots="shark,simple", edition="original").low > FAIR_SHARE

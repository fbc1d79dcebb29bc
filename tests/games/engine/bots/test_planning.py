from random import Random

import pytest

from games.engine.bots import BOTS, CHARACTERS
from games.engine.rules.words import Feat
from tests.support.stories import BOSS, MUSCLE, NARC, SAFECRACKER, THIEF, UNDERCOVER_COP, WHEELMAN, deal

PLAYERS = {"ana": BOSS, "ben": SAFECRACKER, "cy": UNDERCOVER_COP, "dee": WHEELMAN, "eve": MUSCLE, "flo": NARC}


def offers(bot, game, **fixed):
    return [BOTS[bot].choose(game.sight("ana"), Random(seed), **fixed) for seed in range(10)]


def hired(name, bot, game, **fixed):
    return sum(game.seat(name) in offer.choice for offer in offers(bot, game, **fixed))


@pytest.mark.parametrize("bot", CHARACTERS)
def test_the_boss_hires_a_safecracker_and_not_a_cop(bot):
    game = deal(**PLAYERS, loot=[1, 2, 3, 3, 4, 5]).claim("ben", SAFECRACKER).claim("cy", UNDERCOVER_COP)
    assert (hired("ben", bot, game), hired("cy", bot, game)) == (10, 0)


@pytest.mark.parametrize("bot", CHARACTERS)
def test_the_boss_leaves_out_a_leader_about_to_win_whatever_they_claim(bot):
    game = deal(**PLAYERS, loot=[2, 2, 3, 3, 4, 5], cash={"ben": 28}).claim("ben", SAFECRACKER)
    assert hired("ben", bot, game) == 0


@pytest.mark.parametrize("bot", CHARACTERS)
def test_a_bribe_buys_a_place_and_a_refund_cancels_it(bot):
    game = deal(**PLAYERS, loot=[2, 2, 3, 3, 4, 5], cash={"flo": 3}).claim("flo", THIEF)
    assert hired("flo", bot, game, team_size=2) == 0
    assert hired("flo", bot, game.pay("flo", "ana", 2), team_size=2) == 10
    assert hired("flo", bot, game.pay("ana", "flo", 2), team_size=2) == 0


def test_the_honest_boss_takes_the_cheaper_of_two_like_offers_and_pays_it():
    game = deal(**PLAYERS, edition="original", loot=[8])
    game.claim("ben", WHEELMAN, share=7).claim("dee", WHEELMAN, share=2)
    for offer in offers("honest", game):
        assert (game.named(offer.choice), offer.shares) == (["ana", "dee"], [6, 2])


def test_the_boss_pays_for_a_claim_only_if_it_comes_true():
    game = deal(**PLAYERS, loot=[0, 1, 2, 3, 5, 6]).claim("ben", SAFECRACKER, pick=2)
    for offer in offers("honest", game):
        assert game.named(offer.choice)[-1] == "ben"
        assert [(c.seat, c.feat, c.pick) for c in offer.conditions] == [(game.seat("ben"), Feat.OPENS_SAFE, 2)]


@pytest.mark.parametrize("bot", BOTS)
def test_a_fixed_team_size_is_kept_as_far_as_the_rules_allow(bot):
    game = deal(**PLAYERS, min_team=3)
    sizes = [{len(offer.choice) for offer in offers(bot, game, team_size=size)} for size in (2, 5, 9)]
    assert sizes == [{3}, {5}, {6}]

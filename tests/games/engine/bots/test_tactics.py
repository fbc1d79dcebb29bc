from random import Random

import pytest

from games.engine.bots import BOTS, CHARACTERS
from tests.support.stories import (
    BODY_DOUBLE,
    BOSS,
    MUSCLE,
    NARC,
    PICKPOCKET,
    SAFECRACKER,
    THIEF,
    UNDERCOVER_COP,
    WHEELMAN,
    deal,
)


def choice(bot, game, name):
    return list(BOTS[bot].choose(game.sight(name), Random(0)).choice)


def cop_with_a_share(share, *, asked=None, cash=None):
    game = deal(ana=BOSS, ben=UNDERCOVER_COP, cy=MUSCLE, dee=WHEELMAN, edition="original", loot=[8], cash=cash)
    game.claim("ben", UNDERCOVER_COP, share=asked)
    return game.lock_team(ana=8 - share, ben=share).roll(4)


def test_a_cop_busts_unless_the_share_is_better():
    assert choice("shark", cop_with_a_share(2), "ben") == ["use"]
    assert choice("shark", cop_with_a_share(6), "ben") == ["pass"]


def test_the_honest_cop_keeps_its_word_when_its_price_is_met():
    assert choice("honest", cop_with_a_share(2, asked=2), "ben") == ["pass"]
    assert choice("honest", cop_with_a_share(1, asked=2), "ben") == ["use"]
    assert choice("shark", cop_with_a_share(2, asked=2), "ben") == ["use"]


@pytest.mark.parametrize("bot", CHARACTERS)
def test_no_share_is_worth_letting_the_boss_win(bot):
    assert choice(bot, cop_with_a_share(6, asked=2, cash={"ana": 18}), "ben") == ["use"]


def thief_left_out(roll, cash):
    game = deal(ana=BOSS, ben=MUSCLE, cy=THIEF, dee=NARC, eve=PICKPOCKET, flo=SAFECRACKER, cash=cash)
    return game.lock_team("ana", "ben").roll(roll)


def test_a_thief_calls_the_cops_only_when_it_would_work():
    assert choice("shark", thief_left_out(2, {"ana": 5}), "cy") == ["use"]
    assert choice("shark", thief_left_out(5, {"ana": 5}), "cy") == ["pass"]


def test_a_bribe_keeps_a_thief_quiet_but_not_at_the_cost_of_the_game():
    assert choice("shark", thief_left_out(2, {"ana": 5}).pay("ana", "cy", 3), "cy") == ["pass"]
    assert choice("shark", thief_left_out(2, {"ana": 29}).pay("ana", "cy", 1), "cy") == ["use"]


def test_even_the_honest_bot_turns_on_a_leader():
    assert choice("honest", thief_left_out(2, {"dee": 20}), "cy") == ["pass"]
    assert choice("honest", thief_left_out(2, {"ana": 20}), "cy") == ["use"]


@pytest.mark.parametrize("bot", CHARACTERS)
def test_a_pickpocket_robs_the_leader(bot):
    game = deal(ana=BOSS, ben=MUSCLE, cy=PICKPOCKET, cash={"ana": 4, "ben": 9})
    assert game.named(choice(bot, game.lock_team("ana", "ben").reveal("cy"), "cy")) == ["ben"]


def test_a_wheelman_rescues_a_heist_only_if_it_pays():
    def failing(share):
        game = deal(ana=BOSS, ben=WHEELMAN, cy=MUSCLE, edition="original", loot=[8])
        return game.lock_team(ana=8 - share, ben=share).roll(1)

    assert choice("shark", failing(5), "ben") == ["use"]
    assert choice("shark", failing(0), "ben") == ["pass"]


def test_a_body_double_leaves_the_boss_the_worst_card():
    game = deal(ana=BOSS, ben=BODY_DOUBLE, cy=THIEF, loot=[6, 4, 0])
    game.lock_team("ana", "ben", "cy").roll(6).pick("ana", 6)
    assert choice("shark", game, "ben") == [0]
    assert choice("shark", game.pick("ben", 0), "ben") == ["use"]


def test_a_narc_throws_out_a_cop():
    game = deal(ana=BOSS, ben=NARC, cy=UNDERCOVER_COP, dee=WHEELMAN).claim("cy", UNDERCOVER_COP, pick=1)
    game.claim("dee", WHEELMAN).lock_team("ben", "ana", "dee", "cy")
    assert choice("shark", game, "ben") == ["use"]
    assert game.named(choice("shark", game.reveal("ben"), "ben")) == ["cy"]


def test_a_safecracker_left_out_sends_the_best_loot_back_unless_paid():
    game = deal(ana=BOSS, ben=MUSCLE, cy=SAFECRACKER, dee=THIEF, loot=[6, 5, 1, 0], cash={"ana": 5})
    game.lock_team("ana", "ben").reveal("cy")
    assert sorted(choice("honest", game, "cy")) == [5, 6]
    assert sorted(choice("honest", game.pay("ana", "cy", 3), "cy")) == [0, 1]

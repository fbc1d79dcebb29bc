from random import Random

import pytest

from games.engine.bots import BOTS, CHARACTERS
from tests.support.random_play import SPECIAL_ROLES
from tests.support.stories import BOSS, MUSCLE, SAFECRACKER, THIEF, UNDERCOVER_COP, WHEELMAN, deal


def pitches(bot, game, name="ben"):
    return [BOTS[bot].pitch(game.sight(name), Random(seed)) for seed in range(40)]


def lies(bot, role):
    return sum(claim.role != role for claim in pitches(bot, deal(ana=BOSS, ben=role, cy=THIEF)))


@pytest.mark.parametrize("role", [*SPECIAL_ROLES, THIEF])
def test_the_honest_bot_never_lies(role):
    assert lies("honest", role) == 0


def test_the_shark_hides_a_cop_and_sells_a_safecracker_and_the_liar_lies_more():
    assert (lies("shark", UNDERCOVER_COP), lies("shark", SAFECRACKER)) == (40, 0)
    assert lies("liar", MUSCLE) > lies("shark", MUSCLE)


def test_a_lie_avoids_a_role_that_is_claimed_already():
    game = deal(ana=BOSS, ben=UNDERCOVER_COP, cy=SAFECRACKER).claim("cy", SAFECRACKER)
    stories = [claim.role for claim in pitches("shark", game)]
    assert stories.count(WHEELMAN) > 4 * stories.count(SAFECRACKER)


@pytest.mark.parametrize("bot", CHARACTERS)
def test_the_price_is_one_that_the_boss_could_pay(bot):
    players = {"ana": BOSS, "ben": WHEELMAN, "cy": MUSCLE}
    for claim in pitches(bot, deal(**players)):
        assert (1 <= claim.pick <= 3, claim.share) == (True, None)
    for claim in pitches(bot, deal(**players, edition="original", loot=[6])):
        assert (claim.pick, 1 <= claim.share <= 3) == (None, True)
    assert all(claim.pick >= 2 for claim in pitches(bot, deal(**players, edition="original", loot_draft=True)))


def test_a_boss_with_poor_loot_talks_it_up_unless_honest():
    game = deal(ana=BOSS, ben=MUSCLE, cy=THIEF, loot=[0, 1, 2])
    assert {claim.best_loot for claim in pitches("honest", game, "ana")} == {2}
    assert min(claim.best_loot for claim in pitches("shark", game, "ana")) > 2

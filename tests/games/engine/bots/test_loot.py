import pytest

from games.engine.bots.loot import best_first, pick_values
from games.engine.rules.editions.revised import LOOT_DECK
from tests.support.stories import BOSS, MUSCLE, THIEF, deal


@pytest.mark.parametrize(("count", "best"), [(2, 362 / 95), (3, 4931 / 1140), (4, 22528 / 4845)])
def test_the_first_pick_is_worth_the_exact_mean_of_the_best_card(count, best):
    values = best_first(LOOT_DECK, count)
    assert values[0] == pytest.approx(best)
    assert sum(values) == pytest.approx(count * 14 / 5)


def test_the_boss_knows_the_loot_and_a_member_partly_believes_what_the_boss_says():
    def first_pick(name, **claim):
        game = deal(ana=BOSS, ben=MUSCLE, cy=THIEF, loot=[2, 2, 2]).claim("ana", **claim)
        return pick_values(game.lock_team("ana", "ben").everyone_passes().sight(name), 2)[0]

    assert first_pick("ana", best_loot=6) == 2
    assert 1 < first_pick("ben", best_loot=1) < first_pick("ben") < first_pick("ben", best_loot=6) < 6
    assert first_pick("ben", best_loot=99) == first_pick("ben", best_loot=6)

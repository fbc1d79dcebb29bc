import pytest

from games.engine.rules import refusals
from tests.support.stories import BODY_DOUBLE, BOSS, NARC, PICKPOCKET, SAFECRACKER, THIEF, UNDERCOVER_COP, deal


def three(**scene):
    return deal(ana=BOSS, ben=THIEF, cy=THIEF, **scene)


def test_everyone_starts_with_nothing():
    assert three().cash == {"ana": 0, "ben": 0, "cy": 0}


def test_reaching_the_target_wins_once_the_heist_has_ended():
    game = three(loot=[6, 4], cash={"ana": 24}).lock_team("ana", "ben").finish_turn()
    assert game.winners == ["ana"]
    assert [event.kind for event in game.events[-3:]] == ["cash_changed", "heist_ended", "game_ended"]


def test_a_dollar_short_does_not_win():
    assert three(loot=[6, 4], cash={"ana": 23}).lock_team("ana", "ben").finish_turn().winners is None


@pytest.mark.parametrize(("ben", "winners"), [(27, ["ana"]), (28, ["ana", "ben"]), (29, ["ben"])])
def test_the_whole_payoff_is_one_change_and_the_richest_wins_or_shares(ben, winners):
    game = three(loot=[6, 4], cash={"ana": 26, "ben": ben})
    assert game.lock_team("ana", "ben").finish_turn().winners == winners


def test_takings_that_a_body_double_trades_away_never_won():
    game = deal(ana=BOSS, ben=BODY_DOUBLE, cy=SAFECRACKER, loot=[6, 4, 0], cash={"ana": 29})
    game.lock_team("ana", "cy", "ben").roll(4).pick("ana", 6).pick("cy", 4).reveal("ben")
    assert (game.winners, game.cash["ana"]) == (None, 29)


def test_a_pickpocket_wins_on_the_spot_before_the_narc_can_act():
    game = deal(ana=BOSS, ben=PICKPOCKET, cy=NARC, cash={"ben": 29}).lock_team("ana", "ben", "cy").reveal("cy")
    assert (game.winners, game.face_up, game.outcomes, game.asked) == (["ben"], {"ben": PICKPOCKET}, [], [])


def test_a_theft_can_win():
    game = deal(ana=BOSS, ben=THIEF, cy=PICKPOCKET, cash={"ana": 1, "ben": 1, "cy": 29})
    assert game.lock_team("ana", "ben").reveal("cy").target("ben").winners == ["cy"]
    assert len(game.happened("game_ended")) == 1


def test_a_bust_can_win():
    game = deal(ana=BOSS, ben=UNDERCOVER_COP, cy=THIEF, cash={"ben": 27}).lock_team("ana", "ben")
    game.roll(4).reveal("ben")
    assert (game.winners, game.outcomes) == (["ben"], ["busted"])


def test_nothing_happens_after_the_end():
    game = three(cash={"ana": 1}).call_off()
    with game.refused(refusals.GameOver):
        game.pay("ana", "ben", 1)

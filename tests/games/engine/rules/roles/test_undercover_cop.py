from tests.support.stories import BOSS, MUSCLE, SAFECRACKER, THIEF, UNDERCOVER_COP, WHEELMAN, deal


def test_a_cop_on_the_team_busts_the_heist_for_three_dollars():
    game = deal(ana=BOSS, ben=UNDERCOVER_COP, cy=SAFECRACKER, loot=[6, 4, 1])
    game.lock_team("ana", "ben", "cy").roll(4).reveal("ben")
    assert game.cash == {"ana": 0, "ben": 3, "cy": 0}
    assert game.outcomes == ["busted"]
    assert [event.role for event in game.happened("role_revealed")] == [UNDERCOVER_COP]
    assert not game.happened("loot_flipped")


def test_a_quiet_cop_is_an_ordinary_member_and_the_muscle_stays_hidden():
    game = deal(ana=BOSS, ben=UNDERCOVER_COP, cy=MUSCLE, loot=[6, 4, 1])
    game.lock_team("ben", "ana", "cy").finish_turn()
    assert game.cash == {"ana": 4, "ben": 6, "cy": 1}
    assert not game.happened("role_revealed")


def test_a_rescue_does_not_stop_a_cop():
    game = deal(ana=BOSS, ben=UNDERCOVER_COP, cy=WHEELMAN)
    game.lock_team("ana", "ben", "cy").roll(1).reveal("cy").reveal("ben")
    assert game.outcomes == ["busted"]


def test_a_cop_off_the_team_is_paid_unasked_when_the_getaway_fails():
    game = deal(ana=BOSS, ben=THIEF, cy=UNDERCOVER_COP)
    game.lock_team("ana", "ben").roll(1).everyone_passes()
    assert game.cash == {"ana": 0, "ben": 0, "cy": 2}
    assert game.outcomes == ["caught"]
    assert [event.role for event in game.happened("role_revealed")] == [UNDERCOVER_COP]


def test_a_cop_off_the_team_gets_nothing_from_a_getaway_that_is_rescued():
    game = deal(ana=BOSS, ben=WHEELMAN, cy=UNDERCOVER_COP)
    game.lock_team("ana", "ben").roll(1).reveal("ben")
    assert game.face_up == {"ben": WHEELMAN}
    assert game.finish_turn().cash["cy"] == 0


def test_a_cop_on_a_team_that_is_caught_gets_nothing():
    game = deal(ana=BOSS, ben=UNDERCOVER_COP, cy=THIEF)
    game.lock_team("ana", "ben").roll(1).everyone_passes()
    assert (game.facts.turn, game.cash["ben"]) == (2, 0)
    assert not game.happened("role_revealed")


def test_a_cop_off_the_team_cannot_bust():
    game = deal(ana=BOSS, ben=THIEF, cy=UNDERCOVER_COP, cash={"cy": 1})
    game.lock_team("ana", "ben").roll(4).close_window().close_window("cy").finish_turn()
    assert game.outcomes == ["success"]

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


def test_the_narc_removes_another_member_whose_pick_keeps_its_place():
    game = deal(ana=BOSS, ben=NARC, cy=UNDERCOVER_COP, dee=THIEF, loot=[6, 5, 2, 1])
    game.lock_team("cy", "ana", "dee", "ben").reveal("ben")
    assert game.named(game.sight("ben").prompt.options) == ["cy", "dee"]
    game.target("cy")
    assert game.face_up == {"ben": NARC, "cy": UNDERCOVER_COP}
    assert game.named(game.sight("ana").prompt.options) == ["ana", "ben", "dee"]
    game.reassign("ben")
    assert (game.team, game.picks) == (["ana", "dee", "ben"], ["ben", "ana", "dee", "ben"])
    assert game.finish_turn().cash == {"ana": 5, "ben": 7, "cy": 0, "dee": 2}


def test_a_narc_alone_with_the_boss_has_nobody_to_remove():
    game = deal(ana=BOSS, ben=NARC, cy=THIEF)
    assert game.lock_team("ana", "ben").asked == ["cy"]


def test_a_removed_cop_may_use_the_off_team_side():
    game = deal(ana=BOSS, ben=NARC, cy=UNDERCOVER_COP)
    game.lock_team("ana", "ben", "cy").reveal("ben").reassign("ana").roll(1).everyone_passes()
    assert game.cash["cy"] == 2


def test_a_removed_pickpocket_keeps_their_dollar_and_may_then_steal_another():
    game = deal(ana=BOSS, ben=NARC, cy=PICKPOCKET, cash={"ben": 1})
    game.lock_team("ana", "ben", "cy").reveal("ben").reassign("ana").reveal("cy")
    assert game.cash == {"ana": 0, "ben": 0, "cy": 2}


def test_a_removed_muscle_no_longer_stops_the_cop():
    game = deal(ana=BOSS, ben=NARC, cy=MUSCLE, dee=UNDERCOVER_COP)
    game.lock_team("ana", "ben", "cy", "dee").reveal("ben").target("cy").reassign("ana").roll(4).reveal("dee")
    assert game.outcomes == ["busted"]


def test_a_removed_body_double_takes_the_narcs_card_and_uses_its_other_side():
    game = deal(ana=BOSS, ben=NARC, cy=BODY_DOUBLE, dee=THIEF)
    game.lock_team("ana", "ben", "cy").reveal("ben").reassign("ana").reveal("cy")
    assert game.face_up == {"ben": BODY_DOUBLE, "cy": NARC}
    game.reveal("cy").target("dee").roll(3).reveal("cy", "dee")
    assert game.outcomes == ["caught"]


def test_a_narc_off_the_team_may_turn_up_anybody_but_the_boss():
    game = deal(ana=BOSS, ben=MUSCLE, cy=NARC, dee=THIEF)
    game.lock_team("ana", "ben").reveal("cy")
    assert game.named(game.sight("cy").prompt.options) == ["ben", "dee"]
    assert game.target("ben").face_up == {"ben": MUSCLE, "cy": NARC}
    assert game.team == ["ana", "ben"]


def test_a_borrowed_ability_is_a_copy_that_works_once():
    game = deal(ana=BOSS, ben=MUSCLE, cy=NARC, dee=THIEF)
    game.lock_team("ana", "ben").reveal("cy").target("dee").roll(4).reveal("cy")
    assert game.asked == ["dee"]
    assert game.reveal("dee").facts.calls == 2


def test_a_borrowed_reward_is_automatic_and_both_are_paid_as_one_change():
    game = deal(ana=BOSS, ben=THIEF, cy=NARC, dee=UNDERCOVER_COP, cash={"cy": 3, "dee": 4}, target=5)
    game.lock_team("ana", "ben").reveal("cy").target("dee").roll(1).everyone_passes()
    assert game.cash == {"ana": 0, "ben": 0, "cy": 5, "dee": 6}
    assert game.winners == ["dee"]


def test_the_narc_borrows_the_off_team_side_of_a_members_card():
    game = deal(ana=BOSS, ben=UNDERCOVER_COP, cy=NARC)
    game.lock_team("ana", "ben").reveal("cy").roll(1).everyone_passes()
    assert game.cash == {"ana": 0, "ben": 0, "cy": 2}


def test_a_borrowed_discard_has_its_price_and_two_can_leave_no_loot():
    game = deal(ana=BOSS, ben=SAFECRACKER, cy=NARC, dee=MUSCLE, cash={"cy": 1, "dee": 1})
    game.lock_team("ana", "ben").reveal("cy").target("dee").roll(4).reveal("cy", "dee").everyone_passes()
    assert game.cash == {"ana": 2, "ben": 2, "cy": 0, "dee": 0}
    assert game.outcomes == ["success"]


def test_a_discard_follows_a_bust_that_was_stopped():
    game = deal(ana=BOSS, ben=UNDERCOVER_COP, cy=MUSCLE, dee=NARC, loot=[6, 4, 1], cash={"dee": 1})
    game.lock_team("ben", "ana", "cy").reveal("dee").target("cy").roll(4).reveal("ben", "dee").finish_turn()
    assert game.cash == {"ana": 4, "ben": 0, "cy": 6, "dee": 0}


def test_the_narc_may_borrow_from_a_card_that_is_face_up_and_spent():
    game = deal(ana=BOSS, ben=THIEF, cy=NARC, dee=PICKPOCKET, cash={"ana": 2})
    game.lock_team("ana", "ben").reveal("cy", "dee").target("dee").reveal("cy")
    assert game.cash == {"ana": 0, "ben": 0, "cy": 1, "dee": 1}


def test_of_two_rerolls_only_the_first_clockwise_happens_and_the_other_may_follow():
    game = deal(ana=WHEELMAN, ben=BOSS, cy=THIEF, dee=NARC)
    game.lock_team("ben", "cy").reveal("dee").target("ana").roll(6).reveal("ana", "dee", reroll=5)
    assert game.named(event.seat for event in game.happened("reroll_forced")) == ["dee"]
    game.reveal("ana", reroll=1).everyone_passes()
    assert [event.value for event in game.happened("die_rolled")] == [6, 5, 1]


def test_a_borrowed_reroll_drops_the_wheelmans_rescue_which_stays_unspent():
    game = deal(ana=BOSS, ben=WHEELMAN, cy=NARC)
    game.lock_team("ana", "ben").reveal("cy").roll(1).reveal("ben", "cy", reroll=1)
    assert not game.happened("team_rescued")
    assert game.reveal("ben").finish_turn().outcomes == ["success"]


def test_of_two_cuts_the_later_stands_and_both_are_made_from_all_the_cards():
    game = deal(ana=BOSS, ben=THIEF, cy=NARC, dee=SAFECRACKER, loot=[6, 5, 1, 0])
    game.lock_team("ana", "ben").reveal("cy", "dee").target("dee").send_back(6, 5).reveal("cy")
    assert game.sight("cy").prompt.options == [0, 1, 5, 6]
    assert game.send_back(0, 1).roll(4).everyone_passes().facts.loot == [5, 6]


def test_two_cuts_in_one_window_go_clockwise():
    game = deal(ana=BOSS, ben=THIEF, cy=SAFECRACKER, dee=NARC, loot=[6, 5, 1, 0])
    game.lock_team("ana", "ben").reveal("dee").target("cy").reveal("dee", "cy")
    assert game.asked == ["cy"]
    assert game.send_back(6, 5).asked == ["dee"]
    assert game.send_back(6, 0).roll(4).everyone_passes().facts.loot == [1, 5]


def test_a_borrowed_trade_hands_a_member_the_narcs_card_with_its_on_team_side_unspent():
    game = deal(ana=BOSS, ben=THIEF, cy=MUSCLE, dee=NARC, eve=BODY_DOUBLE)
    game.lock_team("ana", "ben", "cy").reveal("dee").target("eve").reveal("dee").target("ben")
    assert game.face_up == {"ben": NARC, "eve": BODY_DOUBLE}
    assert game.reveal("ben").reassign("ben").team == ["ana", "ben"]
    assert game.roll(2).reveal("dee").everyone_passes().outcomes == ["caught"]


def test_two_trades_with_one_member_pass_the_cards_along():
    game = deal(ana=BOSS, ben=THIEF, cy=NARC, dee=BODY_DOUBLE)
    game.lock_team("ana", "ben").reveal("cy").target("dee").reveal("cy", "dee")
    assert [game.sight(name).hand.role for name in ("ben", "cy", "dee")] == [BODY_DOUBLE, THIEF, NARC]
    assert game.face_up == {"ben": BODY_DOUBLE, "dee": NARC}
    assert game.asked == ["cy"]


def test_what_was_borrowed_is_gone_in_the_next_turn():
    game = deal(ana=BOSS, ben=UNDERCOVER_COP, cy=NARC).next_deal(ana=THIEF, cy=NARC)
    game.lock_team("ana", "ben").reveal("cy").finish_turn()
    assert game.face_up == {}
    assert game.lock_team("ben", "ana").roll(1).everyone_passes().cash["cy"] == 0

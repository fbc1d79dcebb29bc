from games.engine.rules import refusals
from tests.support.stories import BOSS, NARC, SAFECRACKER, THIEF, deal


def test_on_a_success_the_safecracker_is_turned_up_and_shares_a_bonus_with_the_boss():
    game = deal(ana=BOSS, ben=SAFECRACKER, cy=THIEF, loot=[6, 4])
    game.lock_team("ana", "ben").roll(4).everyone_passes()
    assert game.face_up == {"ben": SAFECRACKER}
    assert game.cash == {"ana": 0, "ben": 0, "cy": 0}
    assert game.finish_turn().cash == {"ana": 8, "ben": 6, "cy": 0}


def test_the_safe_stays_shut_when_the_team_is_caught():
    game = deal(ana=BOSS, ben=SAFECRACKER, cy=THIEF)
    game.lock_team("ana", "ben").roll(1).everyone_passes()
    assert not game.happened("role_revealed")
    assert not game.happened("cash_changed")


def test_a_safecracker_off_the_team_sees_the_loot_and_chooses_what_goes_back():
    game = deal(ana=BOSS, ben=THIEF, cy=SAFECRACKER, dee=THIEF, loot=[6, 5, 1, 0])
    assert game.lock_team("ana", "ben").sight("cy").hand.loot is None
    prompt = game.reveal("cy").sight("cy").prompt
    assert (prompt.kind, prompt.options, prompt.min, prompt.max) == ("cut", [0, 1, 5, 6], 2, 2)
    game.send_back(6, 5)
    assert (game.sight("ana").hand.loot, game.sight("ana").hand.cut) == ([0, 1, 5, 6], None)
    assert game.roll(4).finish_turn().cash == {"ana": 1, "ben": 0, "cy": 0, "dee": 0}


def test_the_cut_is_asked_even_when_the_cards_are_alike():
    game = deal(ana=BOSS, ben=THIEF, cy=SAFECRACKER, loot=[3, 3, 3])
    assert game.lock_team("ana", "ben").reveal("cy").sight("cy").prompt.kind == "cut"


def test_a_safecracker_may_look_when_no_card_goes_back():
    game = deal(ana=BOSS, ben=NARC, cy=SAFECRACKER, loot=[6, 4, 1])
    game.lock_team("ana", "ben", "cy").reveal("ben").reassign("ana").reveal("cy")
    assert game.sight("cy").hand.loot == [1, 4, 6]
    assert game.facts.question.kind == "roll"


def test_a_card_cannot_go_back_more_often_than_it_was_drawn():
    game = deal(ana=BOSS, ben=THIEF, cy=SAFECRACKER, dee=THIEF, loot=[5, 5, 1, 0])
    game.lock_team("ana", "ben").reveal("cy")
    with game.refused(refusals.NotAnOption):
        game.send_back(1, 1)
    assert game.send_back(5, 5).roll(4).everyone_passes().facts.loot == [0, 1]

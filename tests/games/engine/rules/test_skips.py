from games.engine.rules import refusals
from tests.support.stories import BOSS, NARC, PICKPOCKET, SAFECRACKER, THIEF, deal


def test_a_skipped_boss_loses_the_turn():
    game = deal(ana=BOSS, ben=THIEF, cy=THIEF).skip("ana")
    assert (game.boss, game.outcomes, game.happened("turn_lost")[0].why) == ("ben", [], "no_team")


def test_a_skip_passes_in_a_window_and_shows_no_card():
    game = deal(ana=BOSS, ben=THIEF, cy=NARC).lock_team("ana", "ben").skip("cy")
    assert (game.facts.question.kind, game.face_up) == ("roll", {})
    assert game.happened("player_skipped")[0] in game.seen_by(None)


def test_a_skip_rolls_for_the_boss_and_picks_the_best_card():
    game = deal(ana=BOSS, ben=THIEF, cy=THIEF, loot=[1, 6]).lock_team("ben", "ana").everyone_passes()
    game.skip("ana").everyone_passes().skip("ben").everyone_passes()
    assert game.cash == {"ana": 1, "ben": 6, "cy": 0}


def test_a_skip_aims_at_the_first_target_from_the_boss_and_gives_a_spare_pick_to_the_boss():
    game = deal(ana=THIEF, ben=NARC, cy=BOSS, dee=THIEF).lock_team("ana", "ben", "cy", "dee")
    assert game.reveal("ben").skip("ben").skip("cy").picks == ["ana", "ben", "cy", "cy"]


def test_a_skipped_pickpocket_robs_the_boss_if_they_can():
    game = deal(ana=THIEF, ben=PICKPOCKET, cy=BOSS, cash={"ana": 1, "cy": 1}).lock_team("ana", "cy")
    assert game.reveal("ben").skip("ben").cash == {"ana": 1, "ben": 1, "cy": 0}


def test_a_skipped_cut_is_left_to_chance():
    game = deal(ana=BOSS, ben=THIEF, cy=SAFECRACKER, loot=[4, 6, 1]).lock_team("ana", "ben").reveal("cy")
    assert game.skip("cy").script.moves[-1].draws == [[4]]
    assert game.roll(4).everyone_passes().facts.loot == [1, 6]


def test_only_somebody_who_holds_things_up_can_be_skipped():
    game = deal(ana=BOSS, ben=THIEF, cy=THIEF, dee=NARC).lock_team("ana", "ben").passes("cy")
    for name in ("ana", "cy"):
        with game.refused(refusals.NotWaitingOn):
            game.skip(name)


def test_a_countdown_refuses_every_skip_alike_so_that_the_host_cannot_tell_who_has_answered():
    game = deal(ana=BOSS, ben=THIEF, cy=THIEF, dee=NARC).lock_team("ana", "ben").roll(4).passes("cy")
    for name in ("cy", "dee"):
        with game.refused(refusals.NotWaitingOn):
            game.skip(name)

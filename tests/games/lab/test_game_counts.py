from games.lab.game_counts import GameCounts
from games.lab.play import Player
from tests.support.stories import BOSS, MUSCLE, UNDERCOVER_COP, WHEELMAN, deal


def test_a_game_told_at_the_table_gives_the_figures_worked_out_by_hand():
    game = deal(ana=MUSCLE, ben=BOSS, cy=WHEELMAN, edition="original", target=8, loot=[5])
    game.next_deal(ana=UNDERCOVER_COP, ben=BOSS, cy=MUSCLE, loot=[3])
    game.next_deal(ana=WHEELMAN, ben=MUSCLE, cy=BOSS, loot=[8])
    game.lock_team(ben=4, ana=1).roll(3).finish_turn()
    game.lock_team(ben=3, ana=0, cy=0).roll(1).finish_turn()
    game.lock_team(cy=8, ana=0).roll(2).reveal("ana").finish_turn()
    counted = GameCounts(game.book, players=3)
    counted.follow(game.events)
    counted.close([Player("honest"), Player("honest"), Player("shark", 2)], first_bot=2)
    found = {key: counted.totals[key] / count for key, count in counted.counts.items()}

    expected = {
        ("length", "mean"): 3,
        ("hands", "choice"): 2 / 6,
        ("hands", "automatic"): 2 / 6,
        ("wins_by_seat", "1"): 0,
        ("wins_by_seat", "2"): 1,
        ("wins_by_bot", "honest"): 0,
        ("wins_by_bot", "shark:2"): 1,
        ("first_bot", "wins"): 1,
        ("race", "leader_overtaken"): 1,
        ("race", "runaway"): 1,
        ("race", "unfinished"): 0,
        ("swings", "longest_run"): 2,
        ("swings", "lead_changes"): 1,
        ("swings", "never_boss"): 1,
        ("swings", "margin"): 4,
        ("team_sizes", "2"): 2 / 3,
        ("success_by_team_size", "2"): 1,
        ("caught_by_team_size", "3"): 1,
        ("boss_gain_by_team_size", "2"): 6,
        ("role_worth", "muscle"): 1 / 3,
        ("role_worth_on_team", "muscle"): 1 / 2,
        ("role_worth_off_team", "muscle"): 0,
        ("role_chosen", "wheelman"): 1 / 2,
        ("windows", "all"): len(game.happened("window_opened")) / 3,
    }
    assert {key: found[key] for key in expected} == expected

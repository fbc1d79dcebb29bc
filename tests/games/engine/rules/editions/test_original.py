from collections import Counter

import pytest

from games.engine.rules.editions import rulebook_for
from games.engine.rules.settings_reader import read_settings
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


def original(*, loot=(6,), **scene):
    """Whichever roles the story deals are put in play, however small its table."""
    roles = [role for role in scene.values() if isinstance(role, type(BOSS)) and role not in (BOSS, THIEF)]
    return deal(edition="original", loot=loot, role_order=roles, **scene)


def test_the_roles_in_play_are_the_first_of_the_order_filled_up_with_thieves():
    decks = rulebook_for(read_settings({"edition": "original"})).role_decks
    assert list(decks[3]) == [UNDERCOVER_COP, MUSCLE, WHEELMAN, SAFECRACKER]
    assert list(decks[6]) == [*decks[3], NARC, BODY_DOUBLE, PICKPOCKET]
    assert list(decks[10]) == [*decks[6], THIEF, THIEF, THIEF, THIEF]


def test_one_card_is_turned_for_all_to_see_and_the_shares_are_the_takings():
    game = original(ana=BOSS, ben=THIEF, cy=THIEF, dee=THIEF, loot=[7])
    assert (game.sights.facts.loot, game.sight("ana").hand.loot) == ([7], None)
    game.lock_team(ben=2, ana=5, cy=0).finish_turn()
    assert game.cash == {"ana": 5, "ben": 2, "cy": 0, "dee": 0}


@pytest.mark.parametrize(
    ("card", "outcome", "boss"), [(2, "caught", "ben"), (3, "caught", "ben"), (4, "success", "ana")]
)
def test_a_pursuit_card_up_to_the_teams_size_fails_and_only_success_keeps_the_boss(card, outcome, boss):
    game = original(ana=BOSS, ben=THIEF, cy=THIEF, dee=THIEF).lock_team(ana=2, ben=2, cy=2).roll(card)
    assert (game.outcomes, game.boss) == ([outcome], boss)


def test_the_pursuit_window_opens_only_on_a_failure_and_only_for_members():
    def story(card):
        return original(ana=BOSS, ben=WHEELMAN, cy=UNDERCOVER_COP).lock_team(ana=3, ben=3).roll(card)

    assert story(3).window == "double_cross"
    assert (story(2).window, story(2).asked) == ("pursuit", ["ben"])
    assert story(2).reveal("ben").finish_turn().outcomes == ["success"]


def test_a_bust_pays_three_dollars_and_passes_the_boss_card():
    game = original(ana=BOSS, ben=THIEF, cy=UNDERCOVER_COP).lock_team(ana=3, cy=3).roll(3).reveal("cy")
    assert (game.cash, game.outcomes, game.boss) == ({"ana": 0, "ben": 0, "cy": 3}, ["busted"], "ben")


def test_a_cop_whom_the_muscle_stops_keeps_their_share():
    game = original(ana=BOSS, ben=UNDERCOVER_COP, cy=MUSCLE, dee=THIEF)
    game.lock_team(ana=3, ben=2, cy=1).roll(4).reveal("ben")
    assert game.cash == {"ana": 3, "ben": 2, "cy": 1, "dee": 0}


def test_a_body_double_takes_the_bosses_share_the_safecrackers_bonus_and_the_card():
    game = original(ana=BOSS, ben=SAFECRACKER, cy=BODY_DOUBLE, dee=THIEF)
    game.lock_team(ana=5, ben=1, cy=0).roll(4).reveal("cy")
    assert (game.cash, game.boss) == ({"ana": 0, "ben": 3, "cy": 7, "dee": 0}, "cy")


def test_a_removal_shrinks_the_team_for_the_pursuit_and_the_boss_gives_the_share_away():
    game = original(ana=BOSS, ben=NARC, cy=UNDERCOVER_COP).lock_team(ana=1, ben=2, cy=3)
    assert game.reveal("ben").reassign("ben").face_up == {"ben": NARC, "cy": UNDERCOVER_COP}
    assert game.roll(3).cash == {"ana": 1, "ben": 5, "cy": 0}


def test_the_pickpocket_comes_before_the_narc_and_the_window_opens_once():
    game = original(ana=BOSS, ben=NARC, cy=THIEF, dee=PICKPOCKET, eve=THIEF, cash={"cy": 1})
    game.lock_team(ana=2, ben=2, cy=2).reveal("ben", "dee").reassign("ana")
    assert (game.cash["dee"], game.facts.question.kind) == (1, "roll")


def test_a_removed_pickpocket_gets_no_second_window():
    game = original(ana=BOSS, ben=NARC, cy=PICKPOCKET, cash={"ana": 1}).lock_team(ana=2, ben=2, cy=2)
    assert game.reveal("ben").reassign("ana").facts.question.kind == "roll"


def test_the_pickpocket_gains_nothing_on_the_team():
    game = original(ana=BOSS, ben=PICKPOCKET, cy=THIEF).lock_team(ana=6, ben=0).finish_turn()
    assert game.cash["ben"] == 0


@pytest.mark.parametrize("role", [UNDERCOVER_COP, MUSCLE, WHEELMAN, SAFECRACKER, NARC, BODY_DOUBLE, THIEF])
@pytest.mark.parametrize("card", [1, 3])
def test_no_other_role_does_anything_off_the_team(role, card):
    game = original(ana=BOSS, ben=THIEF, cy=role, cash={"cy": 1}).lock_team(ana=3, ben=3).roll(card).finish_turn()
    assert not any(game.seat("cy") in event.seats for event in game.happened("window_opened"))
    assert (game.cash["cy"], game.happened("role_revealed")) == (1, [])


def test_the_loot_deck_is_drawn_down_and_reshuffled_only_when_empty():
    game = original(ana=BOSS, ben=THIEF, cy=THIEF)
    for _ in range(29):
        game.skip(game.boss)
    assert Counter(event.cards[0] for event in game.happened("loot_flipped")) == dict.fromkeys(range(3, 9), 5)
    assert len(game.happened("loot_shuffled")) == 1
    assert len(game.skip(game.boss).happened("loot_shuffled")) == 2


def heists(game, count):
    for _ in range(count):
        other = next(name for name in game.names if name != game.boss)
        game.lock_team(**{game.boss: game.facts.loot[0], other: 0}).roll()
    return [event.value for event in game.happened("pursuit_drawn")]


def test_the_pursuit_deck_is_drawn_down_and_reshuffled_when_empty():
    assert heists(original(ana=BOSS, ben=THIEF, cy=THIEF, target=100), 5) == [3, 2, 1, 3, 2]


def test_the_pursuit_deck_is_rebuilt_when_the_number_of_players_changes():
    game = original(ana=BOSS, ben=THIEF, cy=THIEF, target=100).join("dee")
    assert heists(game, 5) == [3, 4, 3, 2, 1]


def test_twenty_dollars_win():
    game = original(ana=BOSS, ben=THIEF, cy=THIEF, cash={"ana": 14}).lock_team(ana=6, ben=0).roll(3)
    assert game.winners == ["ana"]

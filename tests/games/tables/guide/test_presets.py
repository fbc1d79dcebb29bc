import pytest

from games.engine.rules.settings import Edition, Settings
from games.engine.rules.settings_reader import read_settings
from games.tables.guide.length import TurnLength, expected_turns
from games.tables.guide.offers import offer
from games.tables.guide.presets import FIRST_NIGHT, PRESETS


def test_every_preset_is_a_different_legal_game():
    assert len({read_settings(preset.settings) for preset in PRESETS}) == len(PRESETS)
    assert len({preset.name for preset in PRESETS}) == len(PRESETS)


def test_the_first_night_the_full_the_quick_and_the_original_game_come_first():
    assert PRESETS[0] is FIRST_NIGHT
    assert [read_settings(preset.settings) for preset in PRESETS[1:4]] == [
        Settings(),
        Settings(target=15),
        Settings(Edition.ORIGINAL, target=20),
    ]


@pytest.mark.parametrize("players", [4, 6, 8])
def test_a_first_night_is_simple_unhurried_and_about_fifteen_minutes(players):
    settings = read_settings(FIRST_NIGHT.settings)
    assert set(settings.roles) == {"undercover_cop", "muscle", "wheelman", "narc", "pickpocket"}
    assert (settings.window_seconds, settings.pace) == (None, "relaxed")
    assert 12 <= expected_turns(settings, players) * TurnLength().seconds / 60 <= 18


def test_newcomers_are_offered_a_first_night_and_then_the_other_roles_in_two_steps():
    first = offer(Settings(), None, regulars=False).settings
    assert (first, offer(first, None, regulars=False)) == (read_settings(FIRST_NIGHT.settings), None)
    second = offer(first, first, regulars=False)
    assert (second.roles, second.description) == (["safecracker"], "New cards: Safecracker.")
    assert offer(second.settings, first, regulars=False) is None
    third = offer(second.settings, second.settings, regulars=False)
    assert "body_double" in third.roles
    assert (third.settings.roles, third.settings.target) == (None, first.target)
    assert offer(third.settings, third.settings, regulars=False) is None


def test_a_gang_carries_on_its_lessons_and_a_table_with_its_own_roles_is_left_alone():
    assert offer(Settings(), None, regulars=True) is None
    assert offer(read_settings(FIRST_NIGHT.settings), None, regulars=True).name == "next_roles"
    own = read_settings({"roles": "narc"})
    assert offer(own, own, regulars=False) is None

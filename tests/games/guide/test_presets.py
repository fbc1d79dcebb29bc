from games.guide.presets import PRESETS
from games.rules.settings import Edition, Settings
from games.rules.settings_reader import read_settings


def test_every_preset_is_a_different_legal_game():
    assert len({read_settings(preset.settings) for preset in PRESETS}) == len(PRESETS)
    assert len({preset.name for preset in PRESETS}) == len(PRESETS)


def test_the_full_the_quick_and_the_original_game_come_first():
    assert [read_settings(preset.settings) for preset in PRESETS[:3]] == [
        Settings(),
        Settings(target=15),
        Settings(Edition.ORIGINAL, target=20),
    ]

import pytest

from games.engine.rules.settings_reader import read_settings
from games.lab.estimates import median
from games.lab.runs import run
from games.lab.scenarios import as_typed, read_scenario
from games.tables.guide.length import expected_turns
from games.tables.guide.presets import PRESETS

TABLES = [
    *(preset.settings for preset in PRESETS),
    {"players": 3, "target": 20},
    {"players": 9, "loot_deck": list(range(5, 25))},
    {"players": 4, "edition": "original", "loot_draft": True, "target": 40},
]


@pytest.mark.parametrize("chosen", TABLES)
def test_the_estimate_is_near_what_the_lab_plays(chosen):
    scenario = read_scenario({name: as_typed(value) for name, value in chosen.items()})
    played = median(run([scenario], 15, seed=1000, cores=1)[scenario].lengths)
    assert expected_turns(scenario.settings, len(scenario.lineup)) == pytest.approx(played.value, rel=0.3, abs=1)


@pytest.mark.parametrize("edition", ["revised", "original"])
@pytest.mark.parametrize("deck", [None, [99] * 10, [0] * 59 + [1]])
@pytest.mark.parametrize("players", [0, 3, 10])
def test_a_higher_target_never_makes_a_game_shorter(edition, deck, players):
    games = (read_settings({"edition": edition, "loot_deck": deck, "target": target}) for target in range(5, 101, 5))
    turns = [expected_turns(settings, players) for settings in games]
    assert turns == sorted(turns)
    assert turns[0] >= 1

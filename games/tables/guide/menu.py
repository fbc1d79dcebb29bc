"""What a host chooses from in the lobby."""

from django.utils.translation import gettext as _
from msgspec import Struct

from games.engine.bots import CAST
from games.engine.rules.editions import rulebook_for
from games.engine.rules.settings import Settings
from games.engine.rules.settings_reader import read_settings
from games.tables.guide.length import expected_turns
from games.tables.guide.presets import PRESETS
from games.tables.guide.rules_in_force import playable_size
from games.tables.guide.setting_texts import SettingText, setting_texts


class PresetText(Struct):
    """A game under these settings takes about `turns` turns."""

    name: str
    title: str
    description: str
    settings: Settings
    turns: int


class CharacterText(Struct):
    """A bot that the host can seat. `title` is its way of playing in a word, and `description` introduces it."""

    character: str
    name: str
    face: str
    title: str
    description: str


class Menu(Struct):
    """`usual` has each setting's default."""

    presets: list[PresetText]
    settings: list[SettingText]
    characters: list[CharacterText]
    usual: Settings


def menu(players: int) -> Menu:
    presets = []
    for preset in PRESETS:
        settings = read_settings(preset.settings)
        turns = expected_turns(settings, playable_size(rulebook_for(settings), players))
        presets.append(PresetText(preset.name, _(preset.title), _(preset.description), settings, turns))
    characters = [
        CharacterText(key, _(bot.name), bot.face, _(bot.title), _(bot.description)) for key, bot in CAST.items()
    ]
    return Menu(presets, setting_texts(), characters, Settings())

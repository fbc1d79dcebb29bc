"""A set of rules as a file that explains itself. `rules.rule_sets` reads it back."""

from django.utils.text import slugify
from django.utils.translation import gettext as _

from games.engine.rules.rule_sets import as_line, as_text
from games.engine.rules.settings import Settings
from games.tables.guide.setting_texts import SettingText, setting_texts


def file_name(settings: Settings) -> str:
    return f"{slugify(settings.name, allow_unicode=True) or 'rules'}.heist.txt"


def rule_file(settings: Settings) -> str:
    """It has every setting that the edition has, so that a person can see what there is to change."""
    texts = sorted(setting_texts(), key=lambda text: text.name != "name")
    heading = _("Rules for Heist. Change a value, save, and load this file in the lobby. A line with # is only a note.")
    entries = [_entry(text, getattr(settings, text.name)) for text in texts if settings.edition in text.editions]
    return "\n\n".join([f"# {heading}", *entries]) + "\n"


def _entry(text: SettingText, value: object) -> str:
    if text.control == "switch":
        allowed = "true, false"
    else:
        allowed = f"{text.min}-{text.max}" if text.min is not None else as_text([it.value for it in text.choices])
    hint = f" ({allowed})" if text.choices or text.control in ("switch", "number") else ""
    shown = "" if value is None and text.control in ("text", "roles") else as_text(value)
    return f"# {text.help}{hint}\n{as_line(text.name, shown)}"

"""A set of rules as a link, or as a small file with one "setting = value" to a line."""

import re
from collections.abc import Iterable, Iterator
from urllib.parse import parse_qsl, urlencode

from games.engine.rules.settings import Settings
from games.engine.rules.settings_reader import BadSettings, Mistake, read_settings
from games.engine.rules.words import gettext_noop as _

LINK = "/rules/"
LONGEST = 10_000  # characters

_SETTING = re.compile(r"([^=:]+)[=:](.*)")
_QUOTED = re.compile(r"[\"'“‘„«](.*)[\"'”’“»]")  # word processors curl them
_QUOTES = re.compile(r"[\"'“”‘’„«»]")
_COMMENT = re.compile(r"(^|\s)#.*", re.MULTILINE)
_QUERY = re.compile(rf"{LINK}\?([^\s#|\]]*)")  # chat apps write <link|label> and [link](link)
_CLOSING_MARKS = re.compile(r"(?<=[^\W_])[\W_]+$")
_BINARY = re.compile(r"[\x01-\x08\x0e-\x1b]")
_ADDED_BY_APPS = ("utm_", "fbclid", "gclid")


def as_text(value: object) -> str:
    """A setting's value, as `read_settings` reads it back."""
    if isinstance(value, list | tuple):
        return ", ".join(map(as_text, value)) or "none"
    return "null" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def as_line(name: str, text: str) -> str:
    """A line of a file. Reading takes one pair of quotes off a value, so one that has its own is given another."""
    return f'{name} = "{text}"' if _QUOTED.fullmatch(text) else f"{name} = {text}".rstrip()


def query_for(settings: Settings) -> str:
    """The edition, the target and whatever departs from the usual."""
    usual = Settings()
    values = {name: getattr(settings, name) for name in ("name", *Settings.__struct_fields__)}
    kept = {name: it for name, it in values.items() if name in ("edition", "target") or it != getattr(usual, name)}
    return urlencode(
        {name: as_text(it) if name == "name" else as_text(it).replace(" ", "") for name, it in kept.items()}, safe=","
    )


def read_query(query: str) -> Settings:
    """Any punctuation that the link has picked up from the sentence round it is dropped."""
    pairs = parse_qsl(query, keep_blank_values=True)
    if pairs and pairs[-1][0] != "name":
        pairs[-1] = pairs[-1][0], _CLOSING_MARKS.sub("", pairs[-1][1])
    return read_settings(_each_once(pair for pair in pairs if not pair[0].startswith(_ADDED_BY_APPS)))


def read_rule_set(text: str) -> Settings:
    """`text` is a message with a link, or what a file holds."""
    if _BINARY.search(text):
        raise _unreadable(_("That is not a rules file."))
    if len(text) > LONGEST:
        raise _unreadable(_("That is too long to be a set of rules."))
    if "\0" in text or "\ufffd" in text:
        raise _unreadable(_("That is not plain UTF-8 text. Save it again with UTF-8 as its encoding."))
    if text.startswith("{\\rtf"):
        raise _unreadable(_("That is rich text. Save it again as plain text."))
    if links := _links_in_a_message(text):
        if not (link := _QUERY.search(" ".join(links))):
            raise _unreadable(_("That link is not to a set of rules."))
        return read_query(link[1])
    if not (chosen := _each_once(_settings_in(text))):
        raise _unreadable(_("There is no setting in it."))
    return read_settings(chosen)


def _links_in_a_message(text: str) -> list[str]:
    """People paste a link with the words round it. A file may have one too, in a comment or beside its settings."""
    uncommented = _COMMENT.sub("", "\n".join(text.splitlines()))
    words = (uncommented if re.search("[=:]", uncommented) else text).split()  # with no setting, a # is a hashtag
    links = [word for word in words if "://" in word or f"{LINK}?" in word]
    return links if sum("=" in word for word in words) == sum("=" in link for link in links) else []


def _settings_in(text: str) -> Iterator[tuple[str, str]]:
    for number, line in enumerate(map(str.strip, text.removeprefix("\ufeff").splitlines()), 1):
        if not line or line.startswith("#"):
            continue
        if not (setting := _SETTING.fullmatch(line)):
            message = _("Line %(line)d is not a setting. Write it like “target = 15”, or start it with #.")
            raise _unreadable(message, line=number)
        name, value = re.sub(r"[\s-]+", "_", setting[1].strip().lower()), setting[2].strip()
        if name != "name":  # which may have a # of its own
            value = value.partition("#")[0].strip().removeprefix("[").removesuffix("]")
            value = _QUOTES.sub("", value)  # which may be round each item of a list
        yield name, quoted[1] if (quoted := _QUOTED.fullmatch(value)) else value


def _each_once(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    chosen: dict[str, str] = {}
    for name, value in pairs:
        if chosen.setdefault(name, value) != value:
            raise BadSettings({name: Mistake(_("It is set twice, to different values."))})
    return chosen


def _unreadable(message: str, **blanks: object) -> BadSettings:
    return BadSettings({"rules": Mistake(message, **blanks)})

"""Sentences that follow the rules in force. They are marked here, and translated and filled in by `guide.wording`."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass

from games.engine.rules.settings import Settings
from games.engine.rules.words import RoleName

# What fills a sentence. `seat`, `target` and `boss` are seats, `role` is a role's name, and the rest are numbers.
Blanks = Mapping[str, int | str]

_FIGURES = ("bust_pay", "caught_pay", "safe_pay", "pickpocket_take", "discard_price", "failing_roll", "boss_limit")


@dataclass(frozen=True)
class Either:
    """Two wordings. `test` chooses between them from the settings and the roles in play."""

    test: Callable[[Settings, Collection[RoleName]], bool]
    then: "Text"
    otherwise: "Text"


Text = str | Either


def if_in_play(role: RoleName, then: Text, otherwise: Text) -> Either:
    return Either(lambda _settings, roles: role in roles, then, otherwise)


def if_set(name: str, value: object, then: Text, otherwise: Text) -> Either:
    return Either(lambda settings, _roles: getattr(settings, name) == value, then, otherwise)


def choose(text: Text, settings: Settings, roles: Collection[RoleName]) -> str:
    while isinstance(text, Either):
        text = text.then if text.test(settings, roles) else text.otherwise
    return text


def every_wording(text: Text) -> Iterator[str]:
    if isinstance(text, Either):
        yield from every_wording(text.then)
        yield from every_wording(text.otherwise)
    else:
        yield text


def blanks_in(text: Text) -> set[str]:
    return {name for wording in every_wording(text) for name in re.findall(r"%\((\w+)\)", wording)}


def figures(settings: Settings) -> dict[str, int]:
    """The blanks that any sentence may use."""
    return {name: getattr(settings, name) for name in _FIGURES} | {"lowest_safe_roll": settings.failing_roll + 1}

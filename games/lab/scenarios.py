"""What to simulate, read from what was typed."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice
from pathlib import Path
from urllib.parse import parse_qsl

import msgspec

from games.engine.bots import BOTS, CHARACTERS
from games.engine.rules.editions import rulebook_for
from games.engine.rules.rule_sets import LINK, LONGEST, as_text, query_for, read_rule_set
from games.engine.rules.settings import Settings
from games.engine.rules.settings_reader import BadSettings, read_settings
from games.engine.rules.words import MAX_PLAYERS
from games.lab.play import Player


class UsageError(Exception):
    """A mistake in the command. Its text is a sentence that names it."""


@dataclass(frozen=True)
class Scenario:
    settings: Settings
    lineup: tuple[Player, ...]
    label: str = "baseline"

    def deviations(self) -> dict[str, "Scenario"]:
        """The same table, where the first bot alone takes each size of team, or is free to choose."""
        first, *rest = self.lineup
        sizes = [*range(self.settings.min_team, len(self.lineup) + 1), None]
        return {str(size or "free"): replace(self, lineup=(Player(first.bot, size), *rest)) for size in sizes}

    def values(self) -> dict[str, object]:
        """Everything that a comparison may change."""
        lineup = {"players": len(self.lineup), "bots": [str(player) for player in self.lineup]}
        return {**msgspec.to_builtins(self.settings), **lineup}


def read_scenarios(base: Mapping[str, str], comparisons: Sequence[Mapping[str, str]]) -> list[Scenario]:
    """The base, and then the base with each comparison's changes. Each is labelled by what sets it apart."""
    scenarios = [_labelled(read_scenario({**base, **changes}), changes) for changes in comparisons]
    first = read_scenario(base)
    if len({frozenset(changes) for changes in comparisons}) == 1:
        first = _labelled(first, comparisons[0])
    return [first, *scenarios]


def read_rules(source: str | None) -> dict[str, str]:
    """What a rule set's file or link changes, as if it had been typed."""
    if source is None:
        return {}
    try:
        if f"{LINK}?" in source:
            return dict(parse_qsl(query_for(read_rule_set(source))))
        with Path(source).expanduser().open(encoding="utf-8-sig", errors="replace") as file:
            return dict(parse_qsl(query_for(read_rule_set(file.read(LONGEST + 1)))))
    except OSError as error:
        raise UsageError(f"Cannot read {source}: {error.strerror}.") from error
    except BadSettings as error:
        raise UsageError(f"{source}: {error}") from error


def read_pairs(pairs: Sequence[str]) -> dict[str, str]:
    changes = {}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if not equals or not name.strip():
            raise UsageError(f"{pair!r} is not NAME=VALUE, such as target=15.")
        changes[name.strip().lower().replace("-", "_")] = value
    return changes


def read_scenario(chosen: Mapping[str, str]) -> Scenario:
    """`chosen` holds settings, and may also hold `players` and `bots`."""
    rest = dict(chosen)
    players, bots = rest.pop("players", "6").strip(), rest.pop("bots", None)
    try:
        settings = read_settings(rest)
    except BadSettings as error:
        raise UsageError(str(error)) from error
    least = rulebook_for(settings).min_players
    if players not in map(str, range(least, MAX_PLAYERS + 1)):
        raise UsageError(f"players: Must be a whole number from {least} to {MAX_PLAYERS} with these settings.")
    return Scenario(settings, _lineup(bots, int(players)))


def _lineup(names: str | None, players: int) -> tuple[Player, ...]:
    if names is None:
        return tuple(Player(name) for name in islice(cycle(CHARACTERS), players))
    named = [_player(name, players) for name in re.findall(r"[^\s,]+", names.lower())]
    if not 1 <= len(named) <= players:
        raise UsageError(f"bots: Must name from 1 to {players} bots, for {players} players.")
    return (*named, *[named[-1]] * (players - len(named)))


def _player(text: str, players: int) -> Player:
    bot, colon, size = text.partition(":")
    if bot not in BOTS:
        raise UsageError(f"bots: There is no bot called {bot!r}. Choose from {', '.join(BOTS)}.")
    if colon and size not in map(str, range(2, players + 1)):
        raise UsageError(f"bots: The team size in {text!r} must be from 2 to {players}.")
    return Player(bot, int(size) if colon else None)


def _labelled(scenario: Scenario, changes: Mapping[str, str]) -> Scenario:
    values = scenario.values()
    return replace(scenario, label=" ".join(f"{name}={as_typed(values[name])}" for name in changes))


def as_typed(value: object) -> str:
    """With no spaces, as on a command line."""
    return as_text(value).replace(", ", ",")

"""A game's settings. `settings_reader` makes them from what people type."""

from enum import StrEnum, auto
from typing import Annotated, Literal

import msgspec
from msgspec import inspect

from games.engine.rules.words import RoleName


class Edition(StrEnum):
    REVISED = auto()
    ORIGINAL = auto()


class Pace(StrEnum):
    RELAXED = auto()
    NORMAL = auto()
    BRISK = auto()
    INSTANT = auto()


TARGETS = {Edition.REVISED: 30, Edition.ORIGINAL: 20}
USUAL_ROLE_ORDER = (
    RoleName.UNDERCOVER_COP,
    RoleName.MUSCLE,
    RoleName.WHEELMAN,
    RoleName.SAFECRACKER,
    RoleName.NARC,
    RoleName.BODY_DOUBLE,
    RoleName.PICKPOCKET,
)

# The settings that only one edition has.
ONLY_IN = {
    Edition.REVISED: ("roles", "failing_roll"),
    Edition.ORIGINAL: ("role_order", "skewed_pursuit", "boss_limit", "loot_draft", "boss_change_card"),
}

FEWEST_CARDS, MOST_CARDS, BEST_CARD = 10, 60, 99

LootValue = Annotated[int, msgspec.Meta(ge=0, le=BEST_CARD)]
LootDeck = Annotated[tuple[LootValue, ...], msgspec.Meta(min_length=FEWEST_CARDS, max_length=MOST_CARDS)]
Pay = Annotated[int, msgspec.Meta(ge=0, le=20)]


class Settings(msgspec.Struct, frozen=True):
    """A `loot_deck` of null is the edition's own, and `roles` of null are all of its roles.

    `name` is what its players call this set of rules.
    """

    edition: Edition = Edition.REVISED
    target: Annotated[int, msgspec.Meta(ge=5, le=100)] = TARGETS[Edition.REVISED]
    window_seconds: Annotated[int, msgspec.Meta(ge=3, le=30)] | None = 6
    late_reveals: bool = False
    loot_deck: LootDeck | None = None
    min_team: Literal[2, 3] = 2
    role_order: tuple[RoleName, ...] = USUAL_ROLE_ORDER
    skewed_pursuit: bool = False
    boss_limit: Literal[2, 3] | None = None
    loot_draft: bool = False
    boss_change_card: bool = False
    roles: tuple[RoleName, ...] | None = None
    bust_pay: Pay = 3
    caught_pay: Pay = 2
    safe_pay: Pay = 2
    pickpocket_take: Annotated[int, msgspec.Meta(ge=1, le=10)] = 1
    discard_price: Annotated[int, msgspec.Meta(ge=0, le=10)] = 1
    failing_roll: Annotated[int, msgspec.Meta(ge=0, le=4)] = 1
    name: Annotated[str, msgspec.Meta(max_length=40)] = ""
    pace: Pace = Pace.NORMAL  # how the story is told; no rule depends on it


TYPES = {field.name: field.type for field in msgspec.structs.fields(Settings)}


def limits(name: str) -> tuple[int, int] | None:
    """The least and the most that a setting can be, if it is a number in a range."""
    kind = inspect.type_info(TYPES[name])
    for option in kind.types if isinstance(kind, inspect.UnionType) else [kind]:
        if isinstance(option, inspect.IntType) and option.ge is not None and option.le is not None:
            return option.ge, option.le
    return None

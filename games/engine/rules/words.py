"""The players' vocabulary. These values are stored in the log and sent over the wire, so none may be renamed."""

import re
from enum import StrEnum, auto
from pathlib import Path
from pkgutil import iter_modules

Seat = int

MIN_PLAYERS = 3
MAX_PLAYERS = 10


class RoleName(StrEnum):
    """The name of each file in `roles/`. A role is spelt out here only if code outside its own file speaks of it."""

    _ignore_ = "file"

    BOSS = auto()
    UNDERCOVER_COP = auto()
    MUSCLE = auto()
    WHEELMAN = auto()
    SAFECRACKER = auto()
    NARC = auto()
    BODY_DOUBLE = auto()
    PICKPOCKET = auto()
    THIEF = auto()

    for file in iter_modules([str(Path(__file__).with_name("roles"))]):
        if file.name.upper() not in vars():
            vars()[file.name.upper()] = auto()


class Side(StrEnum):
    ON_TEAM = auto()
    OFF_TEAM = auto()


class Phase(StrEnum):
    FORMING = auto()
    PURSUIT = auto()
    DOUBLE_CROSS = auto()
    PAYOFF = auto()


class Window(StrEnum):
    FORMING = auto()
    PURSUIT = auto()
    DOUBLE_CROSS = auto()
    BODY_DOUBLE = auto()


class Order(StrEnum):
    """How a player's windows are answered for the rest of the turn."""

    PLAY = auto()
    SIT_OUT = auto()
    ASK = auto()


class PromptKind(StrEnum):
    TEAM = auto()
    WINDOW = auto()
    TARGET = auto()
    REASSIGN = auto()
    CUT = auto()
    ROLL = auto()
    PICK = auto()


class Outcome(StrEnum):
    SUCCESS = auto()
    CAUGHT = auto()
    BUSTED = auto()


class Feat(StrEnum):
    """Something public that a member may do, on which the Boss can hang a promise."""

    STOPS_COP = auto()
    RESCUES_TEAM = auto()
    OPENS_SAFE = auto()


class Treatment(StrEnum):
    """Something that one player did to another, in public."""

    BENCHED = auto()  # left them off a team, or threw them out of one
    ROBBED = auto()  # picked their pocket, or swapped takings with them
    WRECKED = auto()  # busted their heist, or made the call that put the police on it
    CHEATED = auto()  # broke a favour that was promised to them
    SAVED = auto()  # rescued their getaway, or stopped a Cop


class Verdict(StrEnum):
    TRUE = auto()
    LIE = auto()


class Proof(StrEnum):
    """How the table could tell whether a claim was true."""

    CARD = auto()  # the card turned up
    ALL_SEEN = auto()  # every card of that role is face up, or none is in play
    NO_SHOW = auto()  # the role's automatic ability would have turned the card up, and did not
    LOOT = auto()  # the loot turned up


class PledgeKind(StrEnum):
    """What one side of a bargain can give. The first two are money, and the rest are favours."""

    CASH = auto()
    TAKINGS = auto()
    HIRE = auto()
    LEAVE_OUT = auto()
    HIRE_NEXT = auto()
    LIE_LOW = auto()
    RESCUE = auto()
    WRECK = auto()


class Fate(StrEnum):
    """What has become of one side of a bargain. A favour is kept or broken, and money is paid."""

    PENDING = auto()
    KEPT = auto()
    BROKEN = auto()
    PAID = auto()
    LAPSED = auto()


class Closing(StrEnum):
    """How an offer ended with no handshake."""

    REFUSED = auto()
    WITHDRAWN = auto()
    REPLACED = auto()  # by a new offer from either player
    LAPSED = auto()


class Reason(StrEnum):
    """Why cash moved."""

    TAKINGS = auto()
    PAYMENT = auto()
    CUT = auto()  # a part of somebody's takings, promised in a bargain
    PICKPOCKET = auto()
    BUST = auto()
    REWARD = auto()
    DISCARD = auto()
    NEWCOMER = auto()
    ABILITY = auto()  # any other card's pay or price


class Obstacle(StrEnum):
    """Why an ability cannot be used."""

    CARD_GONE = auto()
    NO_TARGET = auto()
    NO_CASH = auto()
    NO_LOOT = auto()
    NOT_FAILING = auto()
    HEIST_OVER = auto()
    REROLLED = auto()


class Loss(StrEnum):
    """Why a turn ended with no heist."""

    NO_TEAM = auto()
    TOO_FEW = auto()
    BOSS_CHANGE = auto()


class Ending(StrEnum):
    TARGET = auto()
    LAST_HEIST = auto()
    CALLED_OFF = auto()


def gettext_noop(text: str) -> str:
    """Mark a sentence for Django's `makemessages`. It is translated where it is shown."""
    return text


def snake_case(class_name: str) -> str:
    return re.sub(r"(?<=.)([A-Z])", r"_\1", class_name).lower()

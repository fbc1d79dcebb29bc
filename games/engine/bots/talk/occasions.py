from enum import Enum, auto
from typing import NamedTuple

from games.engine.rules.words import Seat


class Occasion(Enum):
    """Why a bot speaks. Every line for an occasion must be true whenever that occasion comes up."""

    # Claims.
    PITCH = auto()
    OWNS_UP = auto()  # it has claimed the Cop
    RIVAL = auto()  # it and another player claim the same card
    DOUBTS = auto()  # as Boss, it hears a claim from somebody who has been caught lying
    CAUGHT_OUT = auto()
    SEES_A_LIE = auto()
    # Its team, as Boss.
    TEAM = auto()
    RETHINKS = auto()  # it has brought somebody into its draft
    DROPS = auto()  # it has taken somebody out of its draft
    OWES_A_PLACE = auto()
    REWARDS = auto()  # it takes somebody who once saved it
    BELIEVES = auto()  # it takes somebody who claims a useful card
    DROPS_LEADER = auto()
    DROPS_LIAR = auto()
    DROPS_ENEMY = auto()
    # Bargains.
    OFFERS = auto()
    SELLS_A_PLACE = auto()
    WANTS_A_PLACE = auto()
    THREATENS = auto()  # in a standoff, it offers to lie low
    RANSOMS = auto()  # in a standoff, it offers to rescue the team
    COUNTERS = auto()
    ACCEPTS = auto()
    GIVES_IN = auto()  # to a threat
    REFUSES = auto()
    DEFIES = auto()  # a threat
    DISTRUSTS = auto()  # it refuses somebody who has broken a promise
    SPURNED = auto()
    BRIBED = auto()
    THANKS = auto()  # for a favour that was kept
    # What is done to it.
    BENCHED = auto()
    ROBBED = auto()
    WRECKED = auto()
    CHEATED = auto()
    SAVED = auto()
    # What it does.
    GLOATS = auto()
    GETS_EVEN = auto()
    BREAKS_WORD = auto()
    SAVES = auto()
    # How a heist or a game ends.
    PAYDAY = auto()  # it has the largest takings
    EMPTY_BAG = auto()
    ARRESTED = auto()
    WATCHES_THEM_FAIL = auto()
    WINS = auto()
    LOSES = auto()


class Cue(NamedTuple):
    """The bot in `seat` has something to say, perhaps `about` another player."""

    seat: Seat
    occasion: Occasion
    about: Seat | None = None

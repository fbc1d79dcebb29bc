from collections.abc import Iterator
from dataclasses import replace

from games.rules.abilities import Ability, Role
from games.rules.events import CashChanged, Event, HeistBusted
from games.rules.state import Turn
from games.rules.words import Reason, RoleName, Seat
from games.rules.words import gettext_noop as _

BUST_PAY = 3
REWARD = 2


class BustTheHeist(Ability):
    text = _("Bust the heist and gain $3.")
    moment = _("Your moment is the Double Cross, after the getaway.")
    unused = _("%(name)s could bust the heist, but keeps quiet.")
    dropped = _("%(name)s tries to bust the heist, in vain.")
    call = _("Anyone blowing the whistle?")

    def use(self, turn: Turn, user: Seat) -> Iterator[Event]:
        yield HeistBusted(user)
        yield CashChanged(user, BUST_PAY, Reason.BUST)


class CollectTheReward(Ability):
    text = _("Gain $2 if the getaway fails.")
    moment = _("It pays by itself if the police catch the team.")
    automatic = True

    def use(self, turn: Turn, user: Seat) -> Iterator[Event]:
        yield CashChanged(user, REWARD, Reason.REWARD)


REVISED = Role(
    RoleName.UNDERCOVER_COP,
    _("Undercover Cop"),
    hint=_(
        "Nobody hires a Cop, so say you are the Wheelman. Then bust the heist, or keep quiet if your cut is better."
    ),
    on_team=BustTheHeist(),
    off_team=CollectTheReward(),
)
ORIGINAL = replace(REVISED, off_team=None)

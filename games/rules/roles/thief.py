from collections.abc import Iterator
from dataclasses import replace

from games.rules.abilities import Ability, Role
from games.rules.events import CopsCalled, Event
from games.rules.state import Turn
from games.rules.words import RoleName, Seat
from games.rules.words import gettext_noop as _


class CallTheCops(Ability):
    text = _("Call the cops: subtract 1 from the roll.")
    moment = _("Your moment is the pursuit, once the die is rolled.")
    unused = _("%(name)s could call the cops, but keeps quiet.")
    dropped = _("%(name)s tries to call the cops, in vain.")
    call = _("Anyone calling the cops?")

    def use(self, turn: Turn, user: Seat) -> Iterator[Event]:
        yield CopsCalled(user)


REVISED = Role(
    RoleName.THIEF,
    _("Thief"),
    hint=_("Claim something useful, such as the Muscle. If you are left out and the die shows 2, name your price."),
    off_team=CallTheCops(),
)
ORIGINAL = replace(
    REVISED,
    hint=_("Your card does nothing, so talk. Claim something useful, such as the Muscle, or just be cheap."),
    off_team=None,
)

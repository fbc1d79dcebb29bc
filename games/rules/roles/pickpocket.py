from collections.abc import Iterator
from dataclasses import replace

from games.rules.abilities import Ability, AimedAbility, Role
from games.rules.cash import transfer
from games.rules.events import CashChanged, Event
from games.rules.facts import PublicFacts
from games.rules.state import Turn
from games.rules.words import Reason, RoleName, Seat
from games.rules.words import gettext_noop as _


class PocketADollar(Ability):
    text = _("Gain $1.")
    moment = _("It pays by itself once the team is locked.")
    automatic = True

    def use(self, turn: Turn, user: Seat) -> Iterator[Event]:
        yield CashChanged(user, 1, Reason.PICKPOCKET)


class PickAPocket(AimedAbility):
    text = _("Take $1 from a member who has any.")
    moment = _("Your moment is just after the Boss locks the team.")
    unused = _("%(name)s could pick a pocket, but keeps quiet.")
    dropped = _("%(name)s tries to pick a pocket, in vain.")
    question = _("Whose pocket do you pick?")
    verb = _("Take $1 from %(name)s")
    freezes_cash = True

    def targets(self, facts: PublicFacts, user: Seat) -> list[Seat]:
        return [member for member in (facts.boss, *facts.crew()) if facts.cash[member] > 0]

    def resolve(self, turn: Turn, user: Seat, target: Seat) -> Iterator[Event]:
        yield from transfer(1, source=target, to=user, reason=Reason.PICKPOCKET)


REVISED = Role(
    RoleName.PICKPOCKET,
    _("Pickpocket"),
    hint=_("Mention that it would be a shame if the Boss left you out and then lost a dollar."),
    on_team=PocketADollar(),
    off_team=PickAPocket(),
)
ORIGINAL = replace(REVISED, on_team=None)

from collections.abc import Iterator
from dataclasses import replace

from games.rules.abilities import Ability, AimedAbility, Role
from games.rules.events import BossDoubled, CardsTraded, Event, RoleReceived
from games.rules.facts import PublicFacts
from games.rules.state import Turn
from games.rules.words import RoleName, Seat
from games.rules.words import gettext_noop as _


class DoubleTheBoss(Ability):
    text = _("Trade takings with the Boss, and be the next Boss.")
    moment = _("Your moment is the end of the Payoff.")
    unused = _("%(name)s could trade takings with the Boss, but keeps quiet.")
    dropped = _("%(name)s tries to trade takings with the Boss, in vain.")
    call = _("Is that really the Boss?")

    def use(self, turn: Turn, user: Seat) -> Iterator[Event]:
        yield BossDoubled(user)


class TradeCards(AimedAbility):
    text = _("Trade role cards with a member. The card that you take is not shown.")
    moment = _("Your moment is just after the Boss locks the team.")
    unused = _("%(name)s could trade cards with a member, but keeps quiet.")
    dropped = _("%(name)s tries to trade cards with a member, in vain.")
    question = _("Whose card do you take?")
    verb = _("Trade with %(name)s")

    def targets(self, facts: PublicFacts, user: Seat) -> list[Seat]:
        return facts.crew()

    def resolve(self, turn: Turn, user: Seat, target: Seat) -> Iterator[Event]:
        given, taken = turn.role(user), turn.role(target)
        yield CardsTraded(user, target)
        yield RoleReceived(user, taken)
        yield RoleReceived(target, given)


REVISED = Role(
    RoleName.BODY_DOUBLE,
    _("Body Double"),
    hint=_("Play a humble Thief who will work for almost nothing. The more the Boss takes, the more you do."),
    on_team=DoubleTheBoss(),
    off_team=TradeCards(),
)
ORIGINAL = replace(REVISED, off_team=None)

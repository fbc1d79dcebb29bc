from collections.abc import Iterator
from dataclasses import replace

from games.engine.rules.abilities import Ability, AimedAbility
from games.engine.rules.events import BossDoubled, CardsTraded, Event, RoleReceived
from games.engine.rules.facts import PublicFacts
from games.engine.rules.role import Opinion, Role
from games.engine.rules.state import Turn
from games.engine.rules.texts import Blanks
from games.engine.rules.words import RoleName, Seat
from games.engine.rules.words import gettext_noop as _


class DoubleTheBoss(Ability):
    text = _("Trade takings with the Boss, and be the next Boss.")
    moment = _("Your moment is the end of the Payoff.")
    offer = _("You may trade takings with the Boss, and be the next Boss.")
    plan = _("After the loot is shared, you trade takings with the Boss and become the Boss, unless you have more.")
    call = _("Does the Body Double swap with the Boss?")
    headline = _("Seeing double!")
    told = _("%(seat)s is the Body Double, and swaps with %(boss)s!")
    unused = _("%(seat)s could trade takings with the Boss, but keeps quiet.")
    dropped = _("%(seat)s tries to trade takings with the Boss, in vain.")

    def on_order(self, facts: PublicFacts, user: Seat) -> bool:
        return facts.takings.get(facts.boss, 0) >= facts.takings.get(user, 0)

    def outlook(self, facts: PublicFacts, user: Seat) -> tuple[str, Blanks]:
        takings = {"yours": facts.takings.get(user, 0), "theirs": facts.takings.get(facts.boss, 0)}
        return _("You give $%(yours)d, and get $%(theirs)d."), takings

    def use(self, turn: Turn, user: Seat) -> Iterator[Event]:
        yield BossDoubled(user)


class TradeCards(AimedAbility):
    text = _("Trade role cards with a member. The card that you take is not shown.")
    moment = _("Your moment is just after the Boss locks the team.")
    offer = _("You may trade role cards with a member.")
    plan = _("Before the getaway, you trade role cards with a member of your choice.")
    aiming = _("%(seat)s's Body Double wants a card.")
    aimed = _("%(seat)s trades cards with %(target)s.")
    question = _("Whose card do you take?")
    verb = _("Trade with %(name)s")
    headline = _("The old switch")
    told = _("%(seat)s's Body Double trades cards with %(target)s.")
    unused = _("%(seat)s could trade cards with a member, but keeps quiet.")
    dropped = _("%(seat)s tries to trade cards with a member, in vain.")

    def on_order(self, facts: PublicFacts, user: Seat) -> bool:
        return True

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
    pitch=_("Swears not to swap"),
    opinion=Opinion(appeal=-2),
    on_team=DoubleTheBoss(),
    off_team=TradeCards(),
)
ORIGINAL = replace(REVISED, off_team=None)

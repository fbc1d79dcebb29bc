"""A role that lives only in the tests. `test_a_new_role.py` copies this file into a copy of the roles folder."""

from collections.abc import Iterator

from games.engine.rules.abilities import Ability, AimedAbility
from games.engine.rules.cash import from_the_bank
from games.engine.rules.events import Event, PublicEvent, SecretShown
from games.engine.rules.facts import PublicFacts
from games.engine.rules.role import Opinion, Role
from games.engine.rules.state import Turn
from games.engine.rules.words import RoleName, Seat
from games.engine.rules.words import gettext_noop as _


class BackWatched(PublicEvent):
    """`seat` kept watch for `target`, and both add `amount` to their takings."""

    seat: Seat
    target: Seat
    amount: int

    def apply(self, facts: PublicFacts) -> None:
        facts.takings[self.seat] += self.amount
        facts.takings[self.target] += self.amount


class WatchABack(AimedAbility):
    text = _("If the heist succeeds, you and a member each gain $%(safe_pay)d. See their card.")
    moment = _("Your moment is just after the Boss locks the team.")
    offer = _("You may watch a member's back.")
    plan = _("Before the getaway, you watch the back of a member of your choice.")
    aiming = _("%(seat)s is the Lookout, and looks for a friend.")
    question = _("Whose back do you watch?")
    verb = _("Watch over %(name)s")
    told = _("%(seat)s is the Lookout, and watches over %(target)s for $%(amount)d.")
    secret = _("%(target)s is %(role_as_subject)s.")
    unused = _("%(seat)s could watch a back, but keeps quiet.")
    dropped = _("%(seat)s tries to watch a back, in vain.")

    def on_order(self, facts: PublicFacts, user: Seat) -> bool:
        return True

    def targets(self, facts: PublicFacts, user: Seat) -> list[Seat]:
        return [member for member in facts.team if member != user]

    def resolve(self, turn: Turn, user: Seat, target: Seat) -> Iterator[Event]:
        yield BackWatched(user, target, turn.facts.settings.safe_pay)
        yield SecretShown(user, self.name, {"target": target, "role": turn.role(target)})


class SellTheRoute(Ability):
    text = _("Gain $1.")
    moment = _("Your moment is the end of the Payoff.")
    offer = _("You may sell the route for $1.")
    plan = _("After the loot is shared, you sell the route for $1 from the fourth heist on.")
    call = _("Did anyone see which way they went?")
    told = _("%(seat)s plays the Lookout, and sells the route for $%(amount)d.")
    unused = _("%(seat)s could sell the route, but keeps quiet.")
    dropped = _("%(seat)s tries to sell the route, in vain.")
    confession = _("%(seat)s was the Lookout, saw it all, and never told.")

    def on_order(self, facts: PublicFacts, user: Seat) -> bool:
        return facts.turn > 3

    def use(self, turn: Turn, user: Seat) -> Iterator[Event]:
        yield from from_the_bank(1, to=user)


REVISED = Role(
    RoleName("lookout"),
    _("Lookout"),
    hint=_("Promise the Boss $%(safe_pay)d."),
    pitch=_("Doubles a friend's luck"),
    opinion=Opinion(appeal=-1, candour=0.9, cover=0.2),
    on_team=WatchABack(),
    off_team=SellTheRoute(),
)

from collections.abc import Iterator
from dataclasses import replace

from games.engine.rules.abilities import Ability, AimedAbility
from games.engine.rules.cash import from_the_bank, transfer
from games.engine.rules.events import (
    Event,
)
from games.engine.rules.facts import PublicFacts
from games.engine.rules.role import Opinion, Role
from games.engine.rules.state import Turn
from games.engine.rules.texts import if_set
from games.engine.rules.words import Reason, RoleName, Seat
from games.engine.rules.words import gettext_noop as _


class PocketADollar(Ability):
    text = _("Gain $%(pickpocket_take)d.")
    moment = _("It pays by itself once the team is locked.")
    headline = _("Sticky fingers")
    told = _("%(seat)s's Pickpocket lifts $%(pickpocket_take)d.")
    no_show = _("No Pickpocket collects.")
    automatic = True

    def use(self, turn: Turn, user: Seat) -> Iterator[Event]:
        yield from from_the_bank(turn.facts.settings.pickpocket_take, to=user, reason=Reason.PICKPOCKET)


class PickAPocket(AimedAbility):
    text = if_set(
        "pickpocket_take",
        1,
        _("Take $%(pickpocket_take)d from a member who has any."),
        _("Take $%(pickpocket_take)d from a member, or all that they have if that is less."),
    )
    moment = _("Your moment is just after the Boss locks the team.")
    offer = if_set(
        "pickpocket_take",
        1,
        _("You may take $%(pickpocket_take)d from a member."),
        _("You may take up to $%(pickpocket_take)d from a member."),
    )
    plan = if_set(
        "pickpocket_take",
        1,
        _("Before the getaway, you take $%(pickpocket_take)d from a member of your choice, if one has cash."),
        _("Before the getaway, you take up to $%(pickpocket_take)d from a member of your choice, if one has cash."),
    )
    aiming = _("%(seat)s's Pickpocket eyes the team.")
    aimed = _("%(seat)s lifts $%(amount)d from %(target)s.")
    question = _("Whose pocket do you pick?")
    verb = _("Take $%(amount)d from %(name)s")
    headline = _("Sticky fingers")
    told = _("%(seat)s's Pickpocket lifts $%(amount)d from %(target)s.")
    unused = _("%(seat)s could pick a pocket, but keeps quiet.")
    dropped = _("%(seat)s tries to pick a pocket, in vain.")
    freezes_cash = True

    def on_order(self, facts: PublicFacts, user: Seat) -> bool:
        return True

    def targets(self, facts: PublicFacts, user: Seat) -> list[Seat]:
        return [member for member in (facts.boss, *facts.crew()) if facts.cash[member] > 0]

    def amount(self, facts: PublicFacts, target: Seat) -> int:
        return min(facts.settings.pickpocket_take, facts.cash[target])

    def resolve(self, turn: Turn, user: Seat, target: Seat) -> Iterator[Event]:
        yield from transfer(self.amount(turn.facts, target), source=target, to=user, reason=Reason.PICKPOCKET)


REVISED = Role(
    RoleName.PICKPOCKET,
    _("Pickpocket"),
    hint=_("Mention that it would be a shame if the Boss left you out and then lost $%(pickpocket_take)d."),
    pitch=_("Won't rob the team"),
    opinion=Opinion(appeal=lambda settings: (settings.pickpocket_take - 1) / 4, worth_borrowing=1),
    on_team=PocketADollar(),
    off_team=PickAPocket(),
)
ORIGINAL = replace(REVISED, on_team=None)

from collections.abc import Iterator
from dataclasses import replace

from games.rules.abilities import Ability, Role
from games.rules.events import CashChanged, CopStopped, Event, LootDiscarded, LootKept
from games.rules.facts import PublicFacts
from games.rules.roles.undercover_cop import BustTheHeist
from games.rules.state import Turn
from games.rules.words import Obstacle, Reason, RoleName, Seat
from games.rules.words import gettext_noop as _

PRICE = 1


class StopTheCop(Ability):
    text = _("Stop a Cop's bust, and take the Cop's picks as well as your own.")
    moment = _("It works by itself if a Cop tries a bust.")
    automatic = True
    cancels = BustTheHeist

    def cancel(self, user: Seat, target: Seat) -> Iterator[Event]:
        yield CopStopped(user, target)


class OnlyStopTheCop(StopTheCop):
    text = _("Stop a Cop's bust. The Cop keeps their cut.")


class DiscardLoot(Ability):
    text = _("Pay $1 to throw away one face-down loot card, unseen.")
    moment = _("Your moment is the Double Cross, after the getaway.")
    unused = _("%(name)s could throw away a loot card, but keeps quiet.")
    dropped = _("%(name)s tries to throw away a loot card, in vain.")
    call = _("Anyone wrecking the loot?")

    def obstacle(self, facts: PublicFacts, user: Seat) -> Obstacle | None:
        if facts.failed:
            return Obstacle.HEIST_OVER
        if facts.cash[user] < PRICE:
            return Obstacle.NO_CASH
        return None if facts.face_down else Obstacle.NO_LOOT

    def use(self, turn: Turn, user: Seat) -> Iterator[Event]:
        kept = turn.vault.kept or []
        yield CashChanged(user, -PRICE, Reason.DISCARD)
        yield LootKept(sorted(turn.rng.sample(kept, len(kept) - 1)))
        yield LootDiscarded(user)


REVISED = Role(
    RoleName.MUSCLE,
    _("Muscle"),
    hint=_("You are the Boss's insurance against a Cop. Say so, and charge for it."),
    on_team=StopTheCop(),
    off_team=DiscardLoot(),
)
ORIGINAL = replace(REVISED, on_team=OnlyStopTheCop(), off_team=None)

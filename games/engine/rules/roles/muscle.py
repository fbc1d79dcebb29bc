from collections.abc import Iterator
from dataclasses import replace

from games.engine.rules.abilities import Ability
from games.engine.rules.cash import from_the_bank
from games.engine.rules.events import (
    CopStopped,
    Event,
    LootDiscarded,
    LootKept,
)
from games.engine.rules.facts import PublicFacts
from games.engine.rules.role import Opinion, Role
from games.engine.rules.roles.undercover_cop import BustTheHeist
from games.engine.rules.state import Turn
from games.engine.rules.texts import Blanks, if_in_play, if_set
from games.engine.rules.words import Feat, Obstacle, Reason, RoleName, Seat
from games.engine.rules.words import gettext_noop as _


class StopTheCop(Ability):
    text = _("Stop a Cop's bust, and take the Cop's picks as well as your own.")
    moment = _("It works by itself if a Cop tries a bust.")
    headline = _("Lights out!")
    told = _("%(target)s is the Cop, but %(seat)s is the Muscle: no bust!")
    no_show = _("No Muscle stops the Cop.")
    automatic = True
    feat = Feat.STOPS_COP
    cancels = BustTheHeist

    def cancel(self, user: Seat, target: Seat) -> Iterator[Event]:
        yield CopStopped(user, target)


class OnlyStopTheCop(StopTheCop):
    text = _("Stop a Cop's bust. The Cop keeps their cut.")


class DiscardLoot(Ability):
    text = if_set(
        "discard_price",
        0,
        _("Throw away one face-down loot card, unseen."),
        _("Pay $%(discard_price)d to throw away one face-down loot card, unseen."),
    )
    moment = _("Your moment is the Double Cross, after the getaway.")
    offer = if_set(
        "discard_price",
        0,
        _("You may throw away one face-down loot card."),
        _("You may pay $%(discard_price)d to throw away one face-down loot card."),
    )
    plan = if_set(
        "discard_price",
        0,
        _("If the team gets away, you throw away one of its loot cards."),
        _("If the team gets away and you have $%(discard_price)d, you pay that to throw away one of its loot cards."),
    )
    call = _("Does the Muscle dump a loot card?")
    headline = _("Splash!")
    told = _("%(seat)s's Muscle dumps a loot card.")
    unused = _("%(seat)s could throw away a loot card, but keeps quiet.")
    dropped = _("%(seat)s tries to throw away a loot card, in vain.")

    def obstacle(self, facts: PublicFacts, user: Seat) -> Obstacle | None:
        if facts.failed:
            return Obstacle.HEIST_OVER
        if facts.cash[user] < facts.settings.discard_price:
            return Obstacle.NO_CASH
        return None if facts.face_down else Obstacle.NO_LOOT

    def on_order(self, facts: PublicFacts, user: Seat) -> bool:
        return True

    def outlook(self, facts: PublicFacts, user: Seat) -> tuple[str, Blanks]:
        return _("Whoever picks last gets nothing."), {}

    def use(self, turn: Turn, user: Seat) -> Iterator[Event]:
        kept = turn.vault.kept or []
        yield from from_the_bank(-turn.facts.settings.discard_price, to=user, reason=Reason.DISCARD)
        yield LootKept(sorted(turn.rng.sample(kept, len(kept) - 1)))
        yield LootDiscarded(user)


REVISED = Role(
    RoleName.MUSCLE,
    _("Muscle"),
    hint=if_in_play(
        RoleName.UNDERCOVER_COP,
        _("You are the Boss's insurance against a Cop. Say so, and charge for it."),
        _("There is no Cop to stop in this game, so claim something more useful, or just be cheap."),
    ),
    pitch=if_in_play(RoleName.UNDERCOVER_COP, _("Stops the Cop"), _("Safer inside than out")),
    opinion=Opinion(appeal=1, candour=0.8, cover=0.2, worth_taking=1),
    on_team=StopTheCop(),
    off_team=DiscardLoot(),
)
ORIGINAL = replace(
    REVISED,
    pitch=if_in_play(RoleName.UNDERCOVER_COP, _("Stops the Cop"), _("Harmless on the team")),
    on_team=OnlyStopTheCop(),
    off_team=None,
)

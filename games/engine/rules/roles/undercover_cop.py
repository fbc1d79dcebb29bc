from collections.abc import Iterator
from dataclasses import replace

from games.engine.rules.abilities import Ability
from games.engine.rules.cash import from_the_bank
from games.engine.rules.events import (
    Event,
    HeistBusted,
)
from games.engine.rules.facts import PublicFacts
from games.engine.rules.role import Opinion, Role
from games.engine.rules.state import Turn
from games.engine.rules.texts import Blanks, if_in_play
from games.engine.rules.words import Reason, RoleName, Seat
from games.engine.rules.words import gettext_noop as _


class BustTheHeist(Ability):
    text = _("Bust the heist and gain $%(bust_pay)d.")
    moment = _("Your moment is the Double Cross, after the getaway.")
    offer = _("You may bust the heist and gain $%(bust_pay)d.")
    plan = if_in_play(
        RoleName.MUSCLE,
        _("In the Double Cross you bust the heist for $%(bust_pay)d, unless a Muscle on the team is face up."),
        _("In the Double Cross you bust the heist for $%(bust_pay)d."),
    )
    instead_of_loot = if_in_play(
        RoleName.MUSCLE, _("A bust pays no loot, and a hidden Muscle would stop it."), _("A bust pays no loot.")
    )
    call = _("Does the Undercover Cop bust the heist?")
    headline = _("Busted!")
    told = _("%(seat)s is the Undercover Cop, and busts the heist for $%(bust_pay)d!")
    unused = _("%(seat)s could bust the heist, but keeps quiet.")
    dropped = _("%(seat)s tries to bust the heist, in vain.")

    def on_order(self, facts: PublicFacts, user: Seat) -> bool:
        return not _muscle_in_sight(facts)

    def outlook(self, facts: PublicFacts, user: Seat) -> tuple[str, Blanks] | None:
        return (_("The Muscle is on the team, and will stop you."), {}) if _muscle_in_sight(facts) else None

    def use(self, turn: Turn, user: Seat) -> Iterator[Event]:
        yield HeistBusted(user)
        yield from from_the_bank(turn.facts.settings.bust_pay, to=user, reason=Reason.BUST)


def _muscle_in_sight(facts: PublicFacts) -> bool:
    return any(card.role == RoleName.MUSCLE and seat in facts.team for seat, card in facts.cards.items())


class CollectTheReward(Ability):
    text = _("Gain $%(caught_pay)d if the getaway fails.")
    moment = _("It pays by itself if the police catch the team.")
    headline = _("The reward")
    told = _("%(seat)s plays the Undercover Cop, and collects $%(caught_pay)d.")
    no_show = _("No Cop collects the reward.")
    automatic = True

    def use(self, turn: Turn, user: Seat) -> Iterator[Event]:
        yield from from_the_bank(turn.facts.settings.caught_pay, to=user, reason=Reason.REWARD)


REVISED = Role(
    RoleName.UNDERCOVER_COP,
    _("Undercover Cop"),
    hint=if_in_play(
        RoleName.WHEELMAN,
        _("Nobody hires a Cop, so say you are the Wheelman. Then bust the heist, or keep quiet if your cut is better."),
        _("Nobody hires a Cop, so say you are a Thief. Then bust the heist, or keep quiet if your cut is better."),
    ),
    pitch=_("Swears not to bust"),
    opinion=Opinion(appeal=-2, worth_taking=-1, worth_borrowing=0.5),
    on_team=BustTheHeist(),
    off_team=CollectTheReward(),
)
ORIGINAL = replace(REVISED, off_team=None)

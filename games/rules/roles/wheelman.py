from collections.abc import Iterator
from dataclasses import replace

from games.rules.abilities import Ability, Role
from games.rules.events import DieRolled, Event, RerollForced, TeamRescued
from games.rules.facts import PublicFacts
from games.rules.state import Turn
from games.rules.words import Obstacle, RoleName, Seat
from games.rules.words import gettext_noop as _


class RescueTheTeam(Ability):
    text = _("Turn a failing getaway into a clean one.")
    moment = _("Your moment is the pursuit, if the getaway is failing.")
    unused = _("%(name)s could rescue the team, but keeps quiet.")
    dropped = _("%(name)s tries to rescue the team, in vain.")
    call = _("Can anyone shake the police?")

    def obstacle(self, facts: PublicFacts, user: Seat) -> Obstacle | None:
        return None if facts.failing else Obstacle.NOT_FAILING

    def use(self, turn: Turn, user: Seat) -> Iterator[Event]:
        yield TeamRescued(user)


class ForceAReroll(Ability):
    text = _("Make the Boss roll again, whatever the roll.")
    moment = _("Your moment is the pursuit, once the die is rolled.")
    unused = _("%(name)s could force a reroll, but keeps quiet.")
    dropped = _("%(name)s tries to force a reroll, in vain.")
    call = _("Anyone forcing a reroll?")
    drops_other_uses = True

    def use(self, turn: Turn, user: Seat) -> Iterator[Event]:
        yield RerollForced(user)
        yield DieRolled(turn.rng.randint(1, 6))


REVISED = Role(
    RoleName.WHEELMAN,
    _("Wheelman"),
    hint=_("Every Boss wants you, so ask a high price. Expect somebody else to say that they are the Wheelman too."),
    on_team=RescueTheTeam(),
    off_team=ForceAReroll(),
)
ORIGINAL = replace(REVISED, off_team=None)

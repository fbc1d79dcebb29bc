from collections.abc import Iterator
from dataclasses import replace

from games.engine.rules.abilities import Ability
from games.engine.rules.events import DieRolled, Event, RerollForced, TeamRescued
from games.engine.rules.facts import PublicFacts
from games.engine.rules.role import Opinion, Role
from games.engine.rules.state import Turn
from games.engine.rules.texts import Blanks
from games.engine.rules.words import Feat, Obstacle, RoleName, Seat
from games.engine.rules.words import gettext_noop as _


class RescueTheTeam(Ability):
    text = _("Turn a failing getaway into a clean one.")
    moment = _("Your moment is the pursuit, if the getaway is failing.")
    offer = _("You may rescue the team, and it gets away.")
    plan = _("You rescue the team if the getaway is failing.")
    call = _("Can the Wheelman save the team?")
    threat = _("we all get caught")
    headline = _("Floor it!")
    told = _("%(seat)s is the Wheelman, and loses the police!")
    unused = _("%(seat)s could rescue the team, but keeps quiet.")
    dropped = _("%(seat)s tries to rescue the team, in vain.")
    forgiven = True
    feat = Feat.RESCUES_TEAM

    def obstacle(self, facts: PublicFacts, user: Seat) -> Obstacle | None:
        return None if facts.failing else Obstacle.NOT_FAILING

    def on_order(self, facts: PublicFacts, user: Seat) -> bool:
        return facts.failing

    def use(self, turn: Turn, user: Seat) -> Iterator[Event]:
        yield TeamRescued(user)


class ForceAReroll(Ability):
    text = _("Make the Boss roll again, whatever the roll.")
    moment = _("Your moment is the pursuit, once the die is rolled.")
    offer = _("You may make the Boss roll again.")
    plan = _("You make the Boss roll again if the team is getting away.")
    call = _("Does the Wheelman force a reroll?")
    threat = _("you roll again")
    headline = _("Roll again!")
    told = _("%(seat)s's Wheelman forces a reroll.")
    unused = _("%(seat)s could force a reroll, but keeps quiet.")
    dropped = _("%(seat)s tries to force a reroll, in vain.")
    drops_other_uses = True

    def on_order(self, facts: PublicFacts, user: Seat) -> bool:
        return not facts.failing

    def outlook(self, facts: PublicFacts, user: Seat) -> tuple[str, Blanks]:
        return _("They need a roll of %(needed)d or more."), {"needed": facts.settings.failing_roll + facts.calls + 1}

    def use(self, turn: Turn, user: Seat) -> Iterator[Event]:
        yield RerollForced(user)
        yield DieRolled(turn.rng.randint(1, 6))


REVISED = Role(
    RoleName.WHEELMAN,
    _("Wheelman"),
    hint=_("Every Boss wants you, so ask a high price. Expect somebody else to say that they are the Wheelman too."),
    pitch=_("Saves the getaway"),
    opinion=Opinion(appeal=lambda settings: 0.7 * (settings.failing_roll + 1), candour=0.8, cover=0.25, worth_taking=1),
    on_team=RescueTheTeam(),
    off_team=ForceAReroll(),
)
ORIGINAL = replace(REVISED, off_team=None)

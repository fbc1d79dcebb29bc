from collections.abc import Iterator
from dataclasses import replace

from games.engine.rules.abilities import Ability
from games.engine.rules.events import CopsCalled, Event
from games.engine.rules.facts import PublicFacts
from games.engine.rules.role import Opinion, Role
from games.engine.rules.state import Turn
from games.engine.rules.texts import Blanks, if_in_play
from games.engine.rules.words import RoleName, Seat
from games.engine.rules.words import gettext_noop as _


class CallTheCops(Ability):
    text = _("Call the cops: subtract 1 from the roll.")
    moment = _("Your moment is the pursuit, once the die is rolled.")
    offer = _("You may call the cops.")
    plan = _("You call the cops if the total is exactly %(lowest_safe_roll)d, when your call makes the getaway fail.")
    call = _("Does a Thief call the cops?")
    threat = _("I call the cops")
    headline = _("Tip-off!")
    told = _("%(seat)s's Thief calls the cops. That makes %(total)d.")
    unused = _("%(seat)s could call the cops, but keeps quiet.")
    dropped = _("%(seat)s tries to call the cops, in vain.")

    def on_order(self, facts: PublicFacts, user: Seat) -> bool:
        return facts.margin == 1

    def outlook(self, facts: PublicFacts, user: Seat) -> tuple[str, Blanks]:
        totals = {"before": facts.total, "after": facts.total - 1}
        if facts.margin > 1:
            return _("%(before)d becomes %(after)d: they still get away."), totals
        if facts.margin == 1:
            return _("%(before)d becomes %(after)d: the getaway fails."), totals
        return _("%(before)d becomes %(after)d: the getaway is failing already."), totals

    def use(self, turn: Turn, user: Seat) -> Iterator[Event]:
        yield CopsCalled(user)


REVISED = Role(
    RoleName.THIEF,
    _("Thief"),
    hint=if_in_play(
        RoleName.MUSCLE,
        _(
            "Claim something useful, such as the Muscle. "
            "If you are left out and the die shows %(lowest_safe_roll)d, name your price."
        ),
        _("Say whatever gets you hired. If you are left out and the die shows %(lowest_safe_roll)d, name your price."),
    ),
    pitch=_("Won't call the cops"),
    opinion=Opinion(appeal=0.4, candour=0.3, cover=0.1),
    off_team=CallTheCops(),
)
ORIGINAL = replace(
    REVISED,
    hint=if_in_play(
        RoleName.MUSCLE,
        _("Your card does nothing, so talk. Claim something useful, such as the Muscle, or just be cheap."),
        _("Your card does nothing, so talk. Say whatever gets you hired, or just be cheap."),
    ),
    pitch=_("Harmless on the team"),
    off_team=None,
)

"""One plain sentence for each thing that happens. An outcome says why it happened."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.presenters.questions import SKIPS, Names
from games.rules import events as e
from games.rules.facts import Claim, PublicFacts
from games.rules.rulebook import Rulebook
from games.rules.words import Ending, Feat, Loss, Outcome, Reason, RoleName, Seat
from games.story.notices import NOTICES

# Sentences that need only their event's own fields. A seat becomes a name, and a role its title.
_PLAIN: dict[type[e.PublicEvent], str] = {
    e.TurnStarted: gettext_noop("Heist %(turn)d: %(boss)s is the Boss."),
    e.RoleRevealed: gettext_noop("%(seat)s turns up the %(role)s."),
    e.CardsTraded: gettext_noop("%(seat)s trades cards with %(target)s."),
    e.AbilityBorrowed: gettext_noop("%(seat)s borrows the off-team side of the %(role)s from %(target)s."),
    e.MemberRemoved: gettext_noop("%(seat)s throws %(target)s off the team."),
    e.PlaceReassigned: gettext_noop("%(seat)s gets the cut that was promised to %(source)s."),
    e.LootCased: gettext_noop("%(seat)s has seen the loot."),
    e.RerollForced: gettext_noop("%(seat)s makes the Boss roll again."),
    e.TeamRescued: gettext_noop("%(seat)s floors it and loses the police."),
    e.HeistBusted: gettext_noop("%(seat)s pulls out a badge. It's a bust!"),
    e.CopStopped: gettext_noop("%(seat)s flattens %(target)s before the whistle blows."),
    e.LootDiscarded: gettext_noop("%(seat)s throws a loot card in the river."),
    e.HeistSucceeded: gettext_noop("Nobody stops the team, and the vault swings open."),
    e.SafeOpened: gettext_noop("%(seat)s cracks the safe: $%(amount)d for them, and as much for the Boss."),
    e.ConditionMet: gettext_noop("%(seat)s kept the deal, and moves to pick %(pick)d."),
    e.LootTaken: gettext_noop("%(seat)s takes $%(value)d."),
    e.SharesTaken: gettext_noop("Each member takes their share."),
    e.BossDoubled: gettext_noop("%(seat)s trades takings with the Boss, and will be the next Boss."),
    e.CountdownHeld: gettext_noop("%(seat)s holds the countdown to haggle. Everyone answers again."),
    e.GameWaiting: gettext_noop("The game waits until there are %(needed)d players."),
    e.LastHeistCalled: gettext_noop("Last heist! When it ends, the richest wins."),
}
_SEAT_FIELDS = {"seat", "target", "source", "boss", "other", "by"}

_CASH = {
    Reason.TAKINGS: gettext_noop("%(seat)s pockets $%(amount)d."),
    Reason.PAYMENT: gettext_noop("%(other)s pays %(seat)s $%(amount)d."),
    Reason.PICKPOCKET: gettext_noop("%(seat)s lifts $%(amount)d on the way in."),
    Reason.BUST: gettext_noop("%(seat)s collects $%(amount)d for the bust."),
    Reason.REWARD: gettext_noop("%(seat)s collects $%(amount)d because the team was caught."),
    Reason.DISCARD: gettext_noop("%(seat)s pays the bank $%(amount)d."),
    Reason.ABILITY: gettext_noop("%(seat)s collects $%(amount)d."),
    Reason.NEWCOMER: gettext_noop("%(seat)s is dealt in with $%(amount)d, like the poorest player."),
}
_OUTCOMES = {
    Outcome.SUCCESS: gettext_noop("The heist pays off."),
    Outcome.CAUGHT: gettext_noop("No loot: the police caught the team."),
    Outcome.BUSTED: gettext_noop("No loot: there was a Cop on the team, and no Muscle."),
}
_LOSSES = {
    Loss.NO_TEAM: gettext_noop("%(seat)s chose no team, so the Boss card passes left."),
    Loss.TOO_FEW: gettext_noop("Too few players are left for this heist."),
    Loss.BOSS_CHANGE: gettext_noop("%(seat)s is Boss no more, and the card passes left."),
}
_ENDINGS = {
    Ending.TARGET: gettext_noop("%(names)s won, with $%(cash)d!"),
    Ending.LAST_HEIST: gettext_noop("That was the last heist. %(names)s won, with $%(cash)d!"),
    Ending.CALLED_OFF: gettext_noop("The host called the game off."),
}


@dataclass(slots=True)
class Teller:
    book: Rulebook
    facts: PublicFacts  # just after the event
    names: Names

    def sentence(self, event: e.PublicEvent) -> str | None:
        """None for the referee's bookkeeping, which the screens show as it stands."""
        template, extras = self._template(event)
        if template is None:
            return None
        return template % ({field: self._word(event, field) for field in event.__struct_fields__} | extras)

    def _word(self, event: e.PublicEvent, field: str) -> object:
        value = getattr(event, field)
        if field in _SEAT_FIELDS:
            return self.names.get(value) or _("The operator")
        return self._title(value) if field == "role" else value

    def _title(self, role: RoleName) -> str:
        return _(self.book.roles[role].title)

    def _list(self, seats: list[Seat]) -> str:
        return ", ".join(self.names[seat] for seat in seats)

    def _template(self, event: e.PublicEvent) -> tuple[str | None, dict[str, object]]:
        facts = self.facts
        if type(event) in _PLAIN:
            return _(_PLAIN[type(event)]), {}
        match event:
            case e.Notice():
                return _(NOTICES[event.what]), {}
            case e.ClaimPosted():
                return self._claim(event.claim)
            case e.TeamLocked():
                return _("The team is locked: %(names)s."), {"names": self._list(event.team)}
            case e.LootFlipped():
                cards = ", ".join(f"${card}" for card in reversed(event.cards))
                return _("The loot: %(cards)s.") if cards else _("There is no loot left."), {"cards": cards}
            case e.BossChangeTurned(set_aside=True):
                return _("The Boss-change card! It is this Boss's first heist, so it is set aside."), {}
            case e.BossChangeTurned():
                return _("The Boss-change card!"), {}
            case e.DieRolled() if facts.calls:
                return _("The die shows %(value)d, less %(calls)d for the cops called."), {"calls": facts.calls}
            case e.DieRolled():
                return _("The die shows %(value)d."), {}
            case e.PursuitDrawn():
                return _("The Pursuit card is %(value)d, against a team of %(size)d."), {"size": len(facts.team)}
            case e.CopsCalled():
                return _("%(seat)s calls the cops. The total drops to %(total)d."), {"total": self._total()}
            case e.GetawayEnded():
                return self._getaway(event.escaped), {
                    "total": self._total(),
                    "card": facts.pursuit_card,
                    "needed": facts.settings.failing_roll + 1,
                }
            case e.CashChanged():
                return self._cash(event), {"amount": abs(event.amount)}
            case e.HeistEnded():
                return _(_OUTCOMES[event.outcome]), {}
            case e.TurnLost():
                return _(_LOSSES[event.why]), {}
            case e.PlayerSkipped():
                return _("The host skips %(seat)s. %(default)s"), {"default": _(SKIPS[event.prompt])}
            case e.GameEnded():
                cash = max((facts.cash[seat] for seat in event.winners), default=0)
                return _(_ENDINGS[event.ending]), {"names": self._list(event.winners), "cash": cash}
        return None, {}

    def _total(self) -> int:
        return (self.facts.roll or 0) - self.facts.calls

    def _getaway(self, escaped: bool) -> str:
        by_card = self.facts.pursuit_card is not None
        if Feat.RESCUES_TEAM in self.facts.feats:
            return _("The team gets away, thanks to the Wheelman.")
        if escaped and by_card:
            return _("A clean getaway: %(card)d is more than the team's size.")
        if escaped:
            return _("A clean getaway: a total of %(total)d is enough.")
        if by_card:
            return _("Caught! The team needed a card higher than its size, and drew %(card)d.")
        return _("Caught! The team needed a total of %(needed)d, and had %(total)d.")

    def _cash(self, event: e.CashChanged) -> str | None:
        if event.other is None:
            return _(_CASH[event.reason])
        if event.amount < 0:
            return None  # a transfer is told once, from its receiver's side
        if event.reason == Reason.PICKPOCKET:
            return _("%(seat)s lifts $%(amount)d from %(other)s.")
        return _(_CASH[event.reason])

    def _claim(self, claim: Claim) -> tuple[str, dict[str, object]]:
        parts = []
        if claim.role:
            parts.append(_("I am the %(role)s.") % {"role": self._title(claim.role)})
        if claim.best_loot is not None:
            parts.append(_("The best card is $%(value)d.") % {"value": claim.best_loot})
        if claim.pick is not None:
            parts.append(_("I want pick %(pick)d.") % {"pick": claim.pick})
        if claim.share is not None:
            parts.append(_("I want $%(share)d.") % {"share": claim.share})
        return _("%(seat)s: “%(words)s”") if parts else _("%(seat)s has nothing to say."), {"words": " ".join(parts)}

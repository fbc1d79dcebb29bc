"""One plain sentence for each public event. The replay shows them all, and the story those that no scene tells."""

from collections.abc import Iterable

from django.utils.translation import gettext_noop as _
from msgspec.structs import asdict

from games.engine.rules import events as e
from games.engine.rules.abilities import Ability
from games.engine.rules.facts import PublicFacts
from games.engine.rules.texts import figures
from games.engine.rules.words import Ending, Feat, Loss, Outcome, Reason, Seat
from games.tables.presenters.questions import SKIPS
from games.tables.story.bargains import bargain_line
from games.tables.story.lines import Line, line
from games.tables.story.notices import NOTICES
from games.tables.story.verdicts import verdict_line

# Events that are always told in the same words.
_PLAIN: dict[type[e.PublicEvent], str] = {
    e.TurnStarted: _("Heist %(turn)d: %(boss)s is the Boss."),
    e.RoleRevealed: _("%(seat)s turns up %(role_as_object)s."),
    e.CardsTraded: _("%(seat)s trades cards with %(target)s."),
    e.AbilityBorrowed: _("%(seat)s borrows %(role_as_object)s from %(target)s, for its off-team side."),
    e.MemberRemoved: _("%(seat)s throws %(target)s off the team."),
    e.PlaceReassigned: _("%(seat)s gets the loot that was meant for %(source)s."),
    e.LootCased: _("%(seat)s has seen the loot."),
    e.RerollForced: _("%(seat)s makes the Boss roll again."),
    e.CopsCalled: _("%(seat)s calls the cops. The total drops to %(total)d."),
    e.PursuitDrawn: _("The Pursuit card is %(value)d, against a team of %(size)d."),
    e.TeamRescued: _("%(seat)s floors it and loses the police."),
    e.HeistBusted: _("%(seat)s pulls out a badge. It's a bust!"),
    e.CopStopped: _("%(seat)s flattens %(target)s before the whistle blows."),
    e.LootDiscarded: _("%(seat)s throws a loot card in the river."),
    e.HeistSucceeded: _("Nobody stops the team, and the vault swings open."),
    e.SafeOpened: _("%(seat)s cracks the safe: $%(amount)d for them, and as much for the Boss."),
    e.LootTaken: _("%(seat)s takes $%(value)d."),
    e.SharesTaken: _("Each member takes their share."),
    e.BossDoubled: _("%(seat)s trades takings with the Boss, and will be the next Boss."),
    e.GameWaiting: _("The game waits until there are %(needed)d players."),
}

_CASH = {
    Reason.TAKINGS: _("%(seat)s pockets $%(amount)d."),
    Reason.PAYMENT: _("%(other)s pays %(seat)s $%(amount)d."),
    Reason.PICKPOCKET: _("%(seat)s lifts $%(amount)d on the way in."),
    Reason.BUST: _("%(seat)s collects $%(amount)d for the bust."),
    Reason.REWARD: _("%(seat)s collects $%(amount)d because the team was caught."),
    Reason.DISCARD: _("%(seat)s pays the bank $%(amount)d."),
    Reason.ABILITY: _("%(seat)s collects $%(amount)d."),
    Reason.NEWCOMER: _("%(seat)s is dealt in with $%(amount)d, like the poorest player."),
}
_OUTCOMES = {
    Outcome.SUCCESS: _("The heist pays off."),
    Outcome.CAUGHT: _("No loot: the police caught the team."),
    Outcome.BUSTED: _("No loot: there was a Cop on the team, and no Muscle."),
}
_LOSSES = {
    Loss.NO_TEAM: _("%(seat)s chose no team, so the Boss card passes left."),
    Loss.TOO_FEW: _("Too few players are left for this heist."),
    Loss.BOSS_CHANGE: _("%(seat)s is Boss no more, and the card passes left."),
}
_ENDINGS = {  # by ending, and whether the win is shared
    (Ending.TARGET, False): _("%(names)s won, with $%(cash)d!"),
    (Ending.TARGET, True): _("%(names)s won, with $%(cash)d each!"),
    (Ending.LAST_HEIST, False): _("That was the last heist. %(names)s won, with $%(cash)d!"),
    (Ending.LAST_HEIST, True): _("That was the last heist. %(names)s won, with $%(cash)d each!"),
    (Ending.CALLED_OFF, False): _("The host called the game off."),
}
_CLAIMS = {
    "role": _("I am %(role_as_subject)s."),
    "best_loot": _("The best card is $%(best_loot)d."),
    "pick": _("I want pick %(pick)d."),
    "share": _("I want $%(share)d."),
}

# The referee's bookkeeping, which the screens show as it stands.
BOOKKEEPING = (
    e.AbilityUsed,
    e.Answered,
    e.Asked,
    e.AskedAgain,
    e.LootLaid,
    e.LootShuffled,
    e.PromiseLapsed,
    e.PursuitShuffled,
    e.RoleRuledOut,
    e.SeatingChanged,
    e.WindowClosed,
    e.WindowOpened,
)


def line_for(event: e.PublicEvent, facts: PublicFacts) -> Line | None:
    """`facts` are those just after it. None for bookkeeping, and for a role's own event, which `card_line` tells."""
    values = asdict(event) | {
        "calls": facts.calls,
        "total": facts.total,
        "card": facts.pursuit_card,
        "size": len(facts.team),
    }
    if type(event) in _PLAIN:
        return line(_PLAIN[type(event)], values)
    match event:
        case e.Notice():
            return line(NOTICES[event.what], values)
        case e.ClaimPosted():
            return _claim(event)
        case e.ClaimJudged():
            return verdict_line(event)
        case e.BargainOffered() | e.BargainAgreed() | e.BargainClosed() | e.FavourJudged() | e.CutPaid():
            return bargain_line(event, facts)
        case e.ConditionMet() if event.promised not in (None, event.pick):
            return line(_("Pick %(promised)d is taken, so %(seat)s gets pick %(pick)d."), values)
        case e.ConditionMet():
            return line(_("%(seat)s kept the deal, and moves to pick %(pick)d."), values)
        case e.LastHeistCalled(next_one=True):
            return line(_("Heist %(turn)d will be the last. When it ends, the richest wins."), {"turn": facts.turn + 1})
        case e.LastHeistCalled():
            return line(_("Last heist! When it ends, the richest wins."))
        case e.TeamLocked():
            return line(_("The team is locked: %(names)s."), seats=event.team)
        case e.CountdownHeld(shared_phone=True):
            return line(_("Somebody on a shared phone holds things up to haggle. Everyone answers again."))
        case e.CountdownHeld():
            return line(_("%(seat)s holds things up to haggle. Everyone answers again."), values)
        case e.CountdownMissed() if unreached := _unreached(event, facts):
            return line(_("The countdown never reached %(names)s, so the window waits."), seats=unreached)
        case e.LootFlipped(cards=[]):
            return line(_("There is no loot left."))
        case e.LootFlipped():
            return line(_("The loot is %(sums)s."), sums=event.cards[::-1])
        case e.BossChangeTurned(set_aside=True):
            return line(_("The Boss-change card! It is this Boss's first heist, so it is set aside."))
        case e.BossChangeTurned():
            return line(_("The Boss-change card!"))
        case e.DieRolled() if facts.calls:
            return line(_("The die shows %(value)d, less %(calls)d for the cops called."), values)
        case e.DieRolled():
            return line(_("The die shows %(value)d."), values)
        case e.GetawayEnded():
            return line(_getaway(event, facts), values | {"needed": facts.settings.failing_roll + 1})
        case e.CashChanged() if message := _cash(event):
            return line(message, values | {"amount": abs(event.amount)})
        case e.HeistEnded():
            return line(_OUTCOMES[event.outcome])
        case e.TurnLost(why=Loss.NO_TEAM) if event.seat not in facts.seating:
            return line(_("%(seat)s has left, so the Boss card passes on."), values)
        case e.TurnLost():
            return line(_LOSSES[event.why], values)
        case e.PlayerSkipped():
            default = Line(SKIPS[event.prompt])
            return Line(_("The host skips %(seat)s. %(words)s"), {"seat": event.seat}, quoted=[default])
        case e.GameEnded():
            cash = max((facts.cash[seat] for seat in event.winners), default=0)
            return line(_ENDINGS[event.ending, len(event.winners) > 1], {"cash": cash}, seats=event.winners)
    return None


def card_line(ability: Ability, user: Seat, effects: Iterable[e.PublicEvent], facts: PublicFacts) -> Line:
    """A card and what it did, in its role's own words, with the sums that were in force."""
    return line(ability.told, {**figures(facts.settings), **ability.blanks(user, effects, facts)})


def _unreached(event: e.CountdownMissed, facts: PublicFacts) -> list[Seat]:
    """The window also waits for whoever has just given their word, and the handshake has told of that."""
    return [seat for seat in event.seats if not (facts.question and seat in facts.question.asked_again)]


def _getaway(event: e.GetawayEnded, facts: PublicFacts) -> str:
    by_card = facts.pursuit_card is not None
    if Feat.RESCUES_TEAM in facts.feats:
        return _("The team gets away, thanks to the Wheelman.")
    if event.escaped and by_card:
        return _("A clean getaway: %(card)d is more than the team's size.")
    if event.escaped:
        return _("A clean getaway: a total of %(total)d is enough.")
    if by_card:
        return _("Caught! The team needed a card higher than its size, and drew %(card)d.")
    return _("Caught! They needed %(needed)d, and had %(total)d.")


def _cash(event: e.CashChanged) -> str | None:
    if event.other is None:
        return _CASH[event.reason if event.amount > 0 else Reason.DISCARD]
    if event.amount < 0 or event.reason == Reason.CUT:
        return None  # a transfer is told once, from its receiver's side, and a cut by `CutPaid`
    if event.reason == Reason.PAYMENT:
        return _CASH[event.reason]
    return _("%(seat)s lifts $%(amount)d from %(other)s.")


def _claim(event: e.ClaimPosted) -> Line:
    said = [line(_CLAIMS[field], {field: it}) for field in _CLAIMS if (it := getattr(event.claim, field)) is not None]
    message = _("%(seat)s: “%(words)s”") if said else _("%(seat)s has nothing to say.")
    return Line(message, {"seat": event.seat}, quoted=said)

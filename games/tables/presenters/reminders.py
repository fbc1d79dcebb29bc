"""Warnings before a choice that could break a player's word. They never look at the player's card."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.engine.rules.facts import PublicFacts
from games.engine.rules.favours import is_about_this_team
from games.engine.rules.rulebook import Rulebook
from games.engine.rules.steps.windows import possible_uses_now
from games.engine.rules.words import Feat, Order, PledgeKind, Seat, Window
from games.tables.presenters.bargain_shapes import OwedPlace
from games.tables.presenters.questions import Names

_PROMISED = {
    PledgeKind.LIE_LOW: gettext_noop("You promised %(name)s to lie low. This could break your word."),
    PledgeKind.RESCUE: gettext_noop("You promised %(name)s a rescue. This could break your word."),
    PledgeKind.WRECK: gettext_noop("You promised %(name)s to wreck the heist. This could break your word."),
}
_AT_RISK = {Order.PLAY: {PledgeKind.LIE_LOW}, Order.SIT_OUT: {PledgeKind.RESCUE, PledgeKind.WRECK}, Order.ASK: set()}


def _warning(facts: PublicFacts, seat: Seat, at_risk: set[PledgeKind], names: Names) -> str | None:
    promise = next((it for it in facts.pending(seat) if it.pledge.kind in at_risk), None)
    return _(_PROMISED[promise.pledge.kind]) % {"name": names[promise.to]} if promise else None


def for_an_order(facts: PublicFacts, seat: Seat, order: Order, names: Names) -> str | None:
    if not facts.promises:
        return None
    at_risk = _AT_RISK[order]
    if order == Order.PLAY and seat in facts.team and not facts.getaway_over:
        at_risk = at_risk | {PledgeKind.WRECK}  # a Wheelman's order would rescue the team
    return _warning(facts, seat, at_risk, names)


def for_a_window(book: Rulebook, facts: PublicFacts, seat: Seat, names: Names) -> list[str | None]:
    """One for *use* and one for *pass*, or an empty list if neither needs one."""
    if not (facts.question and facts.question.window and facts.pending(seat)):
        return []
    uses = [ability for user, ability in possible_uses_now(book, facts) if user == seat]
    by_using, by_passing = set(), set()
    if any(ability.feat == Feat.RESCUES_TEAM for ability in uses):
        by_using.add(PledgeKind.WRECK)
        by_passing.add(PledgeKind.RESCUE)
    if not all(ability.lies_low for ability in uses):
        by_using.add(PledgeKind.LIE_LOW)
        if facts.question.window in (Window.PURSUIT, Window.DOUBLE_CROSS) and not facts.failing:
            by_passing.add(PledgeKind.WRECK)
    warnings = [_warning(facts, seat, at_risk, names) for at_risk in (by_using, by_passing)]
    return warnings if any(warnings) else []


def for_a_team(facts: PublicFacts, names: Names) -> list[OwedPlace]:
    owed: dict[tuple[Seat, bool], OwedPlace] = {}
    for promise in facts.pending(facts.boss):
        if not is_about_this_team(facts, promise):
            continue
        name, left_out = names[promise.to], promise.pledge.seat
        if left_out is None:
            place = OwedPlace(promise.to, True, _("You promised %(name)s a place on this team.") % {"name": name})
        else:
            warning = _("You promised %(name)s to leave %(target)s out.") % {"name": name, "target": names[left_out]}
            place = OwedPlace(left_out, False, warning)
        owed.setdefault((place.seat, place.on_team), place)
    return list(owed.values())

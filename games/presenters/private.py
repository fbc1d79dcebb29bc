"""The part of a view that is one seat's alone. It is built from that seat's `Sight`, and nothing else is at hand."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.guide.wording import say
from games.presenters import questions
from games.presenters.shapes import Me, Odds, Payee, PromptOut, QuestionOut
from games.rules.deals import cash_is_frozen, most_payable
from games.rules.steps.windows import WindowStep
from games.rules.words import Obstacle, PromptKind, RoleName
from games.sight import Sight
from games.sight.odds import chance_of_success

_OBSTACLES = {
    Obstacle.CARD_GONE: gettext_noop("Your card was traded away first."),
    Obstacle.NO_TARGET: gettext_noop("There is nobody to use it on."),
    Obstacle.NO_CASH: gettext_noop("You cannot pay its price."),
    Obstacle.NO_LOOT: gettext_noop("There is no loot left."),
    Obstacle.NOT_FAILING: gettext_noop("The getaway is not failing."),
    Obstacle.HEIST_OVER: gettext_noop("The heist has failed already."),
    Obstacle.REROLLED: gettext_noop("A reroll came first."),
}


def _advice(sight: Sight) -> tuple[bool, str | None]:
    """Whether *use* would do anything now, and a sentence about it."""
    book, facts, seat, role = sight.book, sight.facts, sight.seat, sight.hand.role
    if role is None or role == RoleName.BOSS or facts.question is None:
        return False, None
    if not facts.team:
        return False, _("Which side of your card counts depends on whether the Boss takes you.")
    step = book.step(facts.question.step)
    if facts.question.window and isinstance(step, WindowStep) and (ability := step.choice_of(book, facts, seat, role)):
        if obstacle := ability.obstacle(facts, seat):
            return False, _("Your card can do nothing now. %(why)s") % {"why": _(_OBSTACLES[obstacle])}
        return seat in facts.question.seats, _("Use it now: %(ability)s") % {
            "ability": say(book, ability.text, len(facts.seats))
        }
    for ability in book.abilities_of(facts, seat, role):
        return False, _("Nothing to use now. %(moment)s") % {"moment": say(book, ability.moment, len(facts.seats))}
    return False, _("Your card has nothing more to do this turn.")


def _dropped(sight: Sight) -> str | None:
    drop = sight.hand.dropped
    if drop is None:
        return None
    if drop.turn < sight.facts.turn:
        return _("Last turn your use was dropped. %(why)s") % {"why": _(_OBSTACLES[drop.why])}
    return _("Your use was dropped, and is not spent. %(why)s") % {"why": _(_OBSTACLES[drop.why])}


def _payees(sight: Sight) -> list[Payee]:
    book, facts, present = sight.book, sight.facts, sight.facts.present
    if facts.over or sight.seat not in present or cash_is_frozen(book, facts):
        return []
    limits = (Payee(seat, most_payable(book, facts, sight.seat, seat)) for seat in present if seat != sight.seat)
    return [payee for payee in limits if payee.most > 0]


def me(sight: Sight) -> Me:
    hand, facts = sight.hand, sight.facts
    can_use, advice = _advice(sight)
    return Me(
        seat=sight.seat,
        role=hand.role,
        loot=hand.loot,
        cut=hand.cut,
        side=facts.side(sight.seat) if facts.team and hand.role else None,
        can_use=can_use,
        advice=advice,
        dropped=_dropped(sight),
        standing_pass=hand.standing_pass,
        payees=_payees(sight),
    )


def prompt(sight: Sight, question: QuestionOut | None, names: questions.Names) -> PromptOut | None:
    asked = sight.prompt
    if asked is None or question is None:
        return None
    text, labels = questions.wording(sight.book, sight.facts, asked, names, question.text)
    sizes = range(asked.min, asked.max + 1) if asked.kind == PromptKind.TEAM else ()
    odds = [Odds(size, round(float(chance_of_success(sight.book, sight.facts, size)), 3)) for size in sizes]
    return PromptOut(
        question.id, asked.kind, asked.window, list(asked.options), asked.min, asked.max, text, labels, odds
    )

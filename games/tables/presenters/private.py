"""The part of a view that is one seat's alone. It is built from that seat's `Sight`, and nothing else is at hand."""

from functools import cache

from django.utils.translation import get_language, gettext_noop
from django.utils.translation import gettext as _

from games.engine.rules import offers, orders
from games.engine.rules.payments import cash_is_frozen, most_payable
from games.engine.rules.words import Order, PromptKind
from games.engine.sight import Sight
from games.engine.sight.odds import chance_of_success
from games.tables.presenters import questions, reminders
from games.tables.presenters.bargain_shapes import Suggestion
from games.tables.presenters.peek import Peek, dropped, secrets
from games.tables.presenters.shapes import Me, Odds, OrderChoice, Payee, PromptOut, QuestionOut

_ORDERS = {
    Order.PLAY: (
        gettext_noop("Play my card"),
        gettext_noop("It is used when its moment comes, if it has one. You can put your phone down."),
    ),
    Order.SIT_OUT: (
        gettext_noop("Don't play my card"),
        gettext_noop("You pass for the rest of this heist. You can put your phone down."),
    ),
    Order.ASK: (
        gettext_noop("Ask me each time"),
        gettext_noop("You decide at each chance, so keep your phone at hand."),
    ),
}


@cache
def _worded_orders(language: str) -> list[tuple[Order, str, str]]:
    """`language` is the active one, and is here only to be part of the cache's key."""
    return [(order, _(label), _(more)) for order, (label, more) in _ORDERS.items()]


def _payees(sight: Sight) -> list[Payee]:
    book, facts, present = sight.book, sight.facts, sight.facts.present
    if facts.over or sight.seat not in present or cash_is_frozen(book, facts):
        return []
    limits = (Payee(seat, most_payable(facts, sight.seat, seat)) for seat in present if seat != sight.seat)
    return [payee for payee in limits if payee.most > 0]


def me(sight: Sight, names: questions.Names, suggestions: list[Suggestion], *, in_person: bool) -> Me:
    hand, facts, card = sight.hand, sight.facts, Peek.of(sight)
    may_order = in_person and not orders.refusal(facts, sight.seat)
    return Me(
        seat=sight.seat,
        role=hand.role,
        loot=hand.loot,
        cut=hand.cut,
        side=facts.side(sight.seat) if facts.team and hand.role else None,
        can_use=bool(card and card.can_use),
        advice=" ".join([*secrets(sight, names), card.advice()]) if card else None,
        dropped=dropped(sight),
        order=hand.order,
        orders=[
            OrderChoice(order, label, more, reminders.for_an_order(facts, sight.seat, order, names))
            for order, label, more in (_worded_orders(get_language()) if may_order else ())
        ],
        if_played=card.if_played() if card and may_order else None,
        payees=_payees(sight),
        suggestions=suggestions,
        offers_left=offers.offers_left(facts, sight.seat),
    )


def prompt(sight: Sight, question: QuestionOut | None, names: questions.Names) -> PromptOut | None:
    """None also for a question that their order is about to answer."""
    asked, facts = sight.prompt, sight.facts
    if asked is None or question is None or orders.will_answer(facts, sight.seat, sight.hand):
        return None
    assert facts.question
    first = sight.seat in facts.question.first_asked and not question.held
    text, labels = questions.wording(sight.book, sight.facts, asked, names, question.text)
    sizes = range(asked.min, asked.max + 1) if asked.kind == PromptKind.TEAM else ()
    odds = [Odds(size, round(float(chance_of_success(sight.book, sight.facts, size)), 3)) for size in sizes]
    return PromptOut(
        id=question.id,
        kind=asked.kind,
        window=asked.window,
        options=list(asked.options),
        min=asked.min,
        max=asked.max,
        text=text,
        labels=labels,
        odds=odds,
        first=first,
        warnings=reminders.for_a_window(sight.book, facts, sight.seat, names),
        owed=reminders.for_a_team(facts, names) if asked.kind == PromptKind.TEAM else [],
    )

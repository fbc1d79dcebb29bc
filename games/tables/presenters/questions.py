"""Putting a question into words: for the room, and for the player who must answer it."""

from collections.abc import Mapping

from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext, pgettext

from games.engine.rules.abilities import AimedAbility
from games.engine.rules.facts import PublicFacts, Question
from games.engine.rules.prompts import Prompt
from games.engine.rules.rulebook import Rulebook
from games.engine.rules.steps.pursuit import Pursuit
from games.engine.rules.steps.windows import WindowStep
from games.engine.rules.words import PromptKind, Seat, Window
from games.tables.guide.wording import role_blanks, say

Names = Mapping[Seat, str]

_WAITING_FOR = {
    PromptKind.TEAM: gettext_noop("%(name)s is choosing a team. Talk your way in."),
    PromptKind.TARGET: gettext_noop("%(name)s is choosing a target."),
    PromptKind.REASSIGN: gettext_noop("%(name)s is deciding who gets the spare loot."),
    PromptKind.CUT: gettext_noop("%(name)s is choosing which loot goes back."),
    PromptKind.PICK: gettext_noop("%(name)s is picking loot."),
}

SKIPS = {
    PromptKind.TEAM: gettext_noop("They lose their turn as Boss."),
    PromptKind.WINDOW: gettext_noop("They pass."),
    PromptKind.TARGET: gettext_noop("They take the first target clockwise from the Boss."),
    PromptKind.REASSIGN: gettext_noop("The Boss keeps the spare loot."),
    PromptKind.CUT: gettext_noop("The loot goes back at random."),
    PromptKind.ROLL: gettext_noop("The getaway goes ahead."),
    PromptKind.PICK: gettext_noop("They take the best card."),
}


def _window_text(book: Rulebook, facts: PublicFacts, question: Question) -> str:
    """It names each card that might be played, as far as the table can tell."""
    step = book.step(question.step)
    assert isinstance(step, WindowStep)
    possible = {ability.name for _seat, ability in step.possible_uses(book, facts)}
    abilities = [ability for ability in step.order if ability.name in possible]
    if not abilities:  # a payment or a departure has left nobody able to
        return _("Anyone?")
    if question.window == Window.FORMING:  # it has too many abilities for a question each
        cards = dict.fromkeys(role_blanks(book.owners[it.name].title)["role_as_subject"] for it in abilities)
        listed = get_text_list(list(cards), pgettext("before the last of several cards", "or"))
        return _("Does %(cards)s make a move before the job?") % {"cards": listed}
    # Later abilities first: a rescue matters more than a reroll.
    calls = [say(book, ability.call, len(facts.seats)) for ability in reversed(abilities)]
    if facts.standoff and facts.failing:
        return " ".join([_("Standoff! The police are closing in."), calls[0]])
    return " ".join([_("Standoff! One call would sink the job."), *calls] if facts.standoff else calls)


def public_text(book: Rulebook, facts: PublicFacts, question: Question, names: Names) -> str:
    if question.window:
        return _window_text(book, facts, question)
    waiting = book.step_of_type(Pursuit).waiting if question.kind == PromptKind.ROLL else _WAITING_FOR[question.kind]
    return _(waiting) % {"name": names[question.seats[0]]}


def wording(book: Rulebook, facts: PublicFacts, prompt: Prompt, names: Names, public: str) -> tuple[str, list[str]]:
    """The prompt's question, and a label for each option. A window's are the same for everyone."""

    def for_each_seat(template: str) -> list[str]:
        return [template % {"name": names[int(seat)]} for seat in prompt.options]

    def for_each_value(template: str) -> list[str]:
        return [template % {"value": value} for value in prompt.options]

    match prompt.kind:
        case PromptKind.WINDOW:
            return public, [_("Use my card"), _("Pass")]
        case PromptKind.TEAM:
            return _("Who is on the team?"), for_each_seat("%(name)s")
        case PromptKind.TARGET:
            ability = book.abilities[prompt.ability or ""]
            assert isinstance(ability, AimedAbility)
            players = len(facts.seats)
            labels = [
                say(book, ability.verb, players, name=names[seat], amount=ability.amount(facts, seat))
                for seat in map(int, prompt.options)
            ]
            return say(book, ability.question, players), labels
        case PromptKind.REASSIGN:
            return _("Who gets the spare loot?"), for_each_seat(_("Give it to %(name)s"))
        case PromptKind.CUT:
            text = ngettext("Put %(count)d card back.", "Put %(count)d cards back.", prompt.min)
            return text % {"count": prompt.min}, for_each_value(_("Put back $%(value)d"))
        case PromptKind.ROLL:
            return _("Make your getaway."), [_(book.step_of_type(Pursuit).action)]
        case PromptKind.PICK:
            return _("Your pick."), for_each_value(_("Take $%(value)d"))

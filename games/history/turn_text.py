"""One turn, sentence by sentence: what the table was told at the time, and between those lines what it was not."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from msgspec import Struct

from games.engine.rules.events import AbilityUsed, Event, PublicEvent
from games.engine.rules.state import State
from games.history.folding import fold
from games.history.secrets import Secret, SecretKind
from games.history.wording import Words, sums
from games.tables.guide.wording import tell
from games.tables.story.lines import Line, word
from games.tables.story.sentences import card_line, line_for

_SECRETS = {
    SecretKind.DEALT: gettext_noop("%(name)s is dealt %(role_as_object)s."),
    SecretKind.RECEIVED: gettext_noop("%(name)s now holds %(role_as_object)s."),
    SecretKind.ROLE_LIE: gettext_noop("A lie: %(name)s holds %(role_as_object)s."),
    SecretKind.LOOT_LIE: gettext_noop("A lie: the best card that %(name)s saw is %(cards)s."),
    SecretKind.SAW_LOOT: gettext_noop("%(name)s sees the loot: %(cards)s."),
    SecretKind.SENT_BACK: gettext_noop("%(name)s sends back %(cards)s."),
    SecretKind.CHANCE_SENT_BACK: gettext_noop("Chance sends back %(cards)s."),
    SecretKind.DISCARDED: gettext_noop("That card was %(cards)s."),
    SecretKind.PLAYED_FOR: gettext_noop("The team was playing for %(cards)s."),
    SecretKind.NOT_RETRIED: gettext_noop("%(name)s has another chance, and does not try again."),
    SecretKind.ORDERED_PLAY: gettext_noop("%(name)s gives the order to play their card."),
    SecretKind.ORDERED_SIT_OUT: gettext_noop("%(name)s gives the order to sit this one out."),
    SecretKind.ORDER_ENDED: gettext_noop("%(name)s goes back to being asked each time."),
    SecretKind.NOT_THE_MOMENT: gettext_noop("The order of %(name)s is to play, but this is not its moment."),
}


class AccountLine(Struct):
    """A `secret` line is something that the table was not told at the time. `kind` is the event that it follows."""

    kind: str
    text: str
    secret: bool


def account_of(events: Sequence[Event], secrets: Sequence[Secret], words: Words) -> list[AccountLine]:
    lines = []
    for index, event, state in fold(words.book, events):
        if isinstance(event, PublicEvent) and (line := _public_line(events[: index + 1], event, state)):
            lines.append(AccountLine(event.kind, word(line, words.names), secret=False))
        lines += [AccountLine(event.kind, _sentence(it, words), secret=True) for it in secrets if it.after == index]
    return lines


def _public_line(so_far: Sequence[Event], event: PublicEvent, state: State) -> Line | None:
    """An event that a role's own file defines has no sentence but that of the ability which caused it."""
    if type(event).__module__.startswith("games.engine.rules.events."):
        return line_for(event, state.facts)
    start, used = [(index, it) for index, it in enumerate(so_far) if isinstance(it, AbilityUsed)][-1]
    effects = [it for it in so_far[start + 1 :] if isinstance(it, PublicEvent)]
    return card_line(state.book.abilities[used.ability], used.seat, effects, state.facts)


def _sentence(secret: Secret, words: Words) -> str:
    if secret.kind not in _SECRETS:
        ability = words.book.abilities[secret.ability or ""]
        sentence = ability.dropped if secret.kind == SecretKind.DROPPED else ability.unused
        return tell(words.book, sentence, {"seat": secret.seat or 0}, words.names)
    return _(_SECRETS[secret.kind]) % {
        "name": "" if secret.seat is None else words.names[secret.seat],
        **(words.role(secret.role) if secret.role else {}),
        "cards": sums(secret.cards),
    }

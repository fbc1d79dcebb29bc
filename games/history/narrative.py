"""A finished game's sentences, as `Line`s. They are stored with it, so that reading them needs no rule book."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from django.utils.translation import gettext_noop
from msgspec import Struct

from games.engine.rules.editions import all_roles, rulebook_for
from games.engine.rules.events import AbilityUsed, BargainAgreed, BargainOffered, Event, PublicEvent, TeamLocked
from games.engine.rules.rulebook import Rulebook
from games.engine.rules.state import State
from games.engine.rules.texts import figures
from games.history.folding import by_turn, fold
from games.history.secrets import Secret, SecretKind
from games.history.summary import Recap
from games.tables.story.heists import HeistRecord, records
from games.tables.story.lines import Line, line
from games.tables.story.sentences import card_line, line_for

_SECRETS = {
    SecretKind.DEALT: gettext_noop("%(name)s is dealt %(role_as_object)s."),
    SecretKind.RECEIVED: gettext_noop("%(name)s now holds %(role_as_object)s."),
    SecretKind.ROLE_LIE: gettext_noop("A lie: %(name)s holds %(role_as_object)s."),
    SecretKind.LOOT_LIE: gettext_noop("A lie: the best card that %(name)s saw is %(sums)s."),
    SecretKind.SAW_LOOT: gettext_noop("%(name)s sees the loot: %(sums)s."),
    SecretKind.SENT_BACK: gettext_noop("%(name)s sends back %(sums)s."),
    SecretKind.CHANCE_SENT_BACK: gettext_noop("Chance sends back %(sums)s."),
    SecretKind.DISCARDED: gettext_noop("That card was %(sums)s."),
    SecretKind.PLAYED_FOR: gettext_noop("The team was playing for %(sums)s."),
    SecretKind.NOT_RETRIED: gettext_noop("%(name)s has another chance, and does not try again."),
    SecretKind.ORDERED_PLAY: gettext_noop("%(name)s gives the order to play their card."),
    SecretKind.ORDERED_SIT_OUT: gettext_noop("%(name)s gives the order not to play their card."),
    SecretKind.ORDER_ENDED: gettext_noop("%(name)s goes back to being asked each time."),
    SecretKind.NOT_THE_MOMENT: gettext_noop("The order of %(name)s is to play, but this is not its moment."),
}


class ReplayLine(Struct, array_like=True):
    """An `AccountLine` before it is worded."""

    kind: str
    line: Line
    secret: bool


class Narrative(Struct):
    """It is stored, so a new field here or in any of its parts needs a default."""

    accounts: list[list[ReplayLine]]  # for each turn
    heists: list[HeistRecord]


def narrate(recap: Recap, events: Sequence[Event]) -> Narrative:
    book = rulebook_for(recap.settings)
    book = replace(book, roles={**all_roles(), **book.roles})  # Its edition may have lost a role since.
    turns = zip(by_turn(events), recap.secrets, strict=True)
    return Narrative([list(_account(book, turn, secrets)) for turn, secrets in turns], heists_in(book, events))


def heists_in(book: Rulebook, events: Sequence[Event]) -> list[HeistRecord]:
    """From the public events alone, so it also serves a game that is still being played."""
    return list(records(book, [event for event in events if isinstance(event, PublicEvent)]))


def _account(book: Rulebook, events: Sequence[Event], secrets: Sequence[Secret]) -> Iterator[ReplayLine]:
    """One turn: what the table was told at the time, and between those lines what it was not."""
    agreed = {event.id for event in events if isinstance(event, BargainAgreed)}
    for index, event, state in fold(book, events):
        if isinstance(event, BargainOffered) and event.id in agreed:
            continue  # The handshake states the same terms.
        if isinstance(event, PublicEvent) and (told := _public_line(events[: index + 1], event, state)):
            yield ReplayLine(event.kind, told, secret=False)
        if isinstance(event, TeamLocked) and event.shares:
            shares = line(gettext_noop("The shares: %(cuts)s."), seats=event.team, sums=event.shares)
            yield ReplayLine(event.kind, shares, secret=False)
        yield from (ReplayLine(event.kind, _secret_line(book, it), secret=True) for it in secrets if it.after == index)


def _public_line(so_far: Sequence[Event], event: PublicEvent, state: State) -> Line | None:
    """An event that a role's own file defines has no sentence but that of the ability which caused it."""
    if type(event).__module__.startswith("games.engine.rules.events."):
        return line_for(event, state.facts)
    start, used = [(index, it) for index, it in enumerate(so_far) if isinstance(it, AbilityUsed)][-1]
    effects = [it for it in so_far[start + 1 :] if isinstance(it, PublicEvent)]
    return card_line(state.book.abilities[used.ability], used.seat, effects, state.facts)


def _secret_line(book: Rulebook, secret: Secret) -> Line:
    if secret.kind in _SECRETS:
        return line(_SECRETS[secret.kind], {"name": secret.seat, "role": secret.role}, sums=sorted(secret.cards)[::-1])
    ability = book.abilities[secret.ability or ""]
    message = ability.dropped if secret.kind == SecretKind.DROPPED else ability.unused
    return line(message, {**figures(book.settings), "seat": secret.seat})

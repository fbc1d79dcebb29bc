"""The reel's confessions in words."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from msgspec import Struct
from msgspec.structs import asdict

from games.engine.rules.settings import Settings
from games.engine.rules.texts import figures
from games.engine.rules.words import PledgeKind, RoleName, Seat
from games.history.candidates import ConfessionKind
from games.history.confessions import ChosenConfession
from games.tables.story.lines import Line, Names, line, role_title, word

# A title and a text for each.
_TEXTS: dict[ConfessionKind, tuple[str, str]] = {
    ConfessionKind.ROLE_LIE: (
        gettext_noop("A barefaced lie"),
        gettext_noop("“I am %(said_as_subject)s,” said %(star)s, holding %(truth_as_object)s."),
    ),
    ConfessionKind.LOOT_LIE: (
        gettext_noop("Cooking the books"),
        gettext_noop("%(star)s swore that the best card was $%(said)s, and knew that it was $%(truth)s."),
    ),
    ConfessionKind.QUIET_COP: (
        gettext_noop("Along for the ride"),
        gettext_noop("%(star)s was the Undercover Cop, rode along with %(boss)s and kept the badge hidden."),
    ),
    ConfessionKind.COP_BESIDE_MUSCLE: (
        gettext_noop("A wise silence"),
        gettext_noop("%(star)s was the Undercover Cop, and kept quiet. Just as well: %(other)s was the Muscle."),
    ),
    ConfessionKind.COP_LEFT_OFF: (
        gettext_noop("A bullet dodged"),
        gettext_noop("%(boss)s left %(star)s off the team, and so left the Undercover Cop at home."),
    ),
    ConfessionKind.WHEELMAN_LEFT_OFF: (
        gettext_noop("Nobody at the wheel"),
        gettext_noop("The police caught the team. %(boss)s had left the Wheelman on the kerb: it was %(star)s."),
    ),
    ConfessionKind.WHEELMAN_IDLE: (
        gettext_noop("Foot off the pedal"),
        gettext_noop("%(star)s was the Wheelman, could have saved the team, and let the police catch it."),
    ),
    ConfessionKind.MUSCLE_LEFT_OFF: (
        gettext_noop("No protection"),
        gettext_noop("A Cop busted the heist. %(star)s was the Muscle who could have stopped it, but was not hired."),
    ),
    ConfessionKind.NEAR_MISS: (
        gettext_noop("One call away"),
        gettext_noop("The team got away with nothing to spare. %(star)s could have called the cops, and did not."),
    ),
    ConfessionKind.DOUBLE_HELD_BACK: (
        gettext_noop("The mask stayed on"),
        gettext_noop("%(star)s was the Body Double, and let %(boss)s keep $%(amount)d that was there for the taking."),
    ),
    ConfessionKind.BEST_SENT_BACK: (
        gettext_noop("An inside job"),
        gettext_noop("%(star)s had a look at the loot, and quietly sent the $%(amount)d back."),
    ),
    ConfessionKind.BEST_DISCARDED: (
        gettext_noop("Into the river"),
        gettext_noop("The card that %(star)s threw away unseen was the best on the table: $%(amount)d."),
    ),
    ConfessionKind.BEST_LEFT_BEHIND: (
        gettext_noop("Left in the vault"),
        gettext_noop("%(star)s saw $%(amount)d on one card. It never reached the table."),
    ),
    ConfessionKind.LOST_HAUL: (
        gettext_noop("The one that got away"),
        gettext_noop("The heist that %(star)s led went wrong with $%(amount)d lying face down on the table."),
    ),
    ConfessionKind.CREW: (
        gettext_noop("The usual suspects"),
        gettext_noop("This is who %(boss)s really hired."),
    ),
    ConfessionKind.BROKEN_WORD: (gettext_noop("A knife in the back"), ""),  # Its text is in `_BROKEN`.
    ConfessionKind.TURNCOAT: (
        gettext_noop("The turncoat"),
        gettext_noop("“I am %(said_as_subject)s,” said %(star)s, then turned on %(boss)s with %(truth_as_object)s."),
    ),
}
_BROKEN = {
    PledgeKind.HIRE: gettext_noop("%(star)s promised %(other)s a place on the team, and broke that promise."),
    PledgeKind.LEAVE_OUT: gettext_noop("%(star)s promised %(other)s to leave %(target)s out, and broke that promise."),
    PledgeKind.HIRE_NEXT: gettext_noop("%(star)s owed %(other)s a place on this team, and did not give it."),
    PledgeKind.LIE_LOW: gettext_noop("%(star)s promised %(other)s to lie low, and broke that promise."),
    PledgeKind.RESCUE: gettext_noop("%(star)s promised %(other)s a rescue, and the police caught the team."),
    PledgeKind.WRECK: gettext_noop("%(star)s promised %(other)s to wreck the heist, but it succeeded."),
}

# In seconds: when the first card turns, the gap to the next, when the first loot card turns, and the gap to the next.
FIRST_CARD, NEXT_CARD, FIRST_LOOT, NEXT_LOOT = 1.0, 0.5, 2.2, 0.15
A_CARD_TURNS = 0.6


class TurnedCard(Struct):
    """A role card to turn over. `claimed` is the title of the role that its holder falsely claimed."""

    seat: Seat
    role: RoleName
    title: str
    claimed: str | None


class Confession(Struct):
    """`seat` is whom it is about, and `heading` is its title with the heist's number.

    `loot` is loot cards to turn over, sorted. The `text` is whole without them, and without the `cards`. It names
    them, so show it `text_at` seconds into the confession, when they have all turned. The `title` names none.
    """

    kind: ConfessionKind
    turn: int
    seat: Seat
    title: str
    heading: str
    text: str
    text_at: float
    cards: list[TurnedCard]
    loot: list[int]


def word_confession(confession: ChosenConfession, settings: Settings, names: Names) -> Confession:
    title = _("A card up the sleeve") if confession.sentence else _(_TEXTS[confession.kind][0])
    heading = _("Heist %(number)d: %(title)s") % {"number": confession.turn, "title": title}
    text = " ".join(word(it, names) for it in _lines(confession, settings))
    cards = [
        TurnedCard(it.seat, it.role, role_title(it.role), it.claimed and role_title(it.claimed))
        for it in confession.cards
    ]
    last_card = FIRST_CARD + NEXT_CARD * (len(cards) - 1)
    last_loot = FIRST_LOOT + NEXT_LOOT * (len(confession.loot) - 1)
    text_at = round((last_loot if confession.loot else last_card) + A_CARD_TURNS, 2)
    return Confession(
        confession.kind, confession.turn, confession.star, title, heading, text, text_at, cards, confession.loot
    )


def _lines(confession: ChosenConfession, settings: Settings) -> Iterator[Line]:
    values = {**figures(settings), **asdict(confession), **(asdict(confession.claim) if confession.claim else {})}
    if favour := confession.favour:
        yield line(_BROKEN[favour.kind], values | {"target": favour.seat})
        if confession.amount:
            yield line(gettext_noop("%(other)s had paid $%(amount)d for it."), values)
    else:
        yield line(confession.sentence or _TEXTS[confession.kind][1], values | {"seat": confession.star})
    if confession.kind in (ConfessionKind.ROLE_LIE, ConfessionKind.QUIET_COP) and confession.amount:
        yield line(gettext_noop("%(star)s walked away with $%(amount)d."), values)
    for card in confession.cards if confession.kind == ConfessionKind.CREW else ():
        yield line(gettext_noop("%(name)s was %(role_as_subject)s."), {"name": card.seat, "role": card.role})

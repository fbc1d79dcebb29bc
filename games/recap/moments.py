"""Chooses a game's best moments, and puts them into words."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from msgspec import Struct

from games.recap.record import Digest
from games.recap.spotting import Find, MomentKind, spot
from games.recap.wording import Words
from games.rules.words import RoleName, Seat

MOST_MOMENTS = 4
FEWEST_MOMENTS = 3  # if the game had that many
WORTH_A_FOURTH = 2  # the score

# What is left of a score for each moment already chosen that shares this with it.
SAME_KIND, SAME_STAR, SAME_TURN, SAME_CARD = 0.2, 0.5, 0.6, 0.6

_TEXTS: dict[MomentKind, tuple[str, str]] = {
    MomentKind.ROLE_LIE: (
        gettext_noop("A barefaced lie"),
        gettext_noop("“I am the %(said)s,” said %(star)s, holding the %(truth)s."),
    ),
    MomentKind.LOOT_LIE: (
        gettext_noop("Cooking the books"),
        gettext_noop("%(star)s swore that the best card was $%(said)s, and knew that it was $%(truth)s."),
    ),
    MomentKind.QUIET_COP: (
        gettext_noop("A Cop in the car"),
        gettext_noop("%(star)s was the Undercover Cop, rode along with %(boss)s and kept the badge hidden."),
    ),
    MomentKind.COP_BESIDE_MUSCLE: (
        gettext_noop("A wise silence"),
        gettext_noop("%(star)s was the Undercover Cop, and kept quiet. Just as well: %(other)s was the Muscle."),
    ),
    MomentKind.COP_LEFT_OFF: (
        gettext_noop("A bullet dodged"),
        gettext_noop("%(boss)s left %(star)s off the team, and so left the Undercover Cop at home."),
    ),
    MomentKind.WHEELMAN_LEFT_OFF: (
        gettext_noop("Nobody at the wheel"),
        gettext_noop("The police caught the team. %(boss)s had left the Wheelman on the kerb: it was %(star)s."),
    ),
    MomentKind.WHEELMAN_IDLE: (
        gettext_noop("Foot off the pedal"),
        gettext_noop("%(star)s was the Wheelman, could have saved the team, and let the police catch it."),
    ),
    MomentKind.MUSCLE_LEFT_OFF: (
        gettext_noop("No protection"),
        gettext_noop("A Cop busted the heist. %(star)s was the Muscle who could have stopped it, but was not hired."),
    ),
    MomentKind.NEAR_MISS: (
        gettext_noop("One call away"),
        gettext_noop("The team got away with nothing to spare. %(star)s could have called the cops, and did not."),
    ),
    MomentKind.DOUBLE_HELD_BACK: (
        gettext_noop("The mask stayed on"),
        gettext_noop("%(star)s was the Body Double, and let %(boss)s keep $%(amount)d that was there for the taking."),
    ),
    MomentKind.BEST_SENT_BACK: (
        gettext_noop("An inside job"),
        gettext_noop("%(star)s had a look at the loot, and quietly sent the $%(amount)d back."),
    ),
    MomentKind.BEST_DISCARDED: (
        gettext_noop("Into the river"),
        gettext_noop("The card that %(star)s threw away unseen was the best on the table: $%(amount)d."),
    ),
    MomentKind.BEST_LEFT_BEHIND: (
        gettext_noop("Left in the vault"),
        gettext_noop("%(star)s saw $%(amount)d on one card. It never reached the table."),
    ),
    MomentKind.LOST_HAUL: (
        gettext_noop("The one that got away"),
        gettext_noop("The heist that %(star)s led went wrong with $%(amount)d lying face down on the table."),
    ),
    MomentKind.BUST: (
        gettext_noop("Hands up"),
        gettext_noop("%(boss)s hired %(star)s, who pulled out a badge."),
    ),
    MomentKind.COP_STOPPED: (
        gettext_noop("Lights out"),
        gettext_noop("%(other)s reached for the whistle, and met %(star)s."),
    ),
    MomentKind.RESCUE: (
        gettext_noop("Pedal to the floor"),
        gettext_noop("The police were closing in until %(star)s took the wheel."),
    ),
    MomentKind.BOSS_DOUBLED: (
        gettext_noop("Seeing double"),
        gettext_noop("%(star)s walked off as the Boss, and %(boss)s was $%(amount)d the poorer."),
    ),
    MomentKind.CREW: (
        gettext_noop("The usual suspects"),
        gettext_noop("This is who %(boss)s really hired."),
    ),
}


class TurnedCard(Struct):
    """A role card to turn over. `claimed` is the title of the role that its holder falsely claimed."""

    seat: Seat
    role: RoleName
    title: str
    claimed: str | None


class Moment(Struct):
    """`seat` is whom it is about. `loot` is loot cards to turn over, sorted."""

    kind: MomentKind
    turn: int
    seat: Seat
    title: str
    text: str
    cards: list[TurnedCard]
    loot: list[int]


def best_moments(digest: Digest, words: Words) -> list[Moment]:
    """In the order in which they happened."""
    finds = [find for turn in digest.turns for find in spot(turn)]
    chosen: list[Find] = []
    while finds and len(chosen) < MOST_MOMENTS:
        best = max(reversed(finds), key=lambda find: _freshness(find, chosen))  # of equals, the best remembered
        if len(chosen) >= FEWEST_MOMENTS and _freshness(best, chosen) < WORTH_A_FOURTH:
            break
        chosen.append(best)
        finds = [find for find in finds if (find.turn.turn, find.star) != (best.turn.turn, best.star)]
    return [_told(find, words) for find in sorted(chosen, key=lambda find: find.turn.turn)]


def _freshness(find: Find, chosen: list[Find]) -> float:
    score = find.score
    for earlier in chosen:
        score *= SAME_KIND if earlier.kind == find.kind else 1
        score *= SAME_STAR if earlier.star == find.star else 1
        score *= SAME_TURN if earlier.turn is find.turn else 1
        score *= SAME_CARD if earlier.turn.of(earlier.star).held == find.turn.of(find.star).held else 1
    return score


def _told(find: Find, words: Words) -> Moment:
    turn, names, (title, text) = find.turn, words.names, _TEXTS[find.kind]
    blanks: dict[str, object] = {"star": names[find.star], "boss": names[turn.boss], "amount": find.amount}
    if find.other is not None:
        blanks["other"] = names[find.other]
    if claim := find.claim:
        for blank, value in (("said", claim.said), ("truth", claim.truth)):
            blanks[blank] = words.title(value) if isinstance(value, RoleName) else value
    sentences = [_(text)]
    if find.kind in (MomentKind.ROLE_LIE, MomentKind.QUIET_COP) and find.amount:
        sentences.append(_("The job paid $%(amount)d."))
    cards = [_card(find, seat, words) for seat in find.cards or [find.star]]
    return Moment(find.kind, turn.turn, find.star, _(title), " ".join(sentences) % blanks, cards, find.loot)


def _card(find: Find, seat: Seat, words: Words) -> TurnedCard:
    """A lie is shown with the card that was held when it was told, which a trade may since have taken."""
    if find.claim and isinstance(find.claim.truth, RoleName):
        role, claims = find.claim.truth, [find.claim]
    else:
        role, claims = find.turn.of(seat).held, find.turn.claims
    said = [claim.said for claim in claims if claim.seat == seat and claim.truth == role]
    lie = said[-1] if said and said[-1] != role else None
    return TurnedCard(seat, role, words.title(role), words.title(lie) if isinstance(lie, RoleName) else None)

"""Telling a verdict on a claim. A lie gets a scene, in few words, since the room supplies the rest."""

from collections.abc import Iterator

from django.utils.translation import gettext_noop as _
from msgspec.structs import replace

from games.engine.rules import events as e
from games.engine.rules.facts import Claim, PublicFacts
from games.engine.rules.rulebook import Rulebook
from games.engine.rules.words import Proof, Verdict
from games.tables.presenters.story_shapes import ShownCard, ShownVerdict, Subject
from games.tables.story import narrator
from games.tables.story.content import BeatContent
from games.tables.story.lines import Line, line


def _blanks(event: e.ClaimJudged) -> dict[str, object]:
    claim = event.claim
    return {"seat": event.seat, "said": claim.role, "truth": event.role, "claimed": claim.best_loot, "best": event.best}


def verdict_line(event: e.ClaimJudged) -> Line:
    """In full, for the log and for looking back."""
    about_loot = event.proof == Proof.LOOT
    if event.verdict == Verdict.TRUE:
        message = (
            _("%(seat)s told the truth about the loot.") if about_loot else _("%(seat)s told the truth: %(said)s.")
        )
    elif about_loot:
        message = _("%(seat)s lied about the loot: the best card was not $%(claimed)d.")
    elif event.role:
        message = _("%(seat)s claimed to be %(said_as_subject)s, and was %(truth_as_subject)s.")
    else:
        message = _("%(seat)s claimed to be %(said_as_subject)s, and was not.")
    return line(message, _blanks(event))


def verdict_beat(plain: BeatContent, event: e.ClaimJudged, book: Rulebook, turn: int, seed: int) -> BeatContent:
    said = Subject(best_loot=event.claim.best_loot) if event.proof == Proof.LOOT else Subject(event.claim.role)
    verdict = ShownVerdict(event.seat, event.verdict, said, Subject(event.role, event.best))
    beat = replace(plain, seats=[event.seat], verdicts=[verdict])
    if event.verdict == Verdict.TRUE:
        return replace(beat, aside="true", headline=Line(_("The truth")))
    if event.ability:
        proof = Line(book.abilities[event.ability].no_show)
        bang = Line(_("%(words)s %(seat)s lied!"), {"seat": event.seat}, quoted=[proof])
    else:
        bang = line(narrator.choose(narrator.LIES[event.proof], seed + event.seat, turn), _blanks(event))
    cards = [ShownCard(event.seat, event.role)] if event.role else []
    return replace(beat, kind="verdict", line=bang, headline=Line(_("A lie!")), cards=cards)


def other_lie_lines(event: e.ClaimJudged) -> list[Line]:
    """For a lie whose own line is too long. The last says least, and fits any name."""
    wordings = (*narrator.LIES.get(event.proof, ()), _("%(seat)s lied!"))
    return [line(wording, _blanks(event)) for wording in wordings]


def rival_claims(
    event: e.ClaimPosted, earlier: Claim | None, book: Rulebook, facts: PublicFacts
) -> Iterator[BeatContent]:
    """More players claim a role than the deck has cards of it. Which of them lies is not yet known."""
    role = event.claim.role
    if role is None or facts.team or (earlier and earlier.role == role):
        return
    seats = [seat for seat in facts.seats if seat in facts.claims and facts.claims[seat].role == role]
    if not 0 < book.in_play(len(facts.seats)).count(role) < len(seats):
        return
    message = _("%(names)s each claim to be %(role_as_subject)s. Somebody is lying.")
    said = line(message, {"role": role}, seats=seats)
    yield BeatContent(event, said, headline=Line(_("Rival claims")), seats=seats, aside="rivals")

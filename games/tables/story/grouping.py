"""Grouping public events into what each beat of a story tells: about eight scenes a heist, and lines for the log."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext_noop as _
from msgspec.structs import replace

from games.engine.rules import events as e
from games.engine.rules.facts import PublicFacts
from games.engine.rules.words import Outcome, PromptKind, Reason, Seat
from games.engine.sight import Sights
from games.tables.presenters.story_shapes import BeatKind
from games.tables.story import narrator
from games.tables.story.bargains import bargain_beat
from games.tables.story.cards import Events, card_scene, end_of_card, pays_takings, plays_a_card
from games.tables.story.content import BeatContent
from games.tables.story.jobs import JOBS, job_number
from games.tables.story.lines import Line, line
from games.tables.story.order import in_telling_order
from games.tables.story.sentences import line_for
from games.tables.story.verdicts import rival_claims, verdict_beat


def beat_contents(sights: Sights, events: Events, seed: int = 0) -> Iterator[BeatContent]:
    """It folds the events into `sights`, which shows the table just after each beat as that is yielded."""
    book, events, done = sights.book, in_telling_order(events), 0
    while done < len(events):
        before, question = sights.facts, sights.facts.question
        aimed = isinstance(events[done], e.Answered) and question and question.kind == PromptKind.TARGET
        user = (question.ability, question.seats[0]) if aimed and question else None
        end = end_of_card(book, events, done) if user or plays_a_card(events, done) else _end_of_group(events, done)
        claims = dict(before.claims)
        group, later, done = events[done:end], events[end:], end
        for event in group:
            sights.see(event)
            if isinstance(event, e.AbilityUsed):
                user = event.ability, event.seat
        if user and user[0]:
            yield card_scene(book, book.abilities[user[0]], user[1], group, later, sights.facts, seed)
            continue
        chief = next((event for event in group if not isinstance(event, e.CashChanged)), group[0])
        if said := line_for(chief, sights.facts):
            cash = [event for event in group if isinstance(event, e.CashChanged) and event is not chief]
            yield _staged(BeatContent(chief, said, cash=cash), later, before, sights, seed)
        if isinstance(chief, e.ClaimPosted):
            yield from rival_claims(chief, claims.get(chief.seat), book, sights.facts)


def _end_of_group(events: Events, start: int) -> int:
    """Takings are told with the event after them, and a bargain's cash with the event before it."""
    end = next(index for index in range(start, len(events)) if not pays_takings(events[index])) + 1
    if isinstance(events[start], e.BargainAgreed | e.CutPaid) and any(map(_is_a_transfer, events[end : end + 1])):
        return end + 2
    return end


def _is_a_transfer(event: e.PublicEvent) -> bool:
    return isinstance(event, e.CashChanged) and event.other is not None


def _staged(plain: BeatContent, later: Events, before: PublicFacts, sights: Sights, seed: int) -> BeatContent:
    """A line for the log, made into a scene or an aside if it is news."""
    facts = sights.facts

    def scene(kind: BeatKind, headline: str, seats: Sequence[Seat] = (), said: Line = plain.line) -> BeatContent:
        return replace(plain, line=said, kind=kind, headline=Line(headline), seats=list(seats))

    def say(wordings: Sequence[str], seats: Sequence[Seat] = (), **blanks: int) -> Line:
        return line(narrator.choose(wordings, seed, facts.turn), blanks, seats=list(seats))

    match event := plain.event:
        case e.TurnStarted():
            name, _place = JOBS[job_number(seed, event.turn)]
            said = _boss_limit(event, before) or say(narrator.DEAL, turn=event.turn, boss=event.boss)
            return scene("deal", name, [event.boss], said)
        case e.TeamLocked():
            return scene("team", _("The crew"), event.team, say(narrator.TEAM, event.team))
        case e.DieRolled() if not facts.calls:
            return scene("roll", _("The getaway"), [facts.boss], _roll(facts, seed))
        case e.DieRolled() | e.PursuitDrawn():
            return scene("roll", _("The getaway"), [facts.boss])
        case e.GetawayEnded(escaped=True) if facts.margin == 1 and not facts.asked <= {*facts.team}:
            # There was a standoff, since somebody off the team could have called the cops.
            return scene("getaway", _("Clean getaway"), facts.team, say(narrator.NARROW_ESCAPE))
        case e.GetawayEnded(escaped=False) if facts.roll is not None:
            said = say(narrator.CAUGHT, needed=facts.settings.failing_roll + 1, total=facts.total)
            return scene("getaway", _("Caught!"), facts.team, said)
        case e.GetawayEnded(escaped=False):
            return scene("getaway", _("Caught!"), facts.team)
        case e.HeistSucceeded() if facts.loot and not any(isinstance(it, e.HeistEnded) for it in later):
            return scene("loot", _("We're in!"), facts.team, line(_("The vault swings open.")))
        case e.LootFlipped() if facts.outcome and event.cards:
            total = sum(event.cards) + sum(facts.takings.values())  # which so far are only the Safecracker's
            wordings = narrator.VAULT_AND_SAFE if total > sum(event.cards) else narrator.VAULT
            return scene("loot", _("We're in!"), facts.team, say(wordings, sum=total))
        case e.LootFlipped():
            return scene("loot", _("The loot"))
        case e.HeistEnded(outcome=Outcome.SUCCESS):
            return scene("payoff", _("Payday!"), facts.team, payoff_line(facts, narrator.PAYOFF, seed))
        case e.ConditionMet():
            return scene("news", _("A deal's a deal"), [event.seat])
        case e.BossChangeTurned():
            return scene("news", _("Boss change"), [facts.boss])
        case e.TurnLost():
            return scene("news", _("The job's off"), [event.seat])
        case e.ClaimJudged():
            return verdict_beat(plain, event, sights.book, facts.turn, seed)
        case e.BargainOffered() | e.BargainAgreed() | e.BargainClosed() | e.FavourJudged() | e.CutPaid():
            return bargain_beat(plain, event, facts)
        case e.CashChanged(reason=Reason.PAYMENT, other=int(payer)):
            return replace(plain, aside="payment", headline=Line(_("Money talks")), seats=[payer, event.seat])
    return plain


def _roll(facts: PublicFacts, seed: int) -> Line:
    """Counting the questions gives a reroll other words than the roll before it."""
    clear = narrator.SAFE_ROLL if facts.margin > 1 else narrator.CLOSE_ROLL
    wording = narrator.choose(narrator.FAILING_ROLL if facts.failing else clear, seed + facts.questions, facts.turn)
    return line(wording, {"value": facts.roll})


def _boss_limit(event: e.TurnStarted, before: PublicFacts) -> Line | None:
    """A Boss who succeeds would stay, so the card's passing needs a reason."""
    at_the_limit = before.run == before.settings.boss_limit and before.outcome == Outcome.SUCCESS
    if at_the_limit and before.usurper is None:
        message = _("Heist %(turn)d: the Boss limit passes the card to %(boss)s.")
        return line(message, {"turn": event.turn, "boss": event.boss})
    return None


def payoff_line(facts: PublicFacts, wordings: Sequence[str] = narrator.PAYOFF[:1], seed: int = 0) -> Line:
    if paid := [seat for seat in facts.team if facts.takings.get(seat)]:
        return line(narrator.choose(wordings, seed, facts.turn), seats=paid, sums=[facts.takings[it] for it in paid])
    return line(_("The job pays nothing."))

"""Grouping public events into what each beat of a story tells: about nine scenes a heist, and lines for the log."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext_noop as _
from msgspec import Struct

from games.engine.rules import events as e
from games.engine.rules.abilities import Ability, AimedAbility
from games.engine.rules.facts import PublicFacts
from games.engine.rules.rulebook import Rulebook
from games.engine.rules.texts import figures
from games.engine.rules.words import Outcome, PromptKind, Reason, RoleName, Seat
from games.engine.sight import Sights
from games.tables.presenters.story_shapes import AnyPublicEvent, BeatKind, ShownCard
from games.tables.story.lines import Line, line
from games.tables.story.sentences import BOOKKEEPING, card_line, line_for

Events = Sequence[e.PublicEvent]

# What the steps of a turn do. Any other event that follows the playing of a card is that card's doing.
_STEPS = (
    *BOOKKEEPING,
    e.ConditionMet,
    e.DieRolled,
    e.GameEnded,
    e.GetawayEnded,
    e.HeistEnded,
    e.HeistSucceeded,
    e.LootFlipped,
    e.LootTaken,
    e.PlaceReassigned,
    e.SharesTaken,
    e.TurnStarted,
)


class BeatContent(Struct, frozen=True, omit_defaults=True):
    """A beat without its times. With a `kind` it is a scene, or else a line in the log. `Beat` describes the fields."""

    event: AnyPublicEvent
    line: Line
    kind: BeatKind | None = None
    headline: Line | None = None
    seats: list[Seat] = []
    cards: list[ShownCard] = []
    cash: list[e.CashChanged] = []
    turns_a_card: bool = False
    play: Line | None = None  # a card and what it did, for the heist's summary; None while it has yet to be aimed


def beat_contents(sights: Sights, events: Events) -> Iterator[BeatContent]:
    """It folds the events into `sights`, which shows the table just after each beat as that is yielded."""
    done = 0
    while done < len(events):
        before, question = sights.facts, sights.facts.question
        aimed = isinstance(events[done], e.Answered) and question and question.kind == PromptKind.TARGET
        user = (question.ability, question.seats[0]) if aimed and question else None
        if user or _plays_a_card(events, done):
            end = _end_of_card(sights.book, events, done)
        else:
            end = next(index for index in range(done, len(events)) if not _pays_takings(events[index])) + 1
        group, following, done = events[done:end], events[end : end + 1], end
        for event in group:
            sights.see(event)
            if isinstance(event, e.AbilityUsed):
                user = event.ability, event.seat
        if user and user[0]:
            yield _card(sights.book, sights.book.abilities[user[0]], user[1], group, following, sights.facts)
        elif content := _content(group, events[end:], before, sights.facts):
            yield content


def _plays_a_card(events: Events, index: int) -> bool:
    match events[index : index + 2]:
        case [e.AbilityUsed(), *_]:
            return True
        case [e.RoleRevealed(seat=turned), e.AbilityUsed(seat=user)]:
            return turned == user
    return False


def _pays_takings(event: e.PublicEvent) -> bool:
    return isinstance(event, e.CashChanged) and event.reason == Reason.TAKINGS


def _end_of_card(book: Rulebook, events: Events, start: int) -> int:
    """A card that is cancelled shares its scene with the card that cancels it."""
    end = start + 1 + isinstance(events[start], e.RoleRevealed)
    while end < len(events):
        if _plays_a_card(events, end):
            used = next(event for event in events[end : end + 2] if isinstance(event, e.AbilityUsed))
            if not book.abilities[used.ability].cancels:
                break
        elif isinstance(events[end], _STEPS) or _pays_takings(events[end]):
            break
        end += 1
    return end


def _card(
    book: Rulebook, ability: Ability, user: Seat, group: Events, following: Events, facts: PublicFacts
) -> BeatContent:
    role = book.owners[ability.name]
    headline, cards = Line(ability.headline or role.title), [ShownCard(user, role.name)]
    turns = any(isinstance(event, e.RoleRevealed) for event in group)
    if isinstance(ability, AimedAbility) and any(getattr(it, "prompt", None) == PromptKind.TARGET for it in following):
        return BeatContent(group[0], line(ability.aiming, {"seat": user}), "card", headline, [user], cards, [], turns)
    effects = [event for event in group if not isinstance(event, (e.RoleRevealed, *BOOKKEEPING))]
    said = told = card_line(ability, user, effects, facts)
    if isinstance(ability, AimedAbility) and ability.aimed and isinstance(group[0], e.Answered):
        said = line(ability.aimed, {**figures(facts.settings), **ability.blanks(user, effects, facts)})
    seats = [seat for seat in (user, told.blanks.get("target")) if isinstance(seat, int)]
    turned = {event.seat: event.role for event in group if isinstance(event, e.RoleRevealed) and event.seat != user}
    if "role" in told.blanks and len(seats) > 1:
        turned[seats[1]] = RoleName(str(told.blanks["role"]))
    cards += [ShownCard(*card) for card in turned.items()]
    cash = [event for event in effects if isinstance(event, e.CashChanged)]
    event = next((event for event in effects if event not in cash), effects[-1] if effects else group[0])
    kind: BeatKind = "bust" if isinstance(event, e.HeistBusted) else "card"
    return BeatContent(event, said, kind, headline, seats, cards, cash, turns, told)


def _content(group: Events, later: Events, before: PublicFacts, facts: PublicFacts) -> BeatContent | None:
    event = group[-1]
    if (said := line_for(event, facts)) is None:
        return None

    def scene(kind: BeatKind, headline: str, seats: Sequence[Seat] = (), sentence: Line = said) -> BeatContent:
        cash = [paid for paid in group if isinstance(paid, e.CashChanged)]
        return BeatContent(event, sentence, kind, line(headline, {"turn": facts.turn}), list(seats), cash=cash)

    match event:
        case e.TurnStarted():
            return scene("deal", _("Heist %(turn)d"), [event.boss], _new_boss(event, before) or said)
        case e.TeamLocked():
            return scene("team", _("The crew"), event.team, line(_("The team is %(names)s."), seats=event.team))
        case e.DieRolled() | e.PursuitDrawn():
            return scene("roll", _("The getaway"), [facts.boss])
        case e.GetawayEnded(escaped=True):
            return scene("getaway", _("Clean getaway"), facts.team, line(_("The team gets away!")))
        case e.GetawayEnded():
            return scene("getaway", _("Caught!"), facts.team)
        case e.HeistSucceeded() if facts.loot and not _ends_at_once(later):
            return scene("loot", _("We're in!"), facts.team, line(_("The vault swings open.")))
        case e.LootFlipped() if facts.outcome and event.cards:
            return scene(
                "loot", _("We're in!"), facts.team, line(_("The vault holds $%(sum)d."), {"sum": sum(event.cards)})
            )
        case e.LootFlipped():
            return scene("loot", _("The loot"))
        case e.HeistEnded(outcome=Outcome.SUCCESS):
            return scene("payoff", _("Payday!"), facts.team, _payoff(facts))
        case e.ConditionMet():
            return scene("news", _("A deal's a deal"), [event.seat])
        case e.BossChangeTurned():
            return scene("news", _("Boss change"), [facts.boss])
        case e.TurnLost():
            return scene("news", _("The job's off"), [event.seat])
    return BeatContent(event, said)


def _ends_at_once(later: Events) -> bool:
    return any(isinstance(event, e.HeistEnded) for event in later)


def _new_boss(event: e.TurnStarted, before: PublicFacts) -> Line | None:
    """A Boss who succeeds would stay, so the card's passing needs a reason."""
    at_the_limit = before.run == before.settings.boss_limit and before.outcome == Outcome.SUCCESS
    if at_the_limit and before.usurper is None:
        message = _("Heist %(turn)d: the Boss limit passes the card to %(boss)s.")
        return line(message, {"turn": event.turn, "boss": event.boss})
    return None


def _payoff(facts: PublicFacts) -> Line:
    if paid := [seat for seat in facts.team if facts.takings.get(seat)]:
        return line(_("The job pays %(cuts)s."), seats=paid, sums=[facts.takings[seat] for seat in paid])
    return line(_("The job pays nothing."))

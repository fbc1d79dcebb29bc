"""The scene in which a card is played: which events belong to it, and what it says."""

from collections.abc import Sequence

from games.engine.rules import events as e
from games.engine.rules.abilities import Ability, AimedAbility
from games.engine.rules.facts import PublicFacts
from games.engine.rules.rulebook import Rulebook
from games.engine.rules.texts import figures
from games.engine.rules.words import PromptKind, Reason, RoleName, Seat
from games.tables.presenters.story_shapes import BeatKind, ShownCard
from games.tables.story import narrator
from games.tables.story.content import BeatContent
from games.tables.story.lines import Line, line
from games.tables.story.sentences import BOOKKEEPING, card_line

Events = Sequence[e.PublicEvent]

# What the steps of a turn do. Any other event that follows the playing of a card is that card's doing.
_STEPS = (
    *BOOKKEEPING,
    e.BargainClosed,
    e.ClaimJudged,
    e.ConditionMet,
    e.CutPaid,
    e.DieRolled,
    e.FavourJudged,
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


def plays_a_card(events: Events, index: int) -> bool:
    match events[index : index + 2]:
        case [e.AbilityUsed(), *_]:
            return True
        case [e.RoleRevealed(seat=turned), e.AbilityUsed(seat=user)]:
            return turned == user
    return False


def pays_takings(event: e.PublicEvent) -> bool:
    return isinstance(event, e.CashChanged) and event.reason == Reason.TAKINGS


def end_of_card(book: Rulebook, events: Events, start: int) -> int:
    """A card that is cancelled shares its scene with the card that cancels it."""
    end = start + 1 + isinstance(events[start], e.RoleRevealed)
    while end < len(events):
        if plays_a_card(events, end):
            used = next(event for event in events[end : end + 2] if isinstance(event, e.AbilityUsed))
            if not book.abilities[used.ability].cancels:
                break
        elif isinstance(events[end], _STEPS) or pays_takings(events[end]):
            break
        end += 1
    return end


def card_scene(
    book: Rulebook, ability: Ability, user: Seat, group: Events, later: Events, facts: PublicFacts, seed: int
) -> BeatContent:
    role = book.owners[ability.name]
    headline, cards = Line(ability.headline or role.title), [ShownCard(user, role.name)]
    turns = any(isinstance(event, e.RoleRevealed) for event in group)
    if isinstance(ability, AimedAbility) and _asks_for_a_target(later):
        aiming = narrator.choose((ability.aiming, *narrator.AIMING.get(ability.name, ())), seed, facts.turn)
        return BeatContent(group[0], line(aiming, {"seat": user}), "card", headline, [user], cards, [], turns)
    effects = [event for event in group if not isinstance(event, (e.RoleRevealed, *BOOKKEEPING))]
    told = card_line(ability, user, effects, facts)
    if isinstance(ability, AimedAbility) and ability.aimed and isinstance(group[0], e.Answered):
        wording = ability.aimed
    else:
        wording = narrator.choose((ability.told, *narrator.CARDS.get(ability.name, ())), seed, facts.turn)
    said = line(wording, {**figures(facts.settings), **ability.blanks(user, effects, facts)})
    seats = [seat for seat in (user, told.blanks.get("target")) if isinstance(seat, int)]
    turned = {event.seat: event.role for event in group if isinstance(event, e.RoleRevealed) and event.seat != user}
    if "role" in told.blanks and len(seats) > 1:
        turned[seats[1]] = RoleName(str(told.blanks["role"]))
    cards += [ShownCard(*card) for card in turned.items()]
    cash = [event for event in effects if isinstance(event, e.CashChanged)]
    event = next((event for event in effects if event not in cash), effects[-1] if effects else group[0])
    kind: BeatKind = "bust" if isinstance(event, e.HeistBusted) else "card"
    return BeatContent(event, said, kind, headline, seats, cards, cash, turns, told)


def _asks_for_a_target(later: Events) -> bool:
    """Verdicts may come between a card and its question, but no other card does."""
    following = next((event for event in later if isinstance(event, e.Asked | e.AbilityUsed | e.Answered)), None)
    return isinstance(following, e.Asked) and following.prompt == PromptKind.TARGET

from collections.abc import Iterator
from dataclasses import replace

from games.rules.abilities import AimedAbility, FollowUp, Role, turn_up
from games.rules.commands import Answer
from games.rules.events import AbilityBorrowed, Event, MemberRemoved, PlaceReassigned, StandingPassSet
from games.rules.facts import PublicFacts, Question
from games.rules.state import Turn
from games.rules.words import PromptKind, RoleName, Seat
from games.rules.words import gettext_noop as _


class RemoveAMember(AimedAbility):
    text = _("Throw another member off the team and turn their card up. The Boss gives their cut to a member.")
    moment = _("Your moment is just after the Boss locks the team.")
    unused = _("%(name)s could throw a member off the team, but keeps quiet.")
    dropped = _("%(name)s tries to throw a member off the team, in vain.")
    question = _("Who is off the team?")
    verb = _("Throw out %(name)s")

    def targets(self, facts: PublicFacts, user: Seat) -> list[Seat]:
        return [member for member in facts.crew() if member != user]

    def resolve(self, turn: Turn, user: Seat, target: Seat) -> Iterator[Event | FollowUp]:
        facts = turn.facts
        yield MemberRemoved(user, target)
        yield from turn_up(turn, target)
        if turn.hands[target].standing_pass:  # it was chosen for the card's other side
            yield StandingPassSet(target, on=False)
        yield FollowUp(PromptKind.REASSIGN, facts.boss, [facts.boss, *facts.crew()])

    def follow_up(self, turn: Turn, question: Question, answer: Answer) -> Iterator[Event | FollowUp]:
        if question.kind == PromptKind.TARGET:
            yield from super().follow_up(turn, question, answer)
        else:
            removed = next(place.holder for place in turn.facts.places if place.holder not in turn.facts.team)
            yield PlaceReassigned(answer.numbers[0], source=removed)


class BorrowAnAbility(AimedAbility):
    text = _("Turn up any other player's card, and borrow its off-team ability for this turn.")
    moment = _("Your moment is just after the Boss locks the team.")
    unused = _("%(name)s could expose a card, but keeps quiet.")
    dropped = _("%(name)s tries to expose a card, in vain.")
    question = _("Whose card do you turn up?")
    verb = _("Expose %(name)s")

    def targets(self, facts: PublicFacts, user: Seat) -> list[Seat]:
        return [seat for seat in facts.seats[1:] if seat != user]

    def resolve(self, turn: Turn, user: Seat, target: Seat) -> Iterator[Event]:
        yield from turn_up(turn, target)
        yield AbilityBorrowed(user, target, turn.role(target))


REVISED = Role(
    RoleName.NARC,
    _("Narc"),
    hint=_("Offer to throw out whoever smells like a Cop, if the Boss will give you their cut."),
    on_team=RemoveAMember(),
    off_team=BorrowAnAbility(),
)
ORIGINAL = replace(REVISED, off_team=None)

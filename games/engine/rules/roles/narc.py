from collections.abc import Iterator
from dataclasses import replace

from games.engine.rules import orders
from games.engine.rules.abilities import AimedAbility, FollowUp, turn_up
from games.engine.rules.commands import Answer
from games.engine.rules.events import AbilityBorrowed, Event, MemberRemoved, PlaceReassigned
from games.engine.rules.facts import PublicFacts, Question
from games.engine.rules.role import Opinion, Role
from games.engine.rules.state import Turn
from games.engine.rules.texts import if_in_play
from games.engine.rules.words import PromptKind, RoleName, Seat
from games.engine.rules.words import gettext_noop as _


class RemoveAMember(AimedAbility):
    text = _("Throw another member off the team and turn their card up. The Boss gives their cut to a member.")
    moment = _("Your moment is just after the Boss locks the team.")
    offer = _("You may throw another member off the team, and turn their card up.")
    plan = _("Before the getaway, you throw a member of your choice off the team.")
    aiming = _("%(seat)s is the Narc, and somebody has to go.")
    aimed = _("%(seat)s throws out %(target)s, %(role_as_object)s.")
    question = _("Who is off the team?")
    verb = _("Throw out %(name)s")
    headline = _("You're out!")
    told = _("%(seat)s is the Narc, and throws out %(target)s, %(role_as_object)s.")
    unused = _("%(seat)s could throw a member off the team, but keeps quiet.")
    dropped = _("%(seat)s tries to throw a member off the team, in vain.")

    def on_order(self, facts: PublicFacts, user: Seat) -> bool:
        return True

    def targets(self, facts: PublicFacts, user: Seat) -> list[Seat]:
        return [member for member in facts.crew() if member != user]

    def resolve(self, turn: Turn, user: Seat, target: Seat) -> Iterator[Event | FollowUp]:
        facts = turn.facts
        yield MemberRemoved(user, target)
        yield from turn_up(turn, target)
        yield from orders.cancel(turn, target)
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
    offer = _("You may turn up another player's card, and borrow its off-team ability.")
    plan = _("Before the getaway, you turn up a card of your choice, and borrow its off-team ability.")
    aiming = _("%(seat)s is the Narc, and wants to see a card.")
    aimed = _("%(seat)s borrows %(role_as_object)s from %(target)s.")
    question = _("Whose card do you turn up?")
    verb = _("Expose %(name)s")
    headline = _("On loan")
    told = _("%(seat)s is the Narc, and borrows %(role_as_object)s from %(target)s.")
    unused = _("%(seat)s could expose a card, but keeps quiet.")
    dropped = _("%(seat)s tries to expose a card, in vain.")

    def on_order(self, facts: PublicFacts, user: Seat) -> bool:
        return True

    def targets(self, facts: PublicFacts, user: Seat) -> list[Seat]:
        return [seat for seat in facts.seats[1:] if seat != user]

    def resolve(self, turn: Turn, user: Seat, target: Seat) -> Iterator[Event]:
        yield from turn_up(turn, target)
        yield AbilityBorrowed(user, target, turn.role(target))
        yield from orders.cancel(turn, user)


REVISED = Role(
    RoleName.NARC,
    _("Narc"),
    hint=if_in_play(
        RoleName.UNDERCOVER_COP,
        _("Offer to throw out whoever smells like a Cop, if the Boss will give you their cut."),
        _("Offer to throw out whoever asks the most, if the Boss will give you their cut."),
    ),
    pitch=_("Throws out a suspect"),
    opinion=Opinion(),
    on_team=RemoveAMember(),
    off_team=BorrowAnAbility(),
)
ORIGINAL = replace(REVISED, off_team=None)

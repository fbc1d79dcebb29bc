"""An ability is a thing of its own, because the Narc borrows it and the Body Double trades it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from games.rules.commands import Answer
from games.rules.events import AbilityUsed, Event, RoleRevealed
from games.rules.facts import PublicFacts, Question
from games.rules.state import Turn
from games.rules.words import Obstacle, PromptKind, RoleName, Seat, Side, snake_case


@dataclass(slots=True)
class FollowUp:
    """A question that an ability needs answered. The window that it is used in asks it."""

    kind: PromptKind
    seat: Seat
    options: list[int]


class Ability:
    name: ClassVar[str]  # stored in the log; an edition's variation keeps the name of the ability that it varies
    text: ClassVar[str]  # what the card says
    moment: ClassVar[str]  # when it is used, for a player who wonders
    call: ClassVar[str] = ""  # how a window after the forming one asks about it, in public words
    unused: ClassVar[str]  # the replay's sentence for a holder who passed
    dropped: ClassVar[str]  # the replay's sentence for a use that came to nothing
    automatic: ClassVar[bool] = False
    cancels: ClassVar["type[Ability] | None"] = None
    drops_other_uses: ClassVar[bool] = False
    freezes_cash: ClassVar[bool] = False  # no payments while its target is chosen

    def __init_subclass__(cls, *, abstract: bool = False) -> None:
        if not abstract and not hasattr(cls, "name"):
            cls.name = snake_case(cls.__name__)

    def obstacle(self, facts: PublicFacts, user: Seat) -> Obstacle | None:
        """Why it cannot be used now. Public facts alone decide this, so asking gives nothing away."""
        return None

    def use(self, turn: Turn, user: Seat) -> Iterator[Event | FollowUp]:
        raise NotImplementedError

    def cancel(self, user: Seat, target: Seat) -> Iterator[Event]:
        """Act in place of the ability that this one cancels."""
        raise NotImplementedError

    def follow_up(self, turn: Turn, question: Question, answer: Answer) -> Iterator[Event | FollowUp]:
        raise NotImplementedError


class AimedAbility(Ability, abstract=True):
    """An ability whose target is chosen once the card is face up."""

    question: ClassVar[str]  # what its user is asked
    verb: ClassVar[str]  # names the outcome on each target's button

    def targets(self, facts: PublicFacts, user: Seat) -> list[Seat]:
        raise NotImplementedError

    def resolve(self, turn: Turn, user: Seat, target: Seat) -> Iterator[Event | FollowUp]:
        raise NotImplementedError

    def obstacle(self, facts: PublicFacts, user: Seat) -> Obstacle | None:
        return None if self.targets(facts, user) else Obstacle.NO_TARGET

    def use(self, turn: Turn, user: Seat) -> Iterator[Event | FollowUp]:
        targets = self.targets(turn.facts, user)
        if len(targets) == 1:
            yield from self.resolve(turn, user, targets[0])
        else:
            yield FollowUp(PromptKind.TARGET, user, targets)

    def follow_up(self, turn: Turn, question: Question, answer: Answer) -> Iterator[Event | FollowUp]:
        return self.resolve(turn, answer.seat, answer.numbers[0])


@dataclass(frozen=True, slots=True)
class Role:
    name: RoleName
    title: str
    hint: str  # advice for a first game
    on_team: Ability | None = None
    off_team: Ability | None = None

    def ability(self, side: Side) -> Ability | None:
        return self.on_team if side is Side.ON_TEAM else self.off_team


def turn_up(turn: Turn, seat: Seat) -> Iterator[Event]:
    if seat not in turn.facts.cards:
        yield RoleRevealed(seat, turn.role(seat))


def spend(turn: Turn, user: Seat, ability: Ability) -> Iterator[Event]:
    yield from turn_up(turn, user)
    yield AbilityUsed(user, ability.name, borrowed=turn.book.borrowed_ability(turn.facts, user) is ability)


def holders(turn: Turn, ability: Ability) -> list[Seat]:
    """Who has this ability unspent, clockwise from the Boss."""
    facts, book = turn.facts, turn.book
    return [seat for seat in facts.seats[1:] if ability in book.abilities_of(facts, seat, turn.role(seat))]

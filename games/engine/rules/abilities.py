"""An ability is a thing of its own, because the Narc borrows it and the Body Double trades it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import ClassVar

from games.engine.rules.commands import Answer
from games.engine.rules.events import AbilityUsed, CashChanged, Event, PublicEvent, RoleRevealed
from games.engine.rules.facts import PublicFacts, Question
from games.engine.rules.state import Turn
from games.engine.rules.texts import Blanks, Text
from games.engine.rules.words import Feat, Obstacle, PromptKind, Seat, snake_case


@dataclass(slots=True)
class FollowUp:
    """A question that an ability needs answered. The window that it is used in asks it."""

    kind: PromptKind
    seat: Seat
    options: list[int]


class Ability:
    """Each sentence is whole, and may use the blanks in `texts.figures`. `completeness` says which are needed."""

    name: ClassVar[str]  # stored in the log; an edition's variation keeps the name of the ability that it varies

    # For its holder.
    text: ClassVar[Text] = ""  # what the card says
    moment: ClassVar[Text] = ""  # when it is used
    offer: ClassVar[Text] = ""  # "You may…", while its window is open
    plan: ClassVar[Text] = ""  # what the order `play` does with it and when: `on_order`, in words
    instead_of_loot: ClassVar[Text] = ""  # optional: replaces what the peek says of their loot, if using it leaves none
    secret: ClassVar[str] = ""  # optional: what it has shown them, for an ability that yields `SecretShown`
    # For the table. `told` may also use what `blanks` returns. An off-team one must be true of a borrower too.
    call: ClassVar[str] = ""  # how a window after the forming one asks about it
    headline: ClassVar[str] = ""  # a word or three for the shared screen's banner, or else the role's title
    told: ClassVar[str] = ""  # the card and what it did
    threat: ClassVar[str] = ""  # optional: a clause that ends a demand in a standoff, "Pay me $2, or…"
    no_show: ClassVar[str] = ""  # for an automatic one: it did not happen, so whoever claims the card on this side lied
    # For after the game, about `seat`.
    unused: ClassVar[str] = ""  # they could have used it
    dropped: ClassVar[str] = ""  # they tried, and it came to nothing
    confession: ClassVar[str] = ""  # makes holding it back a moment in the reel, if the reel has none of its own for it

    automatic: ClassVar[bool] = False
    forgiven: ClassVar[bool] = False  # using it does not break a promise to lie low
    feat: ClassVar[Feat | None] = None  # what it does that a Boss can hang a promise on
    cancels: ClassVar["type[Ability] | None"] = None
    drops_other_uses: ClassVar[bool] = False
    freezes_cash: ClassVar[bool] = False  # no payments while its target is chosen

    def __init_subclass__(cls, *, abstract: bool = False) -> None:
        if not abstract and not hasattr(cls, "name"):
            cls.name = snake_case(cls.__name__)

    @property
    def lies_low(self) -> bool:
        return self.automatic or self.forgiven

    def obstacle(self, facts: PublicFacts, user: Seat) -> Obstacle | None:
        """Why it cannot be used now. Public facts alone decide this, so asking gives nothing away."""
        return None

    def on_order(self, facts: PublicFacts, user: Seat) -> bool:
        """Whether the order `play` uses it in the open window. So does a bot that has no tactic for it."""
        raise NotImplementedError

    def outlook(self, facts: PublicFacts, user: Seat) -> tuple[str, Blanks] | None:
        """A sentence on what using it now would come to, if `offer` does not say it all."""
        return None

    def use(self, turn: Turn, user: Seat) -> Iterator[Event | FollowUp]:
        raise NotImplementedError

    def cancel(self, user: Seat, target: Seat) -> Iterator[Event]:
        """Act in place of the ability that this one cancels."""
        raise NotImplementedError

    def follow_up(self, turn: Turn, question: Question, answer: Answer) -> Iterator[Event | FollowUp]:
        raise NotImplementedError

    def blanks(self, user: Seat, effects: Iterable[PublicEvent], facts: PublicFacts) -> Blanks:
        """What fills `told`, from the events that one use caused and the facts just after them."""
        blanks: dict[str, int | str] = {"seat": user, "boss": facts.boss, "amount": 0, "total": facts.total}
        for effect in effects:
            if getattr(effect, "seat", None) != user:
                continue
            blanks["amount"] = abs(getattr(effect, "amount", 0)) or blanks["amount"]
            target = effect.other if isinstance(effect, CashChanged) else getattr(effect, "target", None)
            if target is not None:
                blanks["target"] = target
                if card := facts.cards.get(target):
                    blanks["role"] = card.role
        return blanks


class AimedAbility(Ability, abstract=True):
    """An ability whose target is chosen once the card is face up."""

    aiming: ClassVar[str] = ""  # tells the table that `seat` has played the card, and has yet to choose
    aimed: ClassVar[str] = ""  # optional: a shorter `told`, for the scene after `aiming`, which has named the card
    question: ClassVar[str] = ""  # what its user is asked
    verb: ClassVar[str] = ""  # names the outcome on each target's button, with `name` and `amount`

    def targets(self, facts: PublicFacts, user: Seat) -> list[Seat]:
        raise NotImplementedError

    def amount(self, facts: PublicFacts, target: Seat) -> int:
        """What it would cost this target."""
        return 0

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

"""What every bot is: a way of answering each kind of prompt, from one seat's sight."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from random import Random

from games.engine.rules.abilities import Ability
from games.engine.rules.bargains import Bargain
from games.engine.rules.commands import PASS, USE, AcceptOffer, Answer, CloseOffer, MakeOffer, Option
from games.engine.rules.facts import Claim, Condition
from games.engine.rules.prompts import Prompt
from games.engine.rules.steps.windows import WindowStep
from games.engine.rules.words import PromptKind, Seat
from games.engine.sight import Sight

Reply = AcceptOffer | CloseOffer | MakeOffer  # to an offer


@dataclass(slots=True)
class Terms:
    """A team in pick order, with what the Boss promises it."""

    team: list[Seat]
    shares: Sequence[int] | None = None
    conditions: Sequence[Condition] = ()


class Bot:
    """A bot keeps nothing between calls. All that it remembers is the public record that each turn opens with."""

    @property
    def hustle(self) -> float:
        """How keen it is to be the bot who makes the next offer."""
        return 0.0

    def pitch(self, sight: Sight, rng: Random) -> Claim:
        """What to say before the team is locked."""
        return Claim()

    def offer(self, sight: Sight, draft: Terms | None, people: Collection[Seat], rng: Random) -> MakeOffer | None:
        """A bargain to offer now. `draft` is the team that the Boss is showing."""
        return None

    def reply(self, sight: Sight, offer: Bargain, draft: Terms | None, *, may_counter: bool) -> Reply:
        return CloseOffer(sight.seat, offer.id)

    def choose(self, sight: Sight, rng: Random, *, team_size: int | None = None) -> Answer:
        """A legal answer to `sight.prompt`. The lab fixes `team_size`, which is kept to as far as the rules allow."""
        prompt = sight.prompt
        assert prompt, "a bot chooses only when it is asked"
        choice: Sequence[Option]
        match prompt.kind:
            case PromptKind.WINDOW:
                ability = usable_ability(sight)
                choice = [USE if ability and self.uses(sight, ability, rng) else PASS]
            case PromptKind.ROLL:
                choice = prompt.options
            case PromptKind.TEAM:
                least, most = prompt.min, prompt.max
                if team_size:
                    least = most = max(least, min(team_size, most))
                terms = self.form_team(sight, _numbers(prompt), range(least, most + 1), rng)
                return Answer(sight.seat, prompt.id, terms.team, terms.shares, terms.conditions)
            case PromptKind.TARGET:
                choice = [self.aim(sight, sight.book.abilities[prompt.ability or ""], _numbers(prompt), rng)]
            case PromptKind.REASSIGN:
                choice = [self.reassign(sight, _numbers(prompt), rng)]
            case PromptKind.CUT:
                choice = self.cut(sight, _numbers(prompt), prompt.min, rng)
            case PromptKind.PICK:
                choice = [self.pick(sight, _numbers(prompt), rng)]
        return Answer(sight.seat, prompt.id, choice)

    def form_team(self, sight: Sight, seats: list[Seat], sizes: range, rng: Random) -> Terms:
        raise NotImplementedError

    def uses(self, sight: Sight, ability: Ability, rng: Random) -> bool:
        raise NotImplementedError

    def aim(self, sight: Sight, ability: Ability, targets: list[Seat], rng: Random) -> Seat:
        raise NotImplementedError

    def reassign(self, sight: Sight, members: list[Seat], rng: Random) -> Seat:
        return sight.seat

    def cut(self, sight: Sight, cards: list[int], count: int, rng: Random) -> list[int]:
        """The cards that go back. A Safecracker who cuts is off the team, and so leaves it the worst."""
        return sorted(cards, reverse=True)[:count]

    def pick(self, sight: Sight, cards: list[int], rng: Random) -> int:
        return max(cards)


def usable_ability(sight: Sight) -> Ability | None:
    """What *use* would do in the open window."""
    facts, role = sight.facts, sight.hand.role
    assert facts.question
    assert role
    window = sight.book.step(facts.question.step)
    assert isinstance(window, WindowStep)
    ability = window.choice_of(sight.book, facts, sight.seat, role)
    return ability if ability and not ability.obstacle(facts, sight.seat) else None


def _numbers(prompt: Prompt) -> list[int]:
    return [int(option) for option in prompt.options]

"""What a seat is being asked. The referee checks answers against the very prompt that the player is shown."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from games.engine.rules import refusals
from games.engine.rules.commands import PASS, ROLL, USE, Answer, Option
from games.engine.rules.facts import PublicFacts, Question
from games.engine.rules.secrets import Hand
from games.engine.rules.settings import Settings
from games.engine.rules.words import PromptKind, Seat, Window


@dataclass(slots=True)
class Prompt:
    id: str
    kind: PromptKind
    options: Sequence[Option]
    min: int = 1
    max: int = 1
    window: Window | None = None
    ability: str | None = None


def _id_of(facts: PublicFacts, question: Question) -> str:
    """Made from public counts, so that it tells nothing about sealed answers."""
    return f"{facts.turn}.{question.number}"


def question_id(facts: PublicFacts) -> str | None:
    return _id_of(facts, facts.question) if facts.question else None


def yet_to_answer(question: Question, hands: Mapping[Seat, Hand]) -> list[Seat]:
    """In a countdown this is a secret."""
    return [seat for seat in question.seats if hands[seat].answered != question.number]


def prompt_for(seat: Seat, facts: PublicFacts, hand: Hand, settings: Settings) -> Prompt | None:
    question = facts.question
    if question is None or seat not in question.seats or hand.answered == question.number:
        return None
    prompt = Prompt(_id_of(facts, question), question.kind, question.options, ability=question.ability)
    match question.kind:
        case PromptKind.WINDOW:
            prompt.options, prompt.window = (USE, PASS), question.window
        case PromptKind.TEAM:
            prompt.options = [seat for seat in question.options if seat in facts.seating]
            prompt.min, prompt.max = settings.min_team, len(prompt.options)
        case PromptKind.CUT:
            prompt.options = hand.loot or []
            prompt.min = prompt.max = len(facts.seats) - len(facts.places)
        case PromptKind.ROLL:
            prompt.options = (ROLL,)
    return prompt


def check_choice(prompt: Prompt, answer: Answer) -> None:
    choice = answer.choice
    if not prompt.min <= len(choice) <= prompt.max:
        raise refusals.WrongCount(least=prompt.min, most=prompt.max)
    if any(choice.count(option) > prompt.options.count(option) for option in choice):
        raise refusals.NotAnOption

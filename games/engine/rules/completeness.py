"""A rule book that is missing a piece refuses to load, since in play the gap would show late or never."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator

from games.engine.rules.abilities import Ability, AimedAbility
from games.engine.rules.rulebook import Rulebook
from games.engine.rules.steps.automatic import Automatic
from games.engine.rules.steps.windows import WindowStep
from games.engine.rules.texts import Text, blanks_in, every_wording, figures
from games.engine.rules.words import RoleName, Window

# Each of an ability's sentences, and the blanks that it may use besides the figures.
_BLANKS: dict[str, set[str]] = {
    **{sentence: set() for sentence in ("text", "moment", "offer", "plan", "instead_of_loot")},
    **{sentence: set() for sentence in ("call", "headline", "question", "threat", "no_show")},
    **{sentence: {"seat"} for sentence in ("aiming", "unused", "dropped", "confession")},
    **{
        sentence: {"seat", "boss", "target", "role", "role_as_subject", "role_as_object", "amount", "total"}
        for sentence in ("told", "aimed")
    },
    "secret": {"target", "role", "role_as_subject", "role_as_object", "amount"},
    "verb": {"name", "amount"},
}


class IncompleteRulebook(Exception):
    """Names every missing piece, one to a line."""


def check(book: Rulebook) -> None:
    if faults := [*_roles(book), *_steps(book), *_abilities(book)]:
        raise IncompleteRulebook("\n".join([f"The {book.settings.edition} edition cannot be played.", *faults]))


def check_placed(roles: Container[RoleName]) -> None:
    """`roles` are those that some edition has."""
    if faults := [
        f"The role {name} has a file, but is in no edition's ROLES." for name in RoleName if name not in roles
    ]:
        raise IncompleteRulebook("\n".join(faults))


def _repeated(names: Iterable[str]) -> list[str]:
    return [name for name, count in Counter(names).items() if count > 1]


def _roles(book: Rulebook) -> Iterator[str]:
    for name in sorted({name for deck in book.role_decks.values() for name in deck} - book.roles.keys()):
        yield f"The role {name} is in the deck, but not in the edition's ROLES."
    for role in book.roles.values():
        for sentence in ("title", "hint", "pitch"):
            yield from _sentence(book, f"The role {role.name}", sentence, getattr(role, sentence), needed=True)
    for ability in _repeated(ability.name for role in book.roles.values() for ability in role.abilities):
        yield f"Two abilities are called {ability}."


def _steps(book: Rulebook) -> Iterator[str]:
    for name in _repeated(step.name for step in book.steps):
        yield f"Two steps are called {name}. Give the new one a name of its own."
    for step in book.steps:
        yield from _sentence(book, f"The step {step.name}", "summary", step.summary, needed=False)
        for kind in step.order:
            if kind.name not in book.abilities:
                yield f"The step {step.name} plays {kind.name}, but no role in the edition's ROLES has it."
            elif isinstance(step, Automatic) and not kind.automatic:
                yield f"The ability {kind.name} is a choice, so it belongs in a window."


def _abilities(book: Rulebook) -> Iterator[str]:
    for ability in book.abilities.values():
        owner = f"The ability {ability.name}"
        steps = [step for step in book.steps for kind in step.order if kind.name == (ability.cancels or ability).name]
        if len(steps) != 1:
            yield f"{owner} must be in the edition's STEPS once, and is there {len(steps)} times."
        called = any(isinstance(step, WindowStep) and step.window != Window.FORMING for step in steps)
        needed = _sentences_needed(ability, called=called)
        for sentence in _BLANKS:
            yield from _sentence(book, owner, sentence, getattr(ability, sentence, ""), needed=sentence in needed)
        for method in _methods_needed(ability):
            if getattr(type(ability), method) is getattr(AimedAbility if method != "use" else Ability, method):
                yield f"{owner} has no method `{method}`."


def _sentences_needed(ability: Ability, *, called: bool) -> list[str]:
    needed = ["text", "moment", "told"]
    if ability.automatic:
        needed += ["no_show"]
    else:
        needed += ["offer", "plan", "unused", "dropped", *["call"] * called]
    if isinstance(ability, AimedAbility):
        needed += ["aiming", "question", "verb"]
    return needed


def _methods_needed(ability: Ability) -> list[str]:
    needed = [] if ability.automatic else ["on_order"]
    if ability.cancels:
        return [*needed, "cancel"]
    return [*needed, "targets", "resolve"] if isinstance(ability, AimedAbility) else [*needed, "use"]


def _sentence(book: Rulebook, owner: str, name: str, text: Text, *, needed: bool) -> Iterator[str]:
    if needed and not all(every_wording(text)):
        yield f"{owner} has no sentence `{name}`."
    for blank in sorted(blanks_in(text) - _BLANKS.get(name, set()) - figures(book.settings).keys()):
        yield f"{owner} has a blank `{blank}` in `{name}`, and nothing fills it."

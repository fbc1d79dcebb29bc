"""Each variant is a setting, and a function that swaps steps in a rulebook."""

from collections.abc import Callable
from dataclasses import replace

from games.engine.rules.editions import revised
from games.engine.rules.rulebook import Rulebook
from games.engine.rules.steps import deal, end, payoff, pursuit, team
from games.engine.rules.steps.base import Step
from games.engine.rules.steps.windows import WindowStep
from games.engine.rules.words import Window


def _swap(book: Rulebook, *steps: Step) -> Rulebook:
    """Put these steps, in this order, where the steps of the same names stood."""
    names, incoming = {step.name for step in steps}, iter(steps)
    return replace(book, steps=tuple(next(incoming) if step.name in names else step for step in book.steps))


def _late_reveals(book: Rulebook) -> Rulebook:
    windows = [step for step in book.steps if isinstance(step, WindowStep)]
    late = [step for step in windows if step.window in (Window.DOUBLE_CROSS, Window.BODY_DOUBLE)]
    return _swap(book, *(step.even_after_failure() for step in late))


def _loot_draft(book: Rulebook) -> Rulebook:
    book = _swap(book, team.LockTheDraft(), deal.DrawTheDraft(), payoff.PickTheLoot())
    return replace(book, loot_deck=revised.LOOT_DECK)


# In order: a custom loot deck has the last word over the draft's.
VARIANTS: dict[str, Callable[[Rulebook], Rulebook]] = {
    "late_reveals": _late_reveals,
    "skewed_pursuit": lambda book: _swap(book, pursuit.TurnASkewedPursuitCard()),
    "boss_limit": lambda book: _swap(book, end.KeepTheBossCardUpToALimit()),
    "boss_change_card": lambda book: _swap(book, deal.TurnALootOrBossChangeCard()),
    "loot_draft": _loot_draft,
    "loot_deck": lambda book: replace(book, loot_deck=tuple(sorted(book.settings.loot_deck or ()))),
}

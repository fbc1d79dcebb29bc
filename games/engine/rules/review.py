"""What the table concludes after anything has happened: verdicts, favours kept or broken, and offers that lapse."""

from collections.abc import Iterator

from games.engine.rules import favours, offers, verdicts
from games.engine.rules.events import Event
from games.engine.rules.state import Turn


def review(turn: Turn) -> Iterator[Event]:
    """It runs after each step and each card, before the next question, so that a verdict follows its proof at once."""
    facts = turn.facts
    if facts.over:
        return
    yield from verdicts.announce(turn)
    if facts.bargains:
        yield from favours.judge(turn.book, facts)
        yield from offers.lapse(facts)

from games.rules import events
from games.sight import Sights
from games.story.sentences import Teller
from tests.support.random_play import RandomGame

# The referee's bookkeeping, which the screens show as it stands.
SILENT = {
    events.AbilityUsed,
    events.Answered,
    events.Asked,
    events.LootLaid,
    events.LootShuffled,
    events.PursuitShuffled,
    events.SeatingChanged,
    events.WindowClosed,
    events.WindowOpened,
}
NAMES = {seat: f"Player {seat}" for seat in range(100)}


def sentences(game):
    sights = Sights(game.book)
    for move in game:
        for event in move:
            sights.see(event)
            if isinstance(event, events.PublicEvent):
                yield event, Teller(game.book, sights.facts, NAMES).sentence(event)
    for what in events.Happening:
        notice = events.Notice(what, 0, 1)
        yield notice, Teller(game.book, sights.facts, NAMES).sentence(notice)


def test_every_public_event_has_a_sentence_or_is_meant_to_be_silent():
    games = (RandomGame(seed, edition, 3 + seed % 8) for seed in range(40) for edition in ("revised", "original"))
    told = set()
    for event, text in (found for game in games for found in sentences(game)):
        if text is None:
            is_the_payers_half = isinstance(event, events.CashChanged) and event.amount < 0 and event.other is not None
            assert type(event) in SILENT or is_the_payers_half, event
        else:
            told.add(type(event))
            assert text[-1] in ".!?”", text
            assert not any(slip in text for slip in ("None", "%", "_", "  ")), text
    assert told == {kind for kind in events.KINDS.values() if issubclass(kind, events.PublicEvent)} - SILENT

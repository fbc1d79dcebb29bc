"""Random games that release 1.0 refereed, each with the ledger that it made of them. Never rewrite the file."""

import lzma
from functools import reduce
from operator import or_
from pathlib import Path

import msgspec

from games.engine.rules.events import KINDS
from games.history.first_release import FirstReleaseRules
from games.history.ledger import ledger
from games.history.ledger_types import Ledger


class Recorded(msgspec.Struct, rename={"ledger": "digest"}):
    settings: dict
    events: list[reduce(or_, KINDS.values())]
    ledger: Ledger


def test_its_games_are_summed_up_as_it_summed_them_up(dearer_discards):
    packed = Path(__file__).with_name("first_release.json.xz").read_bytes()
    games = msgspec.json.decode(lzma.decompress(packed), type=list[Recorded])
    for game in games:
        assert ledger(FirstReleaseRules(game.settings), game.events) == game.ledger
    assert "discard_loot" in {it.ability for game in games for turn in game.ledger.turns for it in turn.unused}

"""Random games that release 1.0 refereed, each with the digest that it made of them. Never rewrite the file."""

import lzma
from functools import reduce
from operator import or_
from pathlib import Path

import msgspec

from games.engine.rules.events import KINDS
from games.history.digest import digest
from games.history.digest_types import Digest
from games.history.first_release import FirstReleaseRules


class Recorded(msgspec.Struct):
    settings: dict
    events: list[reduce(or_, KINDS.values())]
    digest: Digest


def test_its_games_are_summed_up_as_it_summed_them_up(dearer_discards):
    packed = Path(__file__).with_name("first_release.json.xz").read_bytes()
    games = msgspec.json.decode(lzma.decompress(packed), type=list[Recorded])
    for game in games:
        assert digest(FirstReleaseRules(game.settings), game.events) == game.digest
    assert "discard_loot" in {it.ability for game in games for turn in game.digest.turns for it in turn.unused}

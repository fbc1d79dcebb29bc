"""Worded replays and reels, kept so that each is worded once for a room full of phones."""

import hashlib
import threading
import zlib
from collections.abc import Callable

import msgspec
from django.core.cache.backends.locmem import LocMemCache
from django.utils.translation import get_language

from games.history.finished import FinishedGame

# Together these bound each process's copy at 16 MB. Entries are compressed, and a usual one is about 10 KB.
MOST_KEPT, LARGEST_KEPT = 64, 256 * 1024

cache = LocMemCache("recaps", {"TIMEOUT": None, "OPTIONS": {"MAX_ENTRIES": MOST_KEPT}})

# One is worded at a time. Callers who ask together share the result, and moves compete with one thread at most.
_one_at_a_time = threading.Lock()


def told_once(what: str, game: FinishedGame, tell: Callable[[FinishedGame], bytes]) -> bytes:
    """What `tell` makes of the game, from the cache if it is there.

    The key holds the languages and the players' names and faces, so nothing ever needs clearing. It also holds the
    recap, or the log's length until there is one, since a game restored from a backup can end differently.
    """
    people = [(seat, it.name, it.mark, it.face, it.human) for seat, it in sorted(game.players.items())]
    inputs = [people, game.row.table.screen_language, game.packed_recap or game.row.events.count()]
    contents = hashlib.sha256(msgspec.json.encode(inputs)).hexdigest()
    key = f"{what}:{game.row.pk}:{get_language()}:{contents}"
    if (kept := cache.get(key)) is None:
        with _one_at_a_time:
            if (kept := cache.get(key)) is None:
                kept = zlib.compress(tell(game))
                if len(kept) <= LARGEST_KEPT:
                    cache.set(key, kept)
    return zlib.decompress(kept)


def json_once(what: str, game: FinishedGame, tell: Callable[[FinishedGame], msgspec.Struct]) -> msgspec.Raw:
    return msgspec.Raw(told_once(what, game, lambda game: msgspec.json.encode(tell(game))))

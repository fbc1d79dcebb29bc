"""Rate limits. Each is far above what a party needs, and only strangers are counted by address."""

from collections.abc import Iterator
from contextlib import contextmanager

from games.tables.errors import BadToken, UnknownCode
from heist_service.plumbing.web.limits import Limit

NEW_TABLES = Limit("tables", 300, seconds=3600)  # by address
JOINS = Limit("joins", 300, seconds=300)  # by address, with requests for a seat
WRONG_GUESSES = Limit("guesses", 40, seconds=60)  # by address
RECAPS = Limit("recaps", 300, seconds=60)  # by address: replays and reels
MOVES = Limit("moves", 1200, seconds=60)  # by seat token: every call that has one
CLAIMS = Limit("claims", 60, seconds=60)  # by seat token


@contextmanager
def counting_guesses(address: str, *, has_token: bool) -> Iterator[None]:
    """Count wrong codes and tokens by address. Past the limit it is refused, except for calls with a good token."""
    if not has_token:
        WRONG_GUESSES.check(address)
    try:
        yield
    except (UnknownCode, BadToken):  # a made-up token would otherwise tell a real code from a wrong one
        WRONG_GUESSES.spend(address)
        raise

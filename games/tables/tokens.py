"""Seat tokens. They are long and random, so a plain SHA-256 is enough to store them by."""

import hashlib
import secrets

from django.utils.crypto import salted_hmac

PREFIX = "seat_"
OPENER_PREFIX = "opener_"


def new_token() -> str:
    return PREFIX + secrets.token_urlsafe(24)


def derived_token(seed: str) -> str:
    """The same for the same seed, so that a retry can be given it again although only its digest is stored."""
    return PREFIX + salted_hmac("games.tokens.derived", seed, algorithm="sha256").hexdigest()[:48]


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()

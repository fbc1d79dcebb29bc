"""Seat tokens. They are long and random, so a plain SHA-256 is enough to store them by."""

import hashlib
import secrets

PREFIX = "seat_"


def new_token() -> str:
    return PREFIX + secrets.token_urlsafe(24)


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()

"""The secrets that reach a gang and run it."""

import secrets

from django.utils.crypto import constant_time_compare, salted_hmac

from games.tables.tokens import digest
from gangs.models import Gang

OWNER_PREFIX = "gang_"


def new_key() -> str:
    return secrets.token_urlsafe(16)


def new_owner_token() -> str:
    return OWNER_PREFIX + secrets.token_urlsafe(24)


def repeatable_owner_token(table_id: int, idempotency_key: str) -> str:
    """The same for a retry, so that a lost reply does not leave a gang that nobody can run."""
    return OWNER_PREFIX + salted_hmac("gangs.owner", f"{table_id} {idempotency_key}", algorithm="sha256").hexdigest()


def home_token(gang: Gang) -> str:
    """Runs the gang too. Only the laptop's own browser is given it, and it changes with the owner's."""
    return OWNER_PREFIX + salted_hmac("gangs.home", f"{gang.pk} {gang.owner_digest}", algorithm="sha256").hexdigest()


def account_token(gang: Gang) -> str:
    """Runs the gang too. Only the account that keeps the gang is given it, and it changes with that one's password."""
    assert gang.owner
    seed = f"{gang.pk} {gang.owner_digest} {gang.owner.get_session_auth_hash()}"
    return OWNER_PREFIX + salted_hmac("gangs.account", seed, algorithm="sha256").hexdigest()


def runs(token: str, gang: Gang) -> bool:
    if constant_time_compare(digest(token), gang.owner_digest) or constant_time_compare(token, home_token(gang)):
        return True
    return bool(gang.owner and gang.owner.is_active) and constant_time_compare(token, account_token(gang))


def opens(key: str, gang: Gang) -> bool:
    return constant_time_compare(key, gang.key)

"""Rate limits on proving who you are.

Wrong guesses count first against one username at one address, so they block neither the rest of the room nor that
account elsewhere. The wider limits stop guessing in bulk, except where the account has signed in before.
"""

from collections.abc import Callable

from django.utils.crypto import salted_hmac

from accounts.models import User
from accounts.usernames import username_key
from heist_service.plumbing.web.limits import Limit

SIGN_UPS = Limit("sign-ups", 200, seconds=3600)  # by address
TRIES = Limit("tries", 60, seconds=300)  # by username and address, right or wrong
WRONG_HERE = Limit("wrong-here", 10, seconds=300)  # by username and address
WRONG_CODES = Limit("wrong-codes", 10, seconds=300)  # by username and address
WRONG_FROM_ADDRESS = Limit("wrong-from-address", 200, seconds=300)
WRONG_FOR_USERNAME = Limit("wrong-for-username", 200, seconds=3600)  # more than one address can spend
CALLS = Limit("account-calls", 600, seconds=60)  # by account
EXPORTS = Limit("exports", 20, seconds=3600)  # by account

ADDRESSES_KEPT = 5


def _address_hash(user: User, address: str) -> str:
    # The salt is part of what is stored, so it cannot change.
    return salted_hmac("accounts.haunts", f"{user.pk} {address}", algorithm="sha256").hexdigest()[:16]


def remember_address(user: User, address: str) -> None:
    user.known_addresses = list(dict.fromkeys([_address_hash(user, address), *user.known_addresses]))[:ADDRESSES_KEPT]
    user.save(update_fields=["known_addresses"])


def _password_limits(username: str, address: str) -> dict[Limit, object]:
    """Each limit on wrong guesses that applies, with what it counts by."""
    key, account = username_key(username), User.objects.called(username).first()
    if account and _address_hash(account, address) in account.known_addresses:
        return {WRONG_HERE: (key, address)}
    return {WRONG_HERE: (key, address), WRONG_FROM_ADDRESS: address, WRONG_FOR_USERNAME: key}


def try_password(username: str, address: str, attempt: Callable[[], User | None]) -> User | None:
    """Run the attempt, unless there have been too many. It returns None for a wrong guess."""
    counted = _password_limits(username, address)
    for limit, by in counted.items():
        limit.check(by)
    TRIES.spend((username_key(username), address))
    if (user := attempt()) is None:
        for limit, by in counted.items():
            limit.spend(by)
    return user


def try_recovery_code(username: str, address: str, attempt: Callable[[], User | None]) -> User | None:
    """The same for a recovery code. Wrong passwords do not block it, since its user has often just tried many."""
    here = (username_key(username), address)
    WRONG_CODES.check(here)
    if (user := attempt()) is None:
        for limit, by in {WRONG_CODES: here, **_password_limits(username, address)}.items():
            limit.spend(by)
    return user

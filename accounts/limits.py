"""Rate limits on proving who you are.

Wrong guesses count first against one username at one address, so neither a room nor an account pays for somebody
else's. The wider limits stop guessing in bulk, and do not apply at an address where the account has signed in before.
"""

from collections.abc import Callable

from django.utils.crypto import salted_hmac

from accounts.models import User
from accounts.usernames import username_key
from heist_service.web.limits import Limit

SIGN_UPS = Limit("sign-ups", 200, seconds=3600)  # by address
TRIES = Limit("tries", 60, seconds=300)  # by username and address, right or wrong
WRONG_HERE = Limit("wrong-here", 10, seconds=300)  # by username and address
WRONG_FROM_ADDRESS = Limit("wrong-from-address", 200, seconds=300)
WRONG_FOR_USERNAME = Limit("wrong-for-username", 200, seconds=3600)  # more than one address can spend
CALLS = Limit("account-calls", 600, seconds=60)  # by account
EXPORTS = Limit("exports", 20, seconds=3600)  # by account

HAUNTS_KEPT = 5


def _haunt(user: User, address: str) -> str:
    return salted_hmac("accounts.haunts", f"{user.pk} {address}", algorithm="sha256").hexdigest()[:16]


def remember_address(user: User, address: str) -> None:
    user.haunts = list(dict.fromkeys([_haunt(user, address), *user.haunts]))[:HAUNTS_KEPT]
    user.save(update_fields=["haunts"])


def guess(username: str, address: str, attempt: Callable[[], User | None]) -> User | None:
    """Run an attempt to prove a username, unless there have been too many. None is a wrong guess."""
    key, account = username_key(username), User.objects.called(username).first()
    counted: dict[Limit, object] = {WRONG_HERE: (key, address)}
    if not (account and _haunt(account, address) in account.haunts):
        counted |= {WRONG_FROM_ADDRESS: address, WRONG_FOR_USERNAME: key}
    for limit, by in counted.items():
        limit.check(by)
    TRIES.spend((key, address))
    proven = attempt()
    if proven is None:
        for limit, by in counted.items():
            limit.spend(by)
    return proven

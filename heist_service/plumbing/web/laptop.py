"""The laptop's token, by which the browser of the computer that runs Heist at home proves itself.

It is in the address that Heist opens and prints. A network address would prove nothing, because whoever comes through
a tunnel also connects from this computer.
"""

from django.conf import settings
from django.http import HttpRequest
from django.utils.crypto import constant_time_compare, salted_hmac

PREFIX = "laptop_"


def at_home() -> bool:
    return not (settings.PRODUCTION or settings.REDIS_URL)


def token() -> str:
    """It follows from the secret key, so a browser's copy still works after a restart."""
    return PREFIX + salted_hmac("heist.laptop", "", algorithm="sha256").hexdigest()[:32]


def is_caller(request: HttpRequest) -> bool:
    """Whether the request carries the token. A hosted service has no laptop."""
    scheme, _, given = request.headers.get("Authorization", "").partition(" ")
    return at_home() and scheme.lower() == "bearer" and constant_time_compare(given.strip(), token())

"""Usernames, as people really type them."""

import regex
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from games.names import name_key, tidy_name

LONGEST_USERNAME = 64

_TWIN_ALPHABETS = [regex.compile(rf"\p{{{script}}}") for script in ("Latin", "Greek", "Cyrillic")]


def username_key(typed: str) -> str:
    """The same for any letter case, spacing or Unicode form of a username."""
    return name_key(tidy_name(typed)).replace(" ", "")


def validate_username(username: str) -> None:
    key = username_key(username)
    if not key or len(username) > LONGEST_USERNAME:
        raise ValidationError(
            _("A username has 1 to %(most)d characters that can be seen.") % {"most": LONGEST_USERNAME}
        )
    if sum(bool(alphabet.search(key)) for alphabet in _TWIN_ALPHABETS) > 1:
        raise ValidationError(_("A username cannot mix Latin, Greek and Cyrillic letters, because they look alike."))

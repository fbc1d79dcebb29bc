"""`{% load names %}`: keeps the names in a sentence from a browser that translates the page."""

import re
from collections.abc import Collection

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

register = template.Library()


@register.filter
def marking(sentence: str, names: Collection[str]) -> SafeString:
    """Longer names are tried first, since one name may begin with another."""
    any_name = "|".join(re.escape(name) for name in sorted(names, key=len, reverse=True))
    parts = re.split(rf"(?<!\w)({any_name})(?!\w)", sentence)
    marked = (format_html('<bdi translate="no">{}</bdi>', part) if at % 2 else part for at, part in enumerate(parts))
    return format_html_join("", "{}", ((part,) for part in marked))

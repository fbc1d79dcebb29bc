"""`{% load assets %}`: scripts that a browser fetches once, and in few requests."""

from django import template
from django.conf import settings
from django.templatetags.static import static
from django.utils.html import format_html

from heist_service.plumbing.assets import bundles, catalog

register = template.Library()
register.simple_tag(catalog.catalog_url)


@register.simple_tag
def bundled_module(name: str) -> str:
    """A module and its imports as one script. With HEIST_DEBUG on they come as written, for the browser's debugger."""
    if settings.DEBUG:
        return format_html('<script type="module" src="{}"></script>', static(name))
    return format_html('<script defer src="{}"></script>', static(name.removesuffix(".js") + bundles.SUFFIX))

"""Django's JavaScript catalogue, at an address that names its language and its hash so that browsers can keep it."""

import functools

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import translation
from django.utils.http import urlencode
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe
from django.views.i18n import JavaScriptCatalog

from heist_service.plumbing.assets.middleware import FOREVER
from heist_service.plumbing.assets.storage import short_hash


def catalog_url() -> str:
    language = translation.get_language() or settings.LANGUAGE_CODE
    return f"{reverse('catalog')}?{urlencode({'language': language, 'v': short_hash(_script(language))})}"


@require_safe
@gzip_page
def catalog(request: HttpRequest) -> HttpResponse:
    language = request.GET.get("language", "")
    if language not in dict(settings.LANGUAGES):
        language = translation.get_language() or settings.LANGUAGE_CODE
    script = _script(language)
    caching = FOREVER if request.GET.get("v") == short_hash(script) else "no-store"
    return HttpResponse(script, "text/javascript; charset=utf-8", headers={"Cache-Control": caching})


@functools.cache
def _script(language: str) -> bytes:
    with translation.override(language):
        return JavaScriptCatalog(packages=["games"]).get(HttpRequest()).content

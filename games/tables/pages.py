"""The start page, the phone and the shared screen. They are shells: what they show comes from the API."""

import msgspec
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import translation
from django.views.decorators.http import require_safe

from games.engine.rules.words import RoleName
from games.models import Table
from games.names import LONGEST_CODE, tidy_code
from games.tables import languages, limits
from games.tables.errors import UnknownCode
from games.tables.presenters.invitations import invitations
from heist_service.plumbing.errors import ServiceError
from heist_service.plumbing.web import laptop, visitors
from heist_service.plumbing.web.addresses import client_address, public_urls
from heist_service.plumbing.web.errors import as_http

SCREEN_LANGUAGE = "heist_screen_language"  # a cookie, set by screen/language.js


@require_safe
def start(request: HttpRequest) -> HttpResponse:
    visitors.note(request)
    return render(request, "games/start.html")


@require_safe
def table_page(request: HttpRequest, code: str, page: str) -> HttpResponse:
    visitors.note(request)
    tidy = tidy_code(code)
    if not 0 < len(tidy) <= LONGEST_CODE:
        raise Http404
    if tidy != code:
        return redirect(page, code=tidy)
    if page == "screen":
        usual = translation.get_language_from_request(request)
        translation.activate(languages.choose(request.COOKIES.get(SCREEN_LANGUAGE), usual))
    context = {
        "code": code,
        "at_home": laptop.at_home(),
        "invitations": msgspec.to_builtins(invitations(public_urls(request), code)),
        "roles": list(RoleName),
    }
    return render(request, f"games/{page}.html", context, status=_status(request, code))


def _status(request: HttpRequest, code: str) -> int:
    """After too many wrong guesses every code gets a 200: the guesser learns nothing, and a seated phone can reload."""
    try:
        with limits.counting_guesses(client_address(request), has_token=False):
            if not Table.objects.filter(code=code).exists():
                raise UnknownCode
    except ServiceError as refusal:
        return 404 if as_http(refusal).status == 404 else 200
    return 200

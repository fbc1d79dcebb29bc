"""The start page, the phone and the shared screen. They are shells: what they show comes from the API."""

import segno
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from games import limits
from games.errors import UnknownCode
from games.models import Table
from games.names import LONGEST_CODE, tidy_code
from games.rules.words import RoleName
from heist_service.errors import ServiceError
from heist_service.web.addresses import client_address, public_urls
from heist_service.web.errors import as_http


@require_safe
def start(request: HttpRequest) -> HttpResponse:
    return render(request, "games/start.html")


@require_safe
def table_page(request: HttpRequest, code: str, page: str) -> HttpResponse:
    tidy = tidy_code(code)
    if not 0 < len(tidy) <= LONGEST_CODE:
        raise Http404
    if tidy != code:
        return redirect(page, code=tidy)
    context = {"code": code, "invitations": _invitations(request, code), "roles": list(RoleName)}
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


def qr_code(text: str) -> str:
    """As a `data:` URL."""
    return segno.make_qr(text).svg_data_uri(light="#fff")


def _invitations(request: HttpRequest, code: str) -> list[dict[str, str]]:
    """Each address that phones might reach, best first, with its QR code."""
    links = {base: base + reverse("phone", kwargs={"code": code}) for base in public_urls(request)}
    return [{"address": base.partition("//")[2], "url": url, "qr": qr_code(url)} for base, url in links.items()]

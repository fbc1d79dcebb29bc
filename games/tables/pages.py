"""The start page, the phone and the shared screen. They are shells: what they show comes from the API."""

from datetime import timedelta

import msgspec
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone, translation
from django.views.decorators.http import require_safe

from games.engine.rules.words import RoleName
from games.models import Player, Proof, Status, Table, Watcher
from games.names import LONGEST_CODE, tidy_code
from games.tables import languages, limits
from games.tables.errors import UnknownCode
from games.tables.presenters.invitations import invitations
from heist_service.plumbing.errors import ServiceError
from heist_service.plumbing.web import laptop, visitors
from heist_service.plumbing.web.addresses import client_address, public_urls
from heist_service.plumbing.web.errors import as_http

TONIGHT = timedelta(days=1)
SCREEN_LANGUAGE = "heist_screen_language"  # a cookie, set by screen/language.js


@require_safe
def start(request: HttpRequest) -> HttpResponse:
    visitors.note(request)
    own_tables = _tables_of(request.user.pk) if request.user.pk else []
    return render(request, "games/start.html", {"own_tables": own_tables})


def _tables_of(user_id: int) -> list[str | None]:
    """The codes of the tables where an account has a seat or is watching, unless their night is over."""
    own = {"person__user": user_id, "proof": Proof.OWN}
    seated, watching = Player.objects.filter(left_at=None, **own), Watcher.objects.filter(**own)
    tables = Table.objects.filter(Q(pk__in=seated.values("table")) | Q(pk__in=watching.values("table")))
    tonight = tables.exclude(code=None).exclude(status=Status.FINISHED, active_at__lt=timezone.now() - TONIGHT)
    return list(tonight.order_by("-active_at").values_list("code", flat=True))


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
    """404 for an unknown code. After too many of those it is always 200, so that guessing tells nothing."""
    try:
        with limits.counting_guesses(client_address(request), has_token=False):
            if not Table.objects.filter(code=code).exists():
                raise UnknownCode
    except ServiceError as refusal:
        return 404 if as_http(refusal).status == 404 else 200
    return 200

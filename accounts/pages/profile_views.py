"""The pages that show an account: its profile, its history, its grudge book and its settings."""

from operator import attrgetter
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts import limits
from accounts.api.bodies import PageQuery
from accounts.api.stats import EXPORT_HEADERS
from accounts.models import User
from accounts.pages import charts
from accounts.pages.charts import Rate
from accounts.selectors import grudges, profile
from accounts.services import account
from accounts.shapes import Rival, Stats
from games.engine.rules.words import RoleName
from games.tables.story.lines import role_title
from heist_service.plumbing.errors import ServiceError
from heist_service.plumbing.web.addresses import public_urls
from heist_service.plumbing.web.codec import encode

LATEST_GAMES = 3


def _user(request: HttpRequest) -> User:
    assert isinstance(request.user, User)
    return request.user


def _charted(stats: Stats) -> dict[str, Any]:
    titles = {it.role: role_title(it.role) for it in stats.roles}
    takes = [role.cash / role.heists for role in stats.roles]
    games = {it.place: it.games for it in stats.places}
    places = [games.get(place, 0) for place in range(1, max([3, *games]) + 1)]
    best = max(stats.roles, key=lambda role: (role.role != RoleName.BOSS, role.cash / role.heists), default=None)
    return {
        "stats": stats,
        "best": best and {"role": best.role, "title": titles[best.role]},
        "line": charts.line(stats.ratings),
        "wins": Rate(stats.wins, stats.games),
        "as_boss": Rate(stats.boss_successes, stats.boss_heists),
        "lies": Rate(stats.lies, stats.claims),
        "caught": Rate(stats.lies_caught, stats.lies),
        "promises": Rate(stats.favours_kept, stats.favours_kept + stats.favours_broken),
        "proved": Rate(stats.claims_proved, stats.claims - stats.lies),
        "places": list(zip(places, charts.bars(places), strict=True)),
        "roles": [
            {"stats": role, "title": titles[role.role], "take": abs(take), "loss": take < 0, "bar": bar}
            for role, take, bar in zip(stats.roles, takes, charts.bars(takes), strict=True)
        ],
    }


@require_safe
@login_required
def own_profile(request: HttpRequest) -> HttpResponse:
    user = _user(request)
    context = _charted(profile.stats(user)) | {"history": profile.history(user, size=LATEST_GAMES)}
    return render(request, "accounts/profile.html", context)


@require_safe
def shared_profile(request: HttpRequest, key: str) -> HttpResponse:
    if (user := profile.by_share_key(key)) is None:
        raise Http404
    stats = profile.stats(user)
    response = render(request, "accounts/shared_profile.html", _charted(stats))
    response["X-Robots-Tag"] = "noindex"
    return response


@require_safe
@login_required
def history(request: HttpRequest) -> HttpResponse:
    query = PageQuery(data=request.GET)
    if not query.is_valid():
        raise Http404
    page = query.validated_data["page"]
    past = profile.history(_user(request), page)
    if page > 1 and not past.games:
        raise Http404
    return render(request, "accounts/history.html", {"history": past, "page": page})


def _headlines(rivals: list[Rival]) -> list[dict[str, object]]:
    titles = {
        "robbed_by": (_("Robs you most"), "role-pickpocket"),
        "busted_by": (_("Busts you most"), "siren"),
        "betrayed_by": (_("Betrays you most"), "close"),
        "lied_by": (_("Your clumsiest liar"), "eye"),
        "picked_by": (_("Picks you most"), "role-boss"),
        "robbed": (_("Your favourite victim"), "cash"),
    }
    return [
        {"title": title, "emblem": emblem, "rival": worst}
        for deed, (title, emblem) in titles.items()
        if (worst := max(rivals, key=attrgetter(deed), default=None)) and getattr(worst, deed)
    ]


@require_safe
@login_required
def grudge_book(request: HttpRequest) -> HttpResponse:
    rivals = grudges.rivals(_user(request))
    return render(request, "accounts/grudges.html", {"rivals": rivals, "headlines": _headlines(rivals)})


@require_safe
@login_required
def settings(request: HttpRequest) -> HttpResponse:
    path = profile.account(_user(request)).shared_profile
    return render(request, "accounts/settings.html", {"link": path and public_urls(request)[0] + path})


@require_safe
@login_required
def export(request: HttpRequest) -> HttpResponse:
    user = _user(request)
    try:
        limits.EXPORTS.spend(user.pk)
    except ServiceError as refusal:
        messages.error(request, refusal.detail)
        return redirect("account-settings")
    return HttpResponse(encode(profile.export(user)), "application/json", headers=EXPORT_HEADERS)


@require_POST
@login_required(redirect_field_name=None)
def sharing(request: HttpRequest) -> HttpResponse:
    account.share(_user(request), on="share" in request.POST)
    return redirect("account-settings")

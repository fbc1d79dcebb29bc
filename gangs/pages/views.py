"""The gang's page, with its tabs. Whoever has the link may read it."""

from collections.abc import Callable
from functools import wraps
from tempfile import TemporaryFile
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import FileResponse, Http404, HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from accounts.api.bodies import PageQuery
from accounts.models import User
from games.history.export import games_csv, turns_csv, write_xlsx
from games.models import Proof
from gangs import limits
from gangs.models import Gang
from gangs.pages import race
from gangs.selectors import nights, standings, totals
from gangs.services import members
from heist_service.plumbing.errors import ServiceError
from heist_service.plumbing.web.addresses import client_address
from heist_service.plumbing.web.errors import refused

View = Callable[..., HttpResponseBase]
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def gang_page(view: View) -> View:
    """Gives the view the gang in place of its key."""

    @wraps(view)
    def with_gang(request: HttpRequest, key: str, **others: Any) -> HttpResponseBase:
        try:
            limits.CALLS.spend(client_address(request))
            response = view(request, totals.by_key(key), **others)
        except totals.NoSuchGang as gone:
            response = render(request, "gangs/gone.html", {"detail": gone.detail}, status=404)
        except ServiceError as refusal:
            response = refused(request, refusal)
        response["X-Robots-Tag"] = "noindex"
        return response

    return with_gang


@require_safe
@gang_page
def overview(request: HttpRequest, gang: Gang) -> HttpResponse:
    found, this_year = standings.overview(gang), "year" in request.GET
    context = {
        "gang": gang,
        "overview": found,
        "this_year": this_year,
        "season": found.this_year if this_year else found,
        "tracks": race.tracks(found.race),
    }
    return render(request, "gangs/overview.html", context)


@require_safe
@gang_page
def night_by_night(request: HttpRequest, gang: Gang) -> HttpResponse:
    query = PageQuery(data=request.GET)
    if not query.is_valid():
        raise Http404
    page = query.validated_data["page"]
    past = nights.nights(gang, page)
    if page > 1 and not past.nights:
        raise Http404
    return render(request, "gangs/nights.html", {"gang": gang, "past": past, "page": page})


@require_safe
@gang_page
def grudges(request: HttpRequest, gang: Gang) -> HttpResponse:
    """One member against each of the others."""
    scores = totals.totals(gang).all_time.scores
    rivals = {member.pk: member for member in gang.members.filter(pk__in=scores)}
    for rival in rivals.values():
        rival.name = rival.shown_name
    listed = sorted(rivals.values(), key=lambda member: member.name.casefold()) if len(rivals) > 1 else []
    chosen = next((it for it in listed if str(it.pk) == request.GET.get("member")), listed[0] if listed else None)
    between = sorted(standings.between_members(gang, chosen).items()) if chosen else []
    duels = [(rivals[other], counts) for (_chosen, other), counts in between if other in rivals]
    duels.sort(key=lambda duel: -duel[1]["games"])
    return render(request, "gangs/grudges.html", {"gang": gang, "members": listed, "chosen": chosen, "duels": duels})


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
@gang_page
def link_account(request: HttpRequest, gang: Gang) -> HttpResponse:
    """Asks which member the reader is, and undoes a wrong answer. Without proof, the owner is asked to approve."""
    user = request.user
    assert isinstance(user, User)
    if request.method == "POST":
        _change_link(request, gang, user)
        return redirect("gang-account", gang.key)
    context: dict[str, Any] = {"gang": gang, "asked": totals.link_requests(gang).filter(user=user).first()}
    if linked := gang.members.filter(person__user=user).first():
        by_name = linked.seats.filter(proof=Proof.NAME, results__in_person=True).exclude(name="")
        context |= {"linked": linked, "guest_games": by_name.count(), "proven": members.is_proven(linked, user)}
        context["can_unlink"] = members.can_unlink(linked)
    else:
        taken = {it.pk for it in gang.members.select_related("person") if members.is_taken(it)}
        context["unlinked"] = [it for it in standings.overview(gang).members if it.id not in taken and not it.former]
    return render(request, "gangs/account.html", context)


def _change_link(request: HttpRequest, gang: Gang, user: User) -> None:
    chosen = request.POST.get("member", "")
    member = next((it for it in gang.members.all() if str(it.pk) == chosen), None)
    try:
        if "withdraw" in request.POST:
            totals.link_requests(gang).filter(user=user).delete()
        elif member is None:
            messages.error(request, _("Choose your name."))
        elif "unlink" not in request.POST:
            (members.link if members.is_proven(member, user) else members.ask_to_link)(member, user)
        elif member.person.user == user:
            members.unlink(member)
    except ServiceError as refusal:
        messages.error(request, refusal.detail)


@require_safe
@gang_page
def run(request: HttpRequest, gang: Gang) -> HttpResponse:
    """A shell. Its script holds the owner's token, and calls the API."""
    return render(request, "gangs/run.html", {"gang": gang})


@require_safe
@gang_page
def spreadsheet(request: HttpRequest, gang: Gang, sheet: str) -> StreamingHttpResponse:
    limits.EXPORTS.spend(gang.pk)
    rows = {"games": games_csv, "turns": turns_csv}[sheet](totals.finished_games(gang))
    headers = {"Content-Disposition": f'attachment; filename="{sheet}.csv"'}
    return StreamingHttpResponse(rows, content_type="text/csv; charset=utf-8", headers=headers)


@require_safe
@gang_page
def workbook(request: HttpRequest, gang: Gang) -> FileResponse:
    limits.EXPORTS.spend(gang.pk)
    file = TemporaryFile()  # noqa: SIM115 - the response closes it.
    write_xlsx(totals.finished_games(gang), file)
    file.seek(0)
    return FileResponse(file, as_attachment=True, filename="heist.xlsx", content_type=XLSX)

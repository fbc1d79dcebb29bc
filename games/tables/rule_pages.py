"""What a link to a set of rules opens. The link holds the rules themselves, so nothing is stored."""

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from games.engine.rules.rule_sets import query_for, read_query
from games.engine.rules.settings_reader import BadSettings
from games.tables import errors
from games.tables.guide.rule_files import file_name, rule_file
from games.tables.guide.setting_texts import describe


@require_safe
def rules_page(request: HttpRequest, *, as_file: bool = False) -> HttpResponse:
    try:
        settings = read_query(request.GET.urlencode())
    except BadSettings as bad:
        return render(request, "games/rules.html", {"mistake": errors.from_bad_settings(bad).detail}, status=400)
    if as_file:
        download = {"Content-Disposition": content_disposition_header(True, file_name(settings))}
        return HttpResponse(rule_file(settings), "text/plain; charset=utf-8", headers=download)
    context = {
        "name": settings.name,
        "lines": describe(msgspec.structs.replace(settings, name="")),
        "settings": msgspec.to_builtins(settings),
        "query": query_for(settings),
    }
    return render(request, "games/rules.html", context)

from django.db import DatabaseError, InterfaceError, connection
from django.http import HttpRequest, HttpResponseBase, JsonResponse
from django.views.decorators.http import require_safe

from heist_service.plumbing.storage import damage
from heist_service.plumbing.web.middleware import GetResponse


@require_safe
def health(request: HttpRequest) -> JsonResponse:
    """Ready means that the database answers, and has shown no damage. Redis is not needed for a move."""
    if damage.found.is_set():
        return JsonResponse({"status": "damaged_database"}, status=503)
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except (DatabaseError, InterfaceError):
        return JsonResponse({"status": "no_database"}, status=503)
    return JsonResponse({"status": "ok"})


def health_check(get_response: GetResponse) -> GetResponse:
    """Middleware that answers /healthz before the host is checked, as probes come by address and over plain http."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.path != "/healthz":
            return get_response(request)
        response = health(request)
        response["Content-Length"] = len(response.content)
        return response

    return middleware

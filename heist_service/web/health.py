from django.db import InterfaceError, OperationalError, connection
from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_safe

from heist_service.web.middleware import GetResponse


@require_safe
def health(request: HttpRequest) -> JsonResponse:
    """Ready means that the database answers. Moves succeed without Redis, so it is not asked."""
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except (OperationalError, InterfaceError):
        return JsonResponse({"status": "no_database"}, status=503)
    return JsonResponse({"status": "ok"})


def health_check(get_response: GetResponse) -> GetResponse:
    """Middleware that answers /healthz before the host is checked, as probes come by address and over plain http."""
    return lambda request: health(request) if request.path == "/healthz" else get_response(request)

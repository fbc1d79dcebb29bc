"""At home, the laptop's own browser is given every gang, and a token that runs each."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from gangs import keys
from gangs.models import Gang
from heist_service.plumbing.web.addresses import is_own_browser


def _from_the_laptop(request: HttpRequest) -> bool:
    """A proxy or a tunnel also connects from this computer, so any sign of one is enough to refuse."""
    hosted = settings.REDIS_URL or settings.HEIST_PUBLIC_URL or settings.HEIST_TRUSTED_PROXIES
    # A browser sets Origin itself. It gives away another site's page, and a proxy that rewrites Host.
    own_page = request.headers.get("Origin") == f"http://{request.get_host()}"
    return not hosted and own_page and is_own_browser(request)


@csrf_exempt
@require_POST
def every_gang(request: HttpRequest) -> HttpResponse:
    """It changes nothing, but is a POST because browsers send no Origin with a GET. Anybody else gets an empty list."""
    gangs = Gang.objects.order_by("-created_at") if _from_the_laptop(request) else []
    listed = [{"id": gang.pk, "name": gang.name, "key": gang.key, "token": keys.home_token(gang)} for gang in gangs]
    return JsonResponse({"gangs": listed})

"""At home, the laptop's own browser is given every gang, and a token that runs each."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from gangs import keys
from gangs.models import Gang
from heist_service.plumbing.web import laptop


@csrf_exempt
@require_POST
def every_gang(request: HttpRequest) -> HttpResponse:
    """Anybody without the laptop's token gets an empty list."""
    gangs = Gang.objects.order_by("-created_at") if laptop.is_caller(request) else []
    listed = [{"id": gang.pk, "name": gang.name, "key": gang.key, "token": keys.home_token(gang)} for gang in gangs]
    return JsonResponse({"gangs": listed})

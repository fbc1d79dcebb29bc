"""What the accounts' routes share."""

from collections.abc import Callable, Sequence
from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiExample, OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework.request import Request
from rest_framework.serializers import Serializer
from rest_framework.views import APIView

from accounts import limits
from accounts.models import User
from games.api.base import Method
from heist_service.web import schema
from heist_service.web.addresses import client_address
from heist_service.web.bodies import checked
from heist_service.web.errors import ApiError


class Route(APIView):
    @property
    def address(self) -> str:
        return client_address(self.request)

    def read(self, shape: type[Serializer[Any]], data: object = None) -> dict[str, Any]:
        """The body, unless other `data` is given."""
        return checked(shape, self.request.data if data is None else data)


class OpenRoute(Route):
    """Any token is ignored, so that a stale one does not stand in the way of getting a new one."""

    authentication_classes = ()


class AccountRoute(Route):
    user: User

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        if not isinstance(request.user, User):
            raise ApiError(401, "bad_token", _("You need to be signed in to an account for this."))
        self.user = request.user
        limits.CALLS.spend(self.user.pk)


def documented(
    name: str,
    reply: object = None,
    example: object = None,
    *,
    status: int = 200,
    body: tuple[type[Serializer[Any]], object] | None = None,
    refusals: Sequence[int] = (),
    anyone: bool = False,
    parameters: Sequence[OpenApiParameter] = (),
) -> Callable[[Method], Method]:
    """The route's entry in the OpenAPI schema. `body` is a shape with an example, and the docstring describes it."""
    failures = {429, 503, *refusals, *(() if anyone else (401,)), *((400, 413, 415) if body else ())}
    success = OpenApiResponse(reply, "Done.", [OpenApiExample(name, example)] if example else [])
    return extend_schema(
        operation_id=name,
        summary=name.replace("_", " ").capitalize(),
        request=body and body[0],
        responses={status: success, **schema.errors(*sorted(failures))},
        examples=[OpenApiExample(name, body[1], request_only=True)] if body else [],
        parameters=list(parameters),
        auth=[{}] if anyone else [{"token": []}],  # type: ignore[list-item]
    )

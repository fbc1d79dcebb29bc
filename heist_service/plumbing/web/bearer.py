"""Reading `Authorization: Bearer …`. Each kind of token has its own prefix."""

from typing import Any

from rest_framework.authentication import BaseAuthentication, get_authorization_header
from rest_framework.request import Request


class BearerAuthentication(BaseAuthentication):
    """A token with this `prefix` becomes `request.auth`, and the route checks it against its table or gang."""

    prefix: str

    def authenticate(self, request: Request) -> tuple[Any, str] | None:
        match get_authorization_header(request).decode("latin-1").split():
            case [scheme, token] if scheme.lower() == "bearer" and token.startswith(self.prefix):
                return None, token
        return None

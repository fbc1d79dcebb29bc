"""What every API route shares: the caller's address, and checking what a request carries."""

from functools import cache
from typing import Any

from rest_framework.serializers import Serializer
from rest_framework.views import APIView

from heist_service.plumbing.web.addresses import client_address


@cache
def _fields(shape: type[Serializer[Any]]) -> Any:
    """A serializer copies all its fields for each request, though checking input never changes them."""
    return shape().fields


class Route(APIView):
    @property
    def address(self) -> str:
        return client_address(self.request)

    def read(self, shape: type[Serializer[Any]], data: object = None) -> dict[str, Any]:
        """The body, checked against the serializer, unless other `data` is given."""
        reader = shape(data=self.request.data if data is None else data)
        reader.fields = _fields(shape)
        reader.is_valid(raise_exception=True)
        return dict(reader.validated_data)

"""Checking what a request carries against a serializer."""

from functools import cache
from typing import Any

from rest_framework.serializers import Serializer


@cache
def _fields(shape: type[Serializer[Any]]) -> Any:
    """A serializer copies all its fields for each request, though checking input never changes them."""
    return shape().fields


def checked(shape: type[Serializer[Any]], data: object) -> dict[str, Any]:
    reader = shape(data=data)
    reader.fields = _fields(shape)
    reader.is_valid(raise_exception=True)
    return dict(reader.validated_data)

"""The OpenAPI schema and its browsable form."""

import threading

from django.http import HttpRequest, HttpResponseBase
from rest_framework.response import Response

from heist_service.plumbing.web.codec import JSONRenderer

# drf-spectacular patches shared state while it generates.
_generating = threading.Lock()


def schema(request: HttpRequest) -> HttpResponseBase:
    """YAML, or JSON by `Accept` or `?format=json`. Its generator is imported here, as a game never needs it."""
    from drf_spectacular.views import SpectacularAPIView
    from rest_framework.negotiation import DefaultContentNegotiation

    with _generating:
        response: Response = SpectacularAPIView.as_view(content_negotiation_class=DefaultContentNegotiation)(request)
    if response.exception:  # Every error is JSON, even here.
        response.accepted_renderer = JSONRenderer()
    return response

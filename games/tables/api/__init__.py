"""The REST API. A view reads the request, calls one service, and replies with the caller's view."""

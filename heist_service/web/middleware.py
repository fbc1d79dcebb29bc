from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

View = Callable[[HttpRequest], HttpResponse]


def private_by_default(get_response: View) -> View:
    """Refuse a host that is not ours, and let nothing be cached that has not asked to be."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path == "/healthz":  # Probes come by address, not by the public name.
            return get_response(request)
        socket_origin = f"{'wss' if request.is_secure() else 'ws'}://{request.get_host()}"
        response = get_response(request)
        response.headers.setdefault("Cache-Control", "no-store")
        # Older browsers do not count a page's own sockets as 'self'. The attribute is django-csp's.
        vars(response).setdefault("_csp_update", {"connect-src": [socket_origin]})
        return response

    return middleware

"""Choosing the port to serve on."""

import contextlib
import errno
import os
import socket

from django.core.exceptions import ImproperlyConfigured

USUAL_PORT = 8000
# Always in this order, because a phone remembers its seat only at the same address. 0 is any port that is free.
HOME_PORTS = [*range(USUAL_PORT, USUAL_PORT + 10), 0]


def first_free(host: str, ports: list[int]) -> tuple[str, int]:
    """The host as an address, and the first of these ports that can be listened on."""
    *earlier, last = ports
    for port in earlier:
        with contextlib.suppress(OSError):  # Windows denies the ports that it has reserved, so any error will do.
            return _try(host, port)
    try:
        return _try(host, last)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise port_in_use(last) from None
        reason = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        raise ImproperlyConfigured(
            f"Heist cannot listen on {host}, port {ports[0]} ({reason}), so choose another --host or --port."
        ) from None


def port_in_use(port: int) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"Port {port} is in use, so stop the program that has it or choose another with --port."
    )


def _try(host: str, port: int) -> tuple[str, int]:
    with socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
        address, port = probe.getsockname()[:2]
    if address == "0.0.0.0":
        # macOS and Windows let another program keep the port on loopback, where the start page would then be its own.
        socket.create_server(("127.0.0.1", port)).close()
    return address, port

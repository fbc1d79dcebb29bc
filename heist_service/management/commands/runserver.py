from daphne.management.commands import runserver

from heist_service.plumbing.web.server import Server


class Command(runserver.Command):  # type: ignore[misc]
    """Daphne's development server, with the same limits as `heist serve`."""

    server_cls = Server

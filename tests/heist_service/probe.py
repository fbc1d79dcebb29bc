"""The real `heist` command with a few extra routes and a task, so that the plumbing is tested apart from the game."""

import asyncio
import os
import sys
from pathlib import Path

from tests.support.server import Server, Worker
from tests.support.waiting import eventually

ROOT = Path(__file__).parents[2]


class Probed:
    def command(self):
        return [sys.executable, "-m", __name__, *super().command()[1:]]

    def popen_options(self):
        return {"env": {**self.environment, "PYTHONPATH": str(ROOT)}}


class ProbedServer(Probed, Server):
    pass


class ProbedWorker(Probed, Worker):
    pass


def add_probes():
    from channels.generic.websocket import AsyncJsonWebsocketConsumer
    from django.conf import settings
    from django.contrib.auth import get_user_model
    from django.urls import path
    from rest_framework.decorators import api_view
    from rest_framework.response import Response

    from games.tables.sockets.routing import websocket_urlpatterns
    from heist_service import ticker
    from heist_service.plumbing.runtime.publish import enqueue
    from heist_service.plumbing.web.addresses import client_address
    from heist_service.plumbing.web.limits import Limit
    from heist_service.urls import urlpatterns

    class Echo(AsyncJsonWebsocketConsumer):
        channel_layer_alias = None

        async def receive_json(self, content):
            if content == "stall":
                await asyncio.Event().wait()
            await self.send_json(content * 2)

    def touch(name):
        Path(name).touch()

    @api_view(["POST"])
    def act(request, action):
        match action:
            case "enqueue":
                enqueue("probe.touch", request.data)
            case "spend":
                Limit("probe", 2, 60).spend(request.data)
            case "count":
                return Response(get_user_model().objects.count())
            case "address":
                return Response(client_address(request))
            case "hold":
                Path("holding").touch()
                eventually(lambda: not Path("holding").exists())
            case "crash":
                raise KeyError(request.data)
        return Response(request.data)

    urlpatterns.insert(0, path("api/probe/<action>/", act))
    urlpatterns.insert(0, path("account/probe/<action>/", act))  # The same, in the pool that hashes passwords.
    websocket_urlpatterns.append(path("ws/probe/", Echo.as_asgi()))
    if settings.REDIS_URL:
        from heist_service.celery import app

        app.task(name="probe.touch")(touch)
    if os.environ.get("PROBE_NO_RESYNC"):  # Then only a message through Redis can reach another process's sockets.
        ticker.RESYNC_EVERY = 3600


if __name__ == "__main__":
    import django

    from heist_service.command.main import main

    os.environ["DJANGO_SETTINGS_MODULE"] = "heist_service.settings"
    django.setup()
    add_probes()
    sys.exit(main())

"""The real `heist` command with a few extra routes and a task, so that the plumbing is tested apart from the game."""

import os
import sys
from pathlib import Path

from tests.support.server import Server, Worker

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

    from games.sockets.routing import websocket_urlpatterns
    from heist_service.runtime.publish import enqueue, publish
    from heist_service.urls import urlpatterns
    from heist_service.web.addresses import client_address
    from heist_service.web.limits import Limit

    class Listener(AsyncJsonWebsocketConsumer):
        groups = ("probe",)

        async def receive_json(self, content):
            await self.send_json(content * 2)

        async def say(self, message):
            await self.send_json(message["text"])

    def say(text):
        publish("probe", {"type": "say", "text": text})

    @api_view(["POST"])
    def act(request, action):
        match action:
            case "say":
                say(request.data)
            case "enqueue":
                enqueue("probe.say", request.data)
            case "spend":
                Limit("probe", 2, 60).spend(request.data)
            case "count":
                return Response(get_user_model().objects.count())
            case "address":
                return Response(client_address(request))
            case "crash":
                raise KeyError(request.data)
        return Response(request.data)

    urlpatterns.insert(0, path("api/probe/<action>/", act))
    websocket_urlpatterns.append(path("ws/probe/", Listener.as_asgi()))
    if settings.REDIS_URL:
        from heist_service.celery import app

        app.task(name="probe.say")(say)
        if os.environ.get("PROBE_BEAT"):
            app.conf.beat_schedule["probe"] = {"task": "probe.say", "schedule": 0.2, "args": ["beat"]}


if __name__ == "__main__":
    import django

    from heist_service.command.main import main

    os.environ["DJANGO_SETTINGS_MODULE"] = "heist_service.settings"
    django.setup()
    add_probes()
    sys.exit(main())

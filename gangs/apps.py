from importlib import import_module

from django.apps import AppConfig


class GangsConfig(AppConfig):
    name = "gangs"

    def ready(self) -> None:
        import_module("gangs.receivers")

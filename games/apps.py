from importlib import import_module

from django.apps import AppConfig

from games import role_art
from games.rules.words import RoleName


class GamesConfig(AppConfig):
    name = "games"
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        import_module("games.recap.archive")  # connects its receivers
        role_art.check(RoleName)

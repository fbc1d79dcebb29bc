from importlib import import_module

from django.apps import AppConfig

from games.engine.rules.words import RoleName
from games.tables import role_art


class GamesConfig(AppConfig):
    name = "games"
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        import_module("games.history.archive")  # connects its receivers
        role_art.check(RoleName)

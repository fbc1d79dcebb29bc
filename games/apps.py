from django.apps import AppConfig

from games.engine.rules.words import RoleName
from games.tables import role_art


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        role_art.check(RoleName)

from importlib import import_module

from django.apps import AppConfig
from django.conf import settings


class GamesConfig(AppConfig):
    name = "games"
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        import_module("games.recap.archive")  # connects its receivers
        import_module("games.services.broadcast")
        if settings.REDIS_URL:  # Celery keeps the time; a laptop never pays for importing it
            import_module("games.tasks")

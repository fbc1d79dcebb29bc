from typing import Any

from django.core.management.base import BaseCommand

from heist_service import ending


class Command(BaseCommand):
    help = "Work out every result, grudge and rating again. Games can go on meanwhile."

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(f"Games counted again: {ending.rebuild()}.")

from typing import Any

from django.core.management.base import BaseCommand

from accounts.services import counting


class Command(BaseCommand):
    help = "Work out every result, grudge and rating again from the log. Games can go on meanwhile."

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(f"Games counted again: {counting.rebuild()}.")

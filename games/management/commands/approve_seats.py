from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.tables.errors import UnknownCode
from games.tables.services import devices
from games.tables.services.editing import edit_room


class Command(BaseCommand):
    help = "Approve a table's requests for seats, when no seated device is left to do it."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("code", help="the table's code")

    def handle(self, *args: Any, code: str, **options: Any) -> None:
        try:
            with edit_room(code) as room:
                approved = [holder for holder in room.asked_for if not holder.request_approved]
                for holder in approved:
                    devices.approve(room, None, holder)
        except UnknownCode as error:
            raise CommandError(error.detail) from None
        if not approved:
            raise CommandError("No request is waiting. Ask for a seat on the new device first.")
        self.stdout.write("Approved: " + ", ".join(holder.name for holder in approved))

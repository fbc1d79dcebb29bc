from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.urls import reverse

from accounts.models import User
from accounts.services import credentials


class Command(BaseCommand):
    help = "End an account's password and sign-ins, and print a recovery code with which its owner chooses another."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")

    def handle(self, *args: Any, username: str, **options: Any) -> None:
        user = User.objects.called(username).first()
        if user is None:
            raise CommandError(f"No account is called {username!r}.")
        code = credentials.reset(user)
        self.stdout.write(f"{user.username} can choose a new password at {reverse('recover')} with this code:\n{code}")

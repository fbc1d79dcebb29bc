"""Brings the catalogues up to date with the source, and compiles them. It needs GNU gettext."""

from argparse import ArgumentParser
from contextlib import chdir
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, call_command

from games.engine.rules.editions import all_roles
from games.tables.guide.wording import ROLE_FORMS, with_article

NOT_SHIPPED = [".*", "art", "benchmarks", "build", "bundles", "docs", "examples", "node_modules", "tests"]


def role_messages() -> str:
    """Source for xgettext that marks each form of each role's name, so that a role's own file need not."""
    messages = (with_article(role.title) for role in all_roles().values())
    return "".join(f"pgettext({context!r}, {it!r})\n" for it in messages for context in ROLE_FORMS.values())


class Command(BaseCommand):
    help = __doc__

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("locales", nargs="*", help="such as de or pt_BR (default: all that have a catalogue)")

    def handle(self, *args: Any, locales: list[str], **options: Any) -> None:
        folder = Path(settings.LOCALE_PATHS[-1])
        locales = locales or sorted(it.parent.name for it in folder.glob("*/LC_MESSAGES"))
        marks = folder.with_name("role_names.py")
        with chdir(folder.parents[1]):
            marks.write_text(role_messages(), encoding="utf-8")
            try:
                for domain in ("django", "djangojs"):
                    tidy = {"add_location": "file", "no_obsolete": True, "no_wrap": True}
                    call_command("makemessages", locale=locales, domain=domain, ignore_patterns=NOT_SHIPPED, **tidy)
            finally:
                marks.unlink()
            call_command("compilemessages", locale=locales, ignore_patterns=NOT_SHIPPED, verbosity=0)

"""The errors that services and selectors raise, with the rules' refusals put into the caller's language."""

from django.utils.translation import gettext as _

from games.engine.rules.refusals import NoSuchThing, NotNow, NotYours, Refusal
from games.engine.rules.settings_reader import BadSettings
from heist_service.plumbing.errors import Conflict as Conflict
from heist_service.plumbing.errors import Forbidden as Forbidden
from heist_service.plumbing.errors import Invalid as Invalid
from heist_service.plumbing.errors import InvalidFields, ServiceError, Unauthenticated
from heist_service.plumbing.errors import NotFound as NotFound


class UnknownCode(NotFound):
    def __init__(self) -> None:
        super().__init__("no_such_table", _("No table has that code."))


class BadToken(Unauthenticated):
    def __init__(self) -> None:
        super().__init__("bad_token", _("That token does not hold a seat at this table."))


class NotTheHost(Forbidden):
    def __init__(self) -> None:
        super().__init__("not_the_host", _("Only the host can do that."))


def from_refusal(refusal: Refusal) -> ServiceError:
    if isinstance(refusal, NoSuchThing):
        return NotFound(refusal.code, _(refusal.message))
    kind = Conflict if isinstance(refusal, NotNow) else Forbidden if isinstance(refusal, NotYours) else Invalid
    return kind(refusal.code, _(refusal.message) % refusal.facts, refusal.field)


def from_bad_settings(bad: BadSettings) -> ServiceError:
    fields = {name: [_(mistake.message) % mistake.blanks] for name, mistake in bad.mistakes.items()}
    return InvalidFields("bad_settings", " ".join(f"{name}: {why}" for name, (why,) in fields.items()), fields)

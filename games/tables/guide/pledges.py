"""Each side of a bargain in the words of the player who offers it. Any two join up as an offer."""

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from msgspec import Struct

from games.engine.rules.words import PledgeKind

# What a screen fills in, when the player has yet to choose.
BLANKS = {"amount": "{amount}", "name": "{name}"}

_ASKING = {
    PledgeKind.CASH: gettext_noop("Pay me $%(amount)s"),
    PledgeKind.TAKINGS: gettext_noop("Cut me in for $%(amount)s"),
    PledgeKind.HIRE: gettext_noop("Take me"),
    PledgeKind.LEAVE_OUT: gettext_noop("Leave %(name)s out"),
    PledgeKind.HIRE_NEXT: gettext_noop("Take me next time"),
    PledgeKind.LIE_LOW: gettext_noop("Lie low"),
    PledgeKind.RESCUE: gettext_noop("Rescue the team"),
    PledgeKind.WRECK: gettext_noop("Wreck the heist"),
}
_GIVING = {
    PledgeKind.CASH: gettext_noop("I pay you $%(amount)s"),
    PledgeKind.TAKINGS: gettext_noop("I cut you in for $%(amount)s"),
    PledgeKind.HIRE: gettext_noop("I take you"),
    PledgeKind.LEAVE_OUT: gettext_noop("I leave %(name)s out"),
    PledgeKind.HIRE_NEXT: gettext_noop("I take you next time"),
    PledgeKind.LIE_LOW: gettext_noop("I lie low"),
    PledgeKind.RESCUE: gettext_noop("I rescue the team"),
    PledgeKind.WRECK: gettext_noop("I wreck the heist"),
}
_MEANINGS = {
    PledgeKind.CASH: gettext_noop("Cash moves on the handshake."),
    PledgeKind.TAKINGS: gettext_noop("A cut comes out of the takings, if this heist pays."),
    PledgeKind.HIRE: gettext_noop("A place on this team."),
    PledgeKind.LEAVE_OUT: gettext_noop("No place on this team for a third player."),
    PledgeKind.HIRE_NEXT: gettext_noop("A place on the team that they choose in a later turn."),
    PledgeKind.LIE_LOW: gettext_noop("No card is played by choice in this heist, except a rescue."),
    PledgeKind.RESCUE: gettext_noop("The team is rescued if its getaway is failing."),
    PledgeKind.WRECK: gettext_noop("This heist fails, by anybody's hand."),
}


class PledgeText(Struct):
    """How a player says that they would `give` or `get` this kind, with the blanks `{amount}` and `{name}`."""

    kind: PledgeKind
    give: str
    get: str
    meaning: str


def giving(kind: PledgeKind, blanks: dict[str, str] = BLANKS) -> str:
    return str(capfirst(_(_GIVING[kind]) % blanks))


def offering(give: PledgeKind, get: PledgeKind, blanks: dict[str, str] = BLANKS) -> str:
    # Translators: two whole clauses, as in "Take me, and I take you next time."
    return _("%(request)s, and %(promise)s.") % {
        "request": _(_ASKING[get]) % blanks,
        "promise": _(_GIVING[give]) % blanks,
    }


def demanding(get: PledgeKind, threat: str, blanks: dict[str, str]) -> str:
    # Translators: two whole clauses, as in "Pay me $2, or I call the cops."
    return _("%(request)s, or %(threat)s.") % {"request": _(_ASKING[get]) % blanks, "threat": _(threat)}


def pledge_texts() -> list[PledgeText]:
    return [PledgeText(kind, giving(kind), _(_ASKING[kind]) % BLANKS, _(_MEANINGS[kind])) for kind in PledgeKind]

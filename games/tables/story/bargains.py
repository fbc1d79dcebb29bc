"""Telling a bargain. An offer, a handshake and a favour kept are asides, so they hold nothing up."""

from django.utils.translation import gettext_noop as _
from msgspec.structs import replace

from games.engine.rules import events as e
from games.engine.rules.bargains import Bargain
from games.engine.rules.facts import PublicFacts
from games.engine.rules.words import Closing, PledgeKind
from games.tables.story.content import BeatContent
from games.tables.story.lines import Line, line

BargainEvent = e.BargainOffered | e.BargainAgreed | e.BargainClosed | e.FavourJudged | e.CutPaid

_BROKEN = {
    PledgeKind.HIRE: _("%(seat)s promised %(other)s a place. So much for that."),
    PledgeKind.HIRE_NEXT: _("%(seat)s owed %(other)s a place, and has a short memory."),
    PledgeKind.LEAVE_OUT: _("%(seat)s promised to leave %(target)s out. And yet."),
    PledgeKind.LIE_LOW: _("%(seat)s promised to lie low. Sorry, %(other)s."),
    PledgeKind.RESCUE: _("%(seat)s promised a rescue. It never came."),
    PledgeKind.WRECK: _("%(seat)s promised to wreck this heist, and didn't."),
}
_CLOSED = {
    Closing.REFUSED: _("%(other)s turns down the offer from %(seat)s."),
    Closing.WITHDRAWN: _("%(seat)s takes back the offer to %(other)s."),
}


def bargain_line(event: BargainEvent, facts: PublicFacts) -> Line | None:
    """None for an offer that lapses or is replaced."""
    bargain = facts.bargains[event.id]
    pair = {"seat": bargain.by, "other": bargain.to}
    match event:
        case e.BargainOffered():
            return replace(line(_("%(seat)s proposes: “%(words)s”"), pair), quoted=_terms(bargain))
        case e.BargainAgreed():
            return replace(line(_("%(seat)s and %(other)s shake on it. %(words)s"), pair), quoted=_terms(bargain))
        case e.BargainClosed():
            return line(_CLOSED[event.how], pair) if event.how in _CLOSED else None
        case e.FavourJudged():
            message = _("%(seat)s keeps a promise to %(other)s.") if event.kept else _BROKEN[event.favour.kind]
            return line(message, {"seat": event.seat, "other": event.to, "target": event.favour.seat})
        case e.CutPaid():
            blanks = {"seat": event.seat, "other": event.to, "amount": event.amount, "promised": event.promised}
            return line(_cut(event), blanks)


def _terms(bargain: Bargain) -> list[Line]:
    return [
        line(pledge.sentence, {"seat": seat, "other": to, "target": pledge.seat, "amount": pledge.amount})
        for seat, to, pledge in bargain.sides
    ]


def _cut(event: e.CutPaid) -> str:
    if event.amount == event.promised:
        return _("%(seat)s pays %(other)s the $%(amount)d cut.")
    if event.amount:
        return _("%(seat)s can pay %(other)s only $%(amount)d of the cut.")
    return _("%(seat)s can pay %(other)s none of the cut.")


def bargain_beat(plain: BeatContent, event: BargainEvent, facts: PublicFacts) -> BeatContent:
    bargain = facts.bargains[event.id]
    beat = replace(plain, bargain=event.id, seats=[bargain.by, bargain.to])
    match event:
        case e.BargainOffered():
            return replace(beat, aside="offer", headline=Line(_("An offer")))
        case e.BargainAgreed():
            return replace(beat, aside="handshake", headline=Line(_("Shake on it")))
        case e.FavourJudged(kept=True):
            return replace(beat, aside="kept", headline=Line(_("Promise kept")), seats=[event.seat, event.to])
        case e.FavourJudged():
            return replace(beat, kind="favour", headline=Line(_("Promise broken!")), seats=[event.seat, event.to])
        case e.CutPaid():
            return replace(beat, kind="cut", headline=Line(_("The cut")), seats=[event.seat, event.to])
    return beat

"""What a view shows of bots: who each one is, and what it says. Words are in the active language."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from django.utils.translation import gettext as _

from games.engine.bots import CAST
from games.engine.rules.words import Seat
from games.models import Player
from games.tables.bot_talk import Remark
from games.tables.presenters.shapes import RemarkOut


def intro(player: Player) -> str | None:
    return None if player.human else _(CAST[player.character].description)


def worded(remarks: Sequence[Remark], names: Mapping[Seat, str]) -> list[RemarkOut]:
    """A line about somebody whom the table has forgotten is left out."""
    return [
        RemarkOut(it.seat, _(it.message) % {"name": "" if it.about is None else names[it.about]}, it.at, it.until)
        for it in remarks
        if it.about is None or it.about in names
    ]


def on_show(remarks: Sequence[Remark], now: datetime) -> tuple[Remark, ...]:
    return tuple(remark for remark in remarks if remark.at <= now < remark.until)

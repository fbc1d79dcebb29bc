"""What a table stores about its bots besides the log: their lines, and a bot Boss's wait. All of it is public."""

from datetime import datetime, timedelta

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from games.engine.bots.talk.speech import Said
from games.engine.rules.words import Seat
from games.models import Table


class Remark(Struct, frozen=True, array_like=True):
    """A line, and when it is on show by the story's clock. `message` is English, and may name `about`."""

    seat: Seat
    message: str
    about: Seat | None
    at: datetime
    until: datetime


class BotTalk(Struct, frozen=True, omit_defaults=True):
    remarks: tuple[Remark, ...] = ()  # those that are not over yet
    said: Said = []
    # The rest is about this turn.
    spoken_at: datetime | None = None  # the latest claim, offer, answer to an offer or payment
    lobbied_at: datetime | None = None  # the latest of those by or to a person, or change to a bot Boss's draft
    released_at: datetime | None = None  # somebody stopped holding a bot Boss's wait
    hurried: tuple[Seat, ...] = ()
    held_by: tuple[Seat, ...] = ()

    def shifted(self, by: timedelta) -> "BotTalk":
        remarks = tuple(replace(it, at=it.at + by, until=it.until + by) for it in self.remarks)
        times = {name: at + by for name in ("spoken_at", "lobbied_at", "released_at") if (at := getattr(self, name))}
        return replace(self, remarks=remarks, **times)


_decoder = msgspec.json.Decoder(BotTalk)


def load(table: Table) -> BotTalk:
    return _decoder.decode(table.bot_talk)


def store(table: Table, talk: BotTalk) -> None:
    table.bot_talk = msgspec.json.encode(talk).decode()

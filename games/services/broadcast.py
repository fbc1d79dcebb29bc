"""One message to the table's group carries every viewer's view. Each socket takes its own out of it."""

from typing import TypedDict

import msgspec

from games.services.room import Room
from heist_service.runtime.publish import publish

PUBLIC = ""  # stands where a token's digest would, for a viewer who has none


class Bundle(TypedDict):
    """The public part is JSON, and so is each viewer's own part, beside its revision. They are keyed by live token."""

    type: str
    table: int
    public: str
    viewers: dict[str, tuple[int, str]]


def group_of(code: str) -> str:
    return f"table.{code}"


def bundle(room: Room) -> Bundle:
    players = {player.pk: player for player in room.players}
    viewers = {PUBLIC: None} | {digest: players[pk] for digest, pk in room.live_tokens.items()}
    public, privates = room.views.parts(list(viewers.values()))
    return Bundle(
        type="table.changed",
        table=room.table.pk,
        public=msgspec.json.encode(public).decode(),
        viewers={
            digest: (private.revision, msgspec.json.encode(private).decode())
            for digest, private in zip(viewers, privates, strict=True)
        },
    )


def view_json(message: Bundle, viewer: str) -> str:
    """Joins the two objects as text, so that the large public part is encoded once for all sockets."""
    return f"{message['viewers'][viewer][1][:-1]},{message['public'][1:]}"


def broadcast(room: Room) -> None:
    if room.table.code:
        publish(group_of(room.table.code), dict(bundle(room)))

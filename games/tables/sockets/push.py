"""This process's sockets, by table, and pushing a snapshot to them.

A channel for each socket would cost a subscription each, and would fail to open while Redis is away.
"""

from typing import NamedTuple, Protocol

from games.tables import errors
from games.tables.snapshots import Snapshot
from heist_service.plumbing.runtime import metrics


class Update(NamedTuple):
    version: int  # the table's
    revision: int  # the viewer's
    view: bytes | None  # None if the socket has this revision already


class Socket(Protocol):
    digest: str | None
    language: str | None
    revision: int
    version: int | None  # the table's, when the socket was last brought up to date

    def prepare(self, snapshot: Snapshot) -> Update: ...
    async def apply(self, update: Update) -> None: ...
    async def refuse(self, error: Exception) -> None: ...


# Only the event loop changes it. The tuples let a pool's thread read it meanwhile.
_sockets: dict[int, tuple[Socket, ...]] = {}

metrics.TABLES.set_function(lambda: len(_sockets))
metrics.SOCKETS.set_function(lambda: sum(map(len, list(_sockets.values()))))


def tables() -> list[int]:
    return list(_sockets)


def sockets_at(table_id: int) -> tuple[Socket, ...]:
    return _sockets.get(table_id, ())


def add(table_id: int, socket: Socket) -> None:
    _sockets[table_id] = (*sockets_at(table_id), socket)


def remove(table_id: int, socket: Socket) -> None:
    if others := tuple(it for it in sockets_at(table_id) if it is not socket):
        _sockets[table_id] = others
    else:
        _sockets.pop(table_id, None)


def prepare(snapshot: Snapshot, sockets: tuple[Socket, ...]) -> dict[Socket, Update | None]:
    """Words the views, off the event loop. None is for a socket whose token is not live in this snapshot."""
    updates: dict[Socket, Update | None] = {}
    alike: dict[object, Update | None] = {}  # Watchers, and two tabs on one seat, can share a view.
    for socket in sockets:
        key = socket.digest, socket.language, socket.revision
        if key not in alike:
            try:
                alike[key] = socket.prepare(snapshot)
            except errors.BadToken:
                alike[key] = None
        updates[socket] = alike[key]
    return updates

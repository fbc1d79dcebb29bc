"""Writing events straight into a game's log, with no table being played."""

from games.tables import log
from heist_service.plumbing.writes import Writes


def append_events(game_id, first_position, events, at):
    writes = Writes()
    log.append(writes, game_id, first_position, events, at)
    writes.send()

"""Looking back over a game: its heists as the table saw them, and once it is finished, its secrets."""

from uuid import UUID

import msgspec
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.engine.rules.editions import rulebook_for
from games.engine.rules.settings import Settings
from games.history.cache import json_once
from games.history.finished import FinishedGame, asked_for
from games.history.narrative import heists_in
from games.history.reel import Reel, reel_of
from games.history.replay import Replay, replay_of
from games.tables import limits, log, selectors
from games.tables.api import bodies
from games.tables.api.base import TableRoute, table_operation
from games.tables.presenters.story_shapes import HeistSummary
from games.tables.story.narration import Narration
from heist_service.plumbing.web import schema

HEISTS_A_PAGE = 100

_REFUSALS = schema.errors(400, 401, 404, 409, 429, 503)


class HeistPage(msgspec.Struct):
    """Oldest first. If there are `more`, ask again after the last one's turn."""

    heists: list[HeistSummary]
    more: bool


class Heists(TableRoute):
    @table_operation("get_heists", reply=HeistPage, anyone=True, parameters=[bodies.count_parameter("after", 0)])
    def get(self, request: Request, id: UUID) -> Response:
        """Each finished heist after this turn, as the whole table saw it: 100 at most."""
        limits.RECAPS.spend(self.address)
        after, game = self.read(bodies.EventsQuery, request.query_params)["after"], selectors.game(id)
        self.speak(game.table)
        if game.finished_at:
            heists = FinishedGame(game).narrative.heists
        else:
            heists = heists_in(rulebook_for(msgspec.convert(game.settings, Settings)), log.read(game.pk))
        later, narration = [it for it in heists if it.turn > after], Narration(list(game.table.players.all()))
        return Response(HeistPage([narration.summary(it) for it in later[:HEISTS_A_PAGE]], len(later) > HEISTS_A_PAGE))


class GameReplay(TableRoute):
    @extend_schema(responses={200: Replay, **_REFUSALS})
    @table_operation("get_replay", anyone=True)
    def get(self, request: Request, id: UUID) -> Response:
        """Every turn with all cards face up. 409 until the game is finished."""
        return Response(json_once("replay", asked_for(id, self.address), replay_of))


class GameReel(TableRoute):
    @extend_schema(responses={200: Reel, **_REFUSALS})
    @table_operation("get_reel", anyone=True)
    def get(self, request: Request, id: UUID) -> Response:
        """The game's confessions, its race and its awards, and when to show them. 409 until the game is finished."""
        return Response(json_once("reel", asked_for(id, self.address), reel_of))

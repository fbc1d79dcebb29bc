"""A finished game's secrets."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.history.cache import json_once
from games.history.finished import asked_for
from games.history.reel import Reel, reel_of
from games.history.replay import Replay, replay_of
from games.tables.api.base import TableRoute, table_operation
from heist_service.plumbing.web import schema

_REFUSALS = schema.errors(400, 401, 404, 409, 429, 503)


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
        """The game's best moments, its race and its awards, and when to show them. 409 until the game is finished."""
        return Response(json_once("reel", asked_for(id, self.address), reel_of))

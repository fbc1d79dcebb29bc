"""An account's numbers, and a table's."""

from django.http import Http404
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import limits, shapes
from accounts.api import bodies, examples
from accounts.api.base import AccountRoute, OpenRoute
from accounts.selectors import grudges, profile, standings
from games.tables.api.base import TableRoute
from heist_service.plumbing.web.schema import documented

EXPORT_HEADERS = {"Content-Disposition": 'attachment; filename="heist.json"'}
PAGE = OpenApiParameter("page", {"type": "integer", "minimum": 1, "maximum": profile.LAST_PAGE}, default=1)


class Stats(AccountRoute):
    @documented("get_stats", shapes.Stats, examples.STATS)
    def get(self, request: Request) -> Response:
        """Games, wins, rating, results by role, and lies told and caught."""
        return Response(profile.stats(self.user))


class SharedStats(OpenRoute):
    @documented("get_shared_stats", shapes.Stats, examples.STATS, refusals=[404], anyone=True)
    def get(self, request: Request, key: str) -> Response:
        """The stats of a profile that its owner has shared. The key is the last part of their link."""
        if (user := profile.by_share_key(key)) is None:
            raise Http404
        return Response(profile.stats(user))


class Games(AccountRoute):
    @documented("get_history", shapes.History, examples.HISTORY, refusals=[400], parameters=[PAGE])
    def get(self, request: Request) -> Response:
        """Past games, 20 to a page. Each has a replay at `games/{id}/replay/`."""
        return Response(profile.history(self.user, **self.read(bodies.PageQuery, request.query_params)))


class Grudges(AccountRoute):
    @documented("get_grudge_book", shapes.GrudgeBook, examples.GRUDGE_BOOK)
    def get(self, request: Request) -> Response:
        """What has passed between the account and the 50 people that it has played with most."""
        return Response(shapes.GrudgeBook(grudges.rivals(self.user)))


class Export(AccountRoute):
    @documented("export_account", shapes.Export, examples.EXPORT)
    def get(self, request: Request) -> Response:
        """All that is kept about the account."""
        limits.EXPORTS.spend(self.user.pk)
        return Response(profile.export(self.user), headers=EXPORT_HEADERS)


class Standings(TableRoute):
    @documented("get_standings", shapes.Standings, examples.STANDINGS, refusals=[401, 404], anyone=True)
    def get(self, request: Request, code: str) -> Response:
        """Tonight's standings, across every finished game at this table. Guests and bots are in them too."""
        snapshot, _viewer = self.look()
        return Response(standings.standings(snapshot.table.pk))

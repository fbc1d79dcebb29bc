"""The time that a bot Boss leaves before it locks its team."""

from rest_framework.request import Request
from rest_framework.response import Response

from games.tables.api import bodies
from games.tables.api.base import TableRoute, table_operation
from games.tables.services import lobbying


class Hurry(TableRoute):
    @table_operation("hurry_boss", bodies.QuestionBody, {"question": "1.3.1"})
    def post(self, request: Request, code: str) -> Response:
        """Everybody on your phone is content with a bot Boss's team. It locks the team when all the people are."""
        return self.act(lobbying.hurry, **self.body(bodies.QuestionBody))


class Hold(TableRoute):
    @table_operation("hold_boss", bodies.QuestionBody, {"question": "1.3.1"})
    def put(self, request: Request, code: str) -> Response:
        """Ask a bot Boss to wait, while you read the guide or write an offer. It waits three minutes at most."""
        return self.act(lobbying.hold, **self.body(bodies.QuestionBody))

    @table_operation("release_boss")
    def delete(self, request: Request, code: str) -> Response:
        """Let a bot Boss go on. It gives you your time again."""
        return self.act(lobbying.release)

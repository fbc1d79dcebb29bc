"""A player's moves."""

from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request
from rest_framework.response import Response

from games.engine.rules.facts import Claim
from games.tables import limits
from games.tables.api import bodies
from games.tables.api.base import TableRoute, table_operation
from games.tables.presenters.shapes import Draft
from games.tables.services import moves, windows
from heist_service.plumbing.web.schema import documented


class Answers(TableRoute):
    @table_operation("answer", bodies.AnswerBody, {"prompt": "1.3.1", "choice": [2, 0, 4]})
    def post(self, request: Request, code: str) -> Response:
        """Answer your prompt. Sending an accepted answer again has no second effect."""
        return self.act(moves.answer, **self.body(bodies.AnswerBody))


class Payments(TableRoute):
    KEY = OpenApiParameter(
        "Idempotency-Key",
        {"type": "string", "minLength": 1, "maxLength": moves.LONGEST_KEY},
        OpenApiParameter.HEADER,
        required=True,
        description="Any text that is new for this seat. The same payment with the same key is made once.",
    )

    @table_operation("pay", bodies.PaymentBody, {"to": 3, "amount": 2}, parameters=[KEY])
    def post(self, request: Request, code: str) -> Response:
        """Pay another player, in public."""
        return self.act(moves.pay, key=request.headers.get(self.KEY.name, ""), **self.body(bodies.PaymentBody))


class Claims(TableRoute):
    @table_operation("claim", bodies.ClaimBody, {"role": "wheelman", "pick": 2})
    def post(self, request: Request, code: str) -> Response:
        """Post a claim while the team is forming, in place of your last. An empty one has nothing to say."""
        words = self.body(bodies.ClaimBody)
        limits.CLAIMS.spend(self.seat_token())
        return self.act(moves.claim, turn=words.pop("turn", None), words=Claim(**words))


class Holds(TableRoute):
    @table_operation("hold", bodies.QuestionBody, {"question": "1.3.4"})
    def post(self, request: Request, code: str) -> Response:
        """Hold a countdown or a standoff. Its answers are discarded, and it is asked again as a window that waits."""
        return self.act(moves.hold, **self.body(bodies.QuestionBody))


class Orders(TableRoute):
    @table_operation("give_order", bodies.OrderBody, {"order": "play", "turn": 3})
    def put(self, request: Request, code: str) -> Response:
        """Secretly say how your windows are answered for the rest of this turn, once the team is locked."""
        return self.act(moves.give_order, **self.body(bodies.OrderBody))


class Shown(TableRoute):
    @documented(
        "report_shown",
        status=204,
        body=(bodies.ShownBody, {"question": "1.3.4"}),
        refusals=[403, 404],
        takes_token=True,
    )
    def post(self, request: Request, code: str) -> Response:
        """A page says that a person has this seat open, and which countdown it is showing them.

        From then on a countdown that is not reported waits for this seat. A program need not call this.
        """
        shown, token = self.body(bodies.ShownBody), self.seat_token()
        with self.room() as room:
            windows.note_shown(room, room.holder_of(token), **shown)
        return Response(status=204)


class TeamDraft(TableRoute):
    @table_operation("show_draft", bodies.DraftBody, {"team": [2, 0]})
    def put(self, request: Request, code: str) -> Response:
        """The Boss shows the team as it takes shape."""
        draft = self.body(bodies.DraftBody)
        return self.act(moves.show_draft, question=draft.pop("question", None), draft=Draft(**draft))

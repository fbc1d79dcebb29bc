"""Offering a bargain, shaking on it, and turning it down."""

from typing import Any

from drf_spectacular.utils import OpenApiParameter
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response

from games.engine.rules.bargains import Pledge
from games.engine.rules.offers import LARGEST_AMOUNT
from games.engine.rules.words import PledgeKind
from games.tables.api.base import TableRoute, table_operation
from games.tables.api.bodies import LARGEST, TurnBody, Word
from games.tables.services import bargains, moves

_EXAMPLE = {"to": 2, "give": {"kind": "lie_low"}, "get": {"kind": "takings", "amount": 2}}


class PledgeBody(s.Serializer[Any]):
    kind = Word(list(PledgeKind))
    amount = s.IntegerField(min_value=1, max_value=LARGEST_AMOUNT, allow_null=True, default=None)
    seat = s.IntegerField(min_value=0, max_value=LARGEST, allow_null=True, default=None)

    def validate(self, attrs: dict[str, Any]) -> Pledge:
        return Pledge(PledgeKind(attrs["kind"]), attrs["amount"], attrs["seat"])


class OfferBody(TurnBody):
    def get_fields(self) -> dict[str, s.Field[Any, Any, Any, Any]]:
        to = s.IntegerField(min_value=0, max_value=LARGEST)
        return {"to": to, "give": PledgeBody(), "get": PledgeBody(), **super().get_fields()}


class Bargains(TableRoute):
    KEY = OpenApiParameter(
        "Idempotency-Key",
        {"type": "string", "maxLength": moves.LONGEST_KEY},
        OpenApiParameter.HEADER,
        description="Any text that is new for this seat. The same offer with the same key is made once.",
    )

    @table_operation("offer_bargain", OfferBody, _EXAMPLE, parameters=[KEY])
    def post(self, request: Request, code: str) -> Response:
        """Offer another player a bargain, in public. It takes the place of any open offer between the two of you."""
        return self.act(bargains.offer, key=request.headers.get(self.KEY.name, ""), **self.body(OfferBody))


class OneBargain(TableRoute):
    @table_operation("close_offer")
    def delete(self, request: Request, code: str, id: int) -> Response:
        """Refuse an open offer, or withdraw your own."""
        return self.act(bargains.close, bargain=id)


class Acceptance(TableRoute):
    @table_operation("accept_offer")
    def put(self, request: Request, code: str, id: int) -> Response:
        """Shake on an offer that was made to you. Sending it again has no second effect."""
        return self.act(bargains.accept, bargain=id)

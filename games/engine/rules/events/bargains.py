"""Public events of bargains: the offer, the handshake, and what comes of each side."""

from games.engine.rules.bargains import Bargain, Pledge, Promise
from games.engine.rules.events.base import PublicEvent
from games.engine.rules.facts import PublicFacts
from games.engine.rules.words import Closing, Fate, PledgeKind, Seat


class BargainOffered(PublicEvent):
    """`by` would `give` one thing to `get` another. An offer that is still open lapses with the turn."""

    id: int
    by: Seat
    to: Seat
    give: Pledge
    get: Pledge

    def apply(self, facts: PublicFacts) -> None:
        facts.bargains[self.id] = Bargain(self.id, facts.turn, self.by, self.to, self.give, self.get)


class BargainAgreed(PublicEvent):
    """The two players shake on an offer. Any cash in it moves next."""

    id: int

    def apply(self, facts: PublicFacts) -> None:
        bargain = facts.bargains[self.id]
        bargain.promises = [Promise(self.id, *side) for side in bargain.sides]
        for promise in bargain.promises:
            if promise.pledge.kind == PledgeKind.CASH:
                promise.fate, promise.paid = Fate.PAID, promise.pledge.amount
        facts.promises += bargain.promises


class BargainClosed(PublicEvent):
    """An open offer ends with no handshake. `seat` is who ended it, and is null if it lapsed."""

    id: int
    how: Closing
    seat: Seat | None = None

    def apply(self, facts: PublicFacts) -> None:
        facts.bargains[self.id].closed = self.how


class AskedAgain(PublicEvent):
    """This player has just given their word, so the open window discards any answer of theirs and waits for them."""

    seat: Seat

    def apply(self, facts: PublicFacts) -> None:
        question = facts.question
        assert question
        question.seats = sorted({*question.seats, self.seat})
        question.asked_again.add(self.seat)
        for promise in facts.pending(self.seat):
            promise.asked = True


class FavourJudged(PublicEvent):
    """`seat` has kept or broken the `favour` that they promised `to` another player in bargain `id`."""

    id: int
    seat: Seat
    kept: bool
    to: Seat
    favour: Pledge

    def apply(self, facts: PublicFacts) -> None:
        facts.bargains[self.id].promise_of(self.seat).fate = Fate.KEPT if self.kept else Fate.BROKEN
        facts.note(self.seat, "favours_kept" if self.kept else "favours_broken")


class PromiseLapsed(PublicEvent):
    """What `seat` promised in bargain `id` can no longer be kept, broken or paid, and counts for nothing."""

    id: int
    seat: Seat

    def apply(self, facts: PublicFacts) -> None:
        facts.bargains[self.id].promise_of(self.seat).fate = Fate.LAPSED


class CutPaid(PublicEvent):
    """`amount` of the `promised` cut comes out of `seat`'s takings. Unless that is $0, the cash moves next."""

    id: int
    seat: Seat
    to: Seat
    promised: int
    amount: int

    def apply(self, facts: PublicFacts) -> None:
        promise = facts.bargains[self.id].promise_of(self.seat)
        promise.fate, promise.paid = Fate.PAID, self.amount

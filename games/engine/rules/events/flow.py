"""Public events that move the game along: turns, questions, cash and the end."""

import msgspec

from games.engine.rules.bargains import Bargain
from games.engine.rules.events.base import PublicEvent
from games.engine.rules.facts import Card, Decks, Memory, PublicFacts, Question, Record
from games.engine.rules.words import Ending, Loss, Outcome, Phase, PromptKind, Reason, RoleName, Seat, Window


class Standing(msgspec.Struct, frozen=True):
    seat: Seat
    cash: int
    record: Record
    memory: Memory = {}


class TurnStarted(PublicEvent):
    """Opens a turn with all that it needs from the past. `players` are in seating order.

    `bargains` are those of earlier turns in which a place on a later team is still owed.
    """

    turn: int
    boss: Seat
    run: int
    players: list[Standing]
    decks: Decks
    last_heist: bool
    bargains: list[Bargain] = []

    def apply(self, facts: PublicFacts) -> None:
        facts.turn, facts.boss, facts.run = self.turn, self.boss, self.run
        facts.decks, facts.last_heist = self.decks, self.last_heist
        facts.seating = [player.seat for player in self.players]
        first = facts.seating.index(self.boss)
        facts.seats = facts.seating[first:] + facts.seating[:first]
        facts.cash = {player.seat: player.cash for player in self.players}
        facts.records = {player.seat: player.record for player in self.players}
        facts.memories = {player.seat: player.memory for player in self.players}
        facts.cards[self.boss] = Card(RoleName.BOSS)
        facts.bargains = {bargain.id: bargain.copy() for bargain in self.bargains}
        facts.promises = [promise for bargain in facts.bargains.values() for promise in bargain.promises]


class SeatingChanged(PublicEvent):
    """Somebody came, left or moved. The next turn is dealt to these seats."""

    seats: list[Seat]

    def apply(self, facts: PublicFacts) -> None:
        facts.seating = list(self.seats)


class Asked(PublicEvent):
    """One player must choose. `options` is empty when they are secret."""

    number: int
    step: str
    phase: Phase
    prompt: PromptKind
    seat: Seat
    options: list[int]
    ability: str | None

    def apply(self, facts: PublicFacts) -> None:
        facts.questions = self.number
        facts.question = Question(
            self.number, self.step, self.phase, self.prompt, [self.seat], self.options, self.ability
        )


class WindowOpened(PublicEvent):
    """These seats are asked to use or pass. A `close_call` is a standoff, which can be held like a countdown."""

    number: int
    step: str
    phase: Phase
    window: Window
    seats: list[Seat]
    countdown: bool
    close_call: bool = False
    held_by: Seat | None = None

    def apply(self, facts: PublicFacts) -> None:
        facts.questions = facts.window_number = self.number
        facts.acted, facts.stirred = set(), False
        facts.question = Question(
            self.number,
            self.step,
            self.phase,
            PromptKind.WINDOW,
            list(self.seats),
            window=self.window,
            countdown=self.countdown,
            first_asked=[seat for seat in self.seats if seat not in facts.asked],
            asked=list(self.seats),
            close_call=self.close_call,
            held_by=self.held_by,
        )
        facts.asked.update(self.seats)
        for promise in facts.pending():
            promise.asked |= promise.seat in self.seats


class Answered(PublicEvent):
    """The table has stopped waiting for this player. It does not say what they chose."""

    seat: Seat

    def apply(self, facts: PublicFacts) -> None:
        assert facts.question
        facts.question.seats.remove(self.seat)
        if facts.question.window is None:
            facts.question = None


class WindowClosed(PublicEvent):
    """`at` is in seconds since 1970."""

    at: float

    def apply(self, facts: PublicFacts) -> None:
        facts.question = None


class CountdownMissed(PublicEvent):
    """The countdown ran out, and the window waits for these alone: it missed them, or they just gave their word."""

    seats: list[Seat]

    def apply(self, facts: PublicFacts) -> None:
        assert facts.question
        facts.question.seats, facts.question.countdown = list(self.seats), False


class CountdownHeld(PublicEvent):
    """A player stopped a countdown or a standoff, to haggle. Its answers are discarded."""

    seat: Seat
    shared_phone: bool = False  # then anybody on this seat's phone may have done it

    def apply(self, facts: PublicFacts) -> None:
        facts.question = None


class PlayerSkipped(PublicEvent):
    """The host gave this player's answer its default."""

    seat: Seat
    prompt: PromptKind

    def apply(self, facts: PublicFacts) -> None:
        facts.skipped.add(self.seat)


class CashChanged(PublicEvent):
    """`other` is the other party, or null for the bank. A transfer between players is two of these."""

    seat: Seat
    amount: int
    reason: Reason
    other: Seat | None = None

    def apply(self, facts: PublicFacts) -> None:
        facts.cash[self.seat] += self.amount
        if self.reason == Reason.PAYMENT and self.other is not None and self.amount > 0:
            facts.payments.append((self.other, self.seat, self.amount))


class HeistEnded(PublicEvent):
    """Follows the turn's last change of cash."""

    outcome: Outcome

    def apply(self, facts: PublicFacts) -> None:
        facts.end_bargains()


class TurnLost(PublicEvent):
    """This Boss's turn ended with no heist."""

    seat: Seat
    why: Loss

    def apply(self, facts: PublicFacts) -> None:
        facts.question = None
        facts.end_bargains()


class GameWaiting(PublicEvent):
    """Too few players are left. `boss` leads the next turn, once there are `needed` again."""

    boss: Seat
    run: int
    needed: int

    def apply(self, facts: PublicFacts) -> None:
        facts.heir = (self.boss, self.run)


class LastHeistCalled(PublicEvent):
    """The richest wins when this heist ends, or with `next_one` when the one after it does."""

    next_one: bool = False

    def apply(self, facts: PublicFacts) -> None:
        facts.last_heist, facts.next_is_last = not self.next_one, self.next_one


class GameEnded(PublicEvent):
    """A game that the host called off has no winners."""

    winners: list[Seat]
    ending: Ending

    def apply(self, facts: PublicFacts) -> None:
        facts.winners, facts.ending = list(self.winners), self.ending
        facts.question = facts.heir = None
        facts.end_bargains(game_over=True)

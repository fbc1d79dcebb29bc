"""Finds what the table was not told in one turn, and when each thing happened. `narrative.py` words it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum, auto

from msgspec import Struct

from games.engine.rules import events as e
from games.engine.rules.words import Order, Outcome, RoleName, Seat
from games.history.claims import judge_claims
from games.history.folding import fold
from games.history.game_rules import GameRules
from games.history.ledger_types import AbilityChance, TurnLedger
from games.history.unused import passes


class SecretKind(StrEnum):
    """These values are stored, so none may be renamed."""

    DEALT = auto()
    RECEIVED = auto()
    ROLE_LIE = auto()
    LOOT_LIE = auto()
    SAW_LOOT = auto()
    SENT_BACK = auto()
    CHANCE_SENT_BACK = auto()
    DISCARDED = auto()
    PLAYED_FOR = auto()
    DROPPED = auto()
    UNUSED = auto()
    NOT_RETRIED = auto()
    ORDERED_PLAY = auto()
    ORDERED_SIT_OUT = auto()
    ORDER_ENDED = auto()
    NOT_THE_MOMENT = auto()


_ORDERS = {
    Order.PLAY: SecretKind.ORDERED_PLAY,
    Order.SIT_OUT: SecretKind.ORDERED_SIT_OUT,
    Order.ASK: SecretKind.ORDER_ENDED,
}


class Secret(Struct, omit_defaults=True):
    """`after` is the index, within the turn, of the event that it follows."""

    after: int
    kind: SecretKind
    seat: Seat | None = None
    role: RoleName | None = None
    cards: list[int] = []
    ability: str | None = None


def find_secrets(rules: GameRules, events: Sequence[e.Event], turn: TurnLedger) -> list[Secret]:
    found = [
        *_hidden_cards(rules, events, turn),
        *_lies(rules, events),
        *_orders(rules, events),
        *_abilities(rules, events),
    ]
    return sorted(found, key=lambda secret: secret.after)


def _hidden_cards(rules: GameRules, events: Sequence[e.Event], turn: TurnLedger) -> Iterator[Secret]:
    loot = turn.loot
    kept: list[list[int]] = []  # the face-down cards, after each change to them
    for index, event, state in fold(rules.book, events):
        match event:
            case e.RoleDealt(seat, role) if seat != turn.boss:
                yield Secret(index, SecretKind.DEALT, seat, role)
            case e.RoleReceived(seat, role) if seat not in state.facts.cards:
                yield Secret(index, SecretKind.RECEIVED, seat, role)
            case e.LootSeen(seat, cards) if seat == turn.boss:
                yield Secret(index, SecretKind.SAW_LOOT, seat, cards=cards)
            case e.LootCut(seat, cards):
                yield Secret(index, SecretKind.SENT_BACK, seat, cards=cards)
            case e.LootLaid() if loot.sent_back and loot.sent_back_by is None:
                yield Secret(index, SecretKind.CHANCE_SENT_BACK, cards=loot.sent_back)
            case e.LootKept(cards):
                kept.append(cards)
            case e.LootDiscarded():
                yield Secret(index, SecretKind.DISCARDED, cards=list(Counter(kept[-2]) - Counter(kept[-1])))
            case e.HeistEnded(outcome) if outcome != Outcome.SUCCESS and loot.seen and loot.played:
                yield Secret(index, SecretKind.PLAYED_FOR, cards=loot.played)


def _lies(rules: GameRules, events: Sequence[e.Event]) -> Iterator[Secret]:
    for index, claim in judge_claims(rules, events):
        if claim.lie and isinstance(claim.truth, int):
            yield Secret(index, SecretKind.LOOT_LIE, claim.seat, cards=[claim.truth])
        elif claim.lie and not isinstance(claim.truth, int):
            yield Secret(index, SecretKind.ROLE_LIE, claim.seat, claim.truth)


def _orders(rules: GameRules, events: Sequence[e.Event]) -> Iterator[Secret]:
    """An order also ends when its giver's card changes, so this watches the hands and not the orders given."""
    orders: dict[Seat, Order] = {}
    for index, event, state in fold(rules.book, events):
        if isinstance(event, e.PrivateEvent):
            order = state.hands[event.seat].order
            if order != orders.get(event.seat, Order.ASK):
                orders[event.seat] = order
                yield Secret(index, _ORDERS[order], event.seat)


def _abilities(rules: GameRules, events: Sequence[e.Event]) -> Iterator[Secret]:
    tried = set()
    for index, event in enumerate(events):
        if isinstance(event, e.UseDropped) and not isinstance(event, e.DropRecalled):
            tried.add(AbilityChance(event.seat, event.ability))
            yield Secret(index, SecretKind.DROPPED, event.seat, ability=event.ability)
    for chance, (index, meant_to_play) in passes(rules, events).items():
        held_back = SecretKind.NOT_RETRIED if chance in tried else SecretKind.UNUSED
        kind = SecretKind.NOT_THE_MOMENT if meant_to_play else held_back
        yield Secret(index, kind, chance.seat, ability=chance.ability)

"""A player's moves."""

from collections.abc import Sequence

import msgspec
from django.utils.translation import gettext as _

from games.engine.rules import commands, refusals
from games.engine.rules.facts import Claim, Condition
from games.engine.rules.prompts import question_id
from games.engine.rules.words import Order, PromptKind, Seat
from games.models import Player
from games.tables import errors
from games.tables.presenters.shapes import Draft
from games.tables.services import receipts, turn_limits
from games.tables.services.room import Room

LONGEST_KEY = 200


def check_key(key: str) -> None:
    if not (1 <= len(key) <= LONGEST_KEY and key.isprintable()):
        detail = _("This needs an Idempotency-Key header of 1 to %(most)d characters.") % {"most": LONGEST_KEY}
        raise errors.Invalid("bad_key", detail, "Idempotency-Key")


def check_unpaused(room: Room) -> None:
    if room.table.paused:
        raise errors.Conflict("paused", _("The game is paused."))


def check_question(room: Room, question: str | None) -> None:
    """A tap that was meant for one question must not land on the next."""
    if question not in (None, room.question_id):
        raise errors.from_refusal(refusals.PromptPassed())


def check_turn(room: Room, turn: int | None) -> None:
    if turn not in (None, room.facts.turn):
        raise errors.from_refusal(refusals.TurnPassed())


def answer(
    room: Room,
    player: Player,
    prompt: str,
    choice: Sequence[commands.Option],
    shares: Sequence[int] | None = None,
    conditions: Sequence[Condition] = (),
) -> None:
    key, body = receipts.answer_key(prompt), msgspec.json.encode([choice, shares or None, conditions]).decode()
    is_open = prompt == room.question_id and room.sights.of(player.seat).prompt
    # An answer to an open prompt is always a new one, so the usual move does not look for a receipt.
    if not is_open and receipts.is_repeat(player, key, body, errors.from_refusal(refusals.AlreadyAnswered())):
        return
    check_question(room, prompt)
    check_unpaused(room)
    asked_again = room.facts.question is not None and player.seat in room.facts.question.asked_again
    room.play(commands.Answer(player.seat, question_id(room.facts) or "", choice, shares, conditions))
    receipts.keep(room, player, key, body, replacing=asked_again)


def pay(room: Room, player: Player, to: Seat, amount: int, key: str) -> None:
    check_key(key)
    key, body = f"payment {key}", msgspec.json.encode([to, amount]).decode()
    if not receipts.is_repeat(
        player, key, body, errors.Conflict("key_reused", _("That key was used for another payment."))
    ):
        turn_limits.check_payment(room.events, player.seat)
        room.play(commands.Pay(player.seat, to, amount))
        receipts.keep(room, player, key, body)


def claim(room: Room, player: Player, words: Claim, turn: int | None = None) -> None:
    check_turn(room, turn)
    turn_limits.check_claim(room.events, player.seat)
    room.play(commands.PostClaim(player.seat, words))


def hold(room: Room, player: Player, question: str | None = None) -> None:
    check_question(room, question)
    check_unpaused(room)
    room.play(commands.Hold(player.seat))


def give_order(room: Room, player: Player, order: Order, turn: int | None = None) -> None:
    room.check_playing()
    check_turn(room, turn)
    if player.character:
        raise errors.Conflict("bot_is_playing", _("A bot is playing for you. Take your seat back first."))
    turn_limits.check_change_of_mind(room.events, player.seat)
    room.play(commands.GiveOrder(player.seat, order))


def show_draft(room: Room, player: Player, draft: Draft, question: str | None = None) -> None:
    """The team as it takes shape. It need not be legal yet, but it can name only players."""
    check_question(room, question)
    if room.facts.question is None or room.facts.question.kind != PromptKind.TEAM:
        raise errors.Conflict("team_formed", _("No team is being chosen."))
    if player.seat != room.facts.boss:
        raise errors.from_refusal(refusals.NotTheBoss())
    if len(set(draft.team)) < len(draft.team) or not set(draft.team) <= set(room.facts.present):
        raise errors.Invalid("not_an_option", _("Name each member once, from the players in this turn."), "team")
    if draft.shares is not None and len(draft.shares) != len(draft.team):
        raise errors.from_refusal(refusals.SharesMissing())
    if not {condition.seat for condition in draft.conditions} <= set(draft.team):
        raise errors.from_refusal(refusals.ConditionForOutsider())
    room.table.draft = msgspec.to_builtins(draft)

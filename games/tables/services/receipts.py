"""Accepted answers, payments and bargains, kept so that sending one again has no second effect."""

from games.engine.rules.words import Seat
from games.models import PackedAnswers, Player, Receipt, Status, Table
from games.tables import packing
from games.tables.services.room import Room
from heist_service.plumbing.errors import ServiceError

Answers = dict[Seat, dict[str, str]]  # each seat's bodies, by key

_ANSWER = "answer "


def answer_key(prompt: str) -> str:
    return _ANSWER + prompt


def _game_number(key: str) -> str:
    """A prompt's id starts with its game's number at the table."""
    return key.removeprefix(_ANSWER).partition(".")[0]


def accepted(player: Player, key: str) -> str | None:
    """The body that was accepted under this key, if any was."""
    body = Receipt.objects.filter(player=player, key=key).values_list("body", flat=True).first()
    if body is not None or not key.startswith(_ANSWER):
        return body
    packed = PackedAnswers.objects.filter(table=player.table_id, game_number=_game_number(key)).first()
    return packing.unpack(packed.answers, Answers).get(player.seat, {}).get(key) if packed else None


def is_repeat(player: Player, key: str, body: str, changed: ServiceError) -> bool:
    """Whether this very body was accepted under this key. If another was, it raises `changed`."""
    earlier = accepted(player, key)
    if earlier not in (None, body):
        raise changed
    return earlier is not None


def keep(room: Room, player: Player, key: str, body: str, *, replacing: bool = False) -> None:
    if replacing:
        Receipt.objects.filter(player=player, key=key).delete()
    room.writes.insert(Receipt, [{"player": player.pk, "key": key, "body": body}])


def pack_answers(table_id: int) -> None:
    """A game leaves hundreds of receipts. Those of each finished game at this table become one row."""
    table = Table.objects.get(pk=table_id)
    receipts = Receipt.objects.filter(player__table=table)
    games: dict[str, Answers] = {}
    for seat, key, body in receipts.filter(key__startswith=_ANSWER).values_list("player__seat", "key", "body"):
        games.setdefault(_game_number(key), {}).setdefault(seat, {})[key] = body
    for number, answers in games.items():
        if int(number) < table.games_started + (table.status == Status.FINISHED):
            PackedAnswers.objects.get_or_create(
                table=table, game_number=number, defaults={"answers": packing.pack(answers)}
            )
            receipts.filter(key__startswith=answer_key(f"{number}.")).delete()


def forget(table: Table) -> None:
    Receipt.objects.filter(player__table=table).delete()
    PackedAnswers.objects.filter(table=table).delete()

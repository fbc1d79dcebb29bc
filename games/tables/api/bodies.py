"""What requests carry. These check the shape; the rules and the services check the sense."""

from typing import Any

import msgspec
from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import OpenApiParameter, extend_schema_field
from rest_framework import serializers as s

from games.engine.bots import CHARACTERS
from games.engine.rules.facts import Condition
from games.engine.rules.settings import Settings
from games.engine.rules.words import MAX_PLAYERS, Feat, Order, RoleName
from games.faces import ANIMALS
from games.tables.tokens import OPENER_PREFIX

LARGEST = 2**31 - 1


def _count(min_value: int = 0, max_value: int = LARGEST, **options: Any) -> s.IntegerField:
    return s.IntegerField(min_value=min_value, max_value=max_value, **options)


def count_parameter(name: str, default: int) -> OpenApiParameter:
    return OpenApiParameter(name, {"type": "integer", "minimum": 0, "maximum": LARGEST}, default=default)


def _seats() -> s.ListField:
    return s.ListField(child=_count(), max_length=MAX_PLAYERS)


def _guard(what: str) -> dict[str, Any]:
    return {"required": False, "help_text": f"If given, the call is refused once the game has moved past this {what}."}


@extend_schema_field({"type": "string"})
class AnyText(s.Field[str, object, str, Any]):
    """Unlike CharField it lets a NUL through, so that the reader can say that a file has the wrong encoding."""

    default_error_messages = {"invalid": _("Must be text.")}

    def to_internal_value(self, data: object) -> str:
        if not isinstance(data, str):
            self.fail("invalid")
        return data


class Word(s.ChoiceField):
    """One of some fixed words, however it is capitalised or spaced."""

    def to_internal_value(self, data: Any) -> Any:
        return super().to_internal_value("_".join(data.lower().split()) if isinstance(data, str) else data)


@extend_schema_field({"type": ["integer", "string"]})
class Option(s.Field[int | str, object, object, Any]):
    default_error_messages = {"invalid": _("An option is a whole number or a word.")}

    def to_internal_value(self, data: object) -> int | str:
        if isinstance(data, str):
            word = data.strip().lower()
            return int(word) if word.isdecimal() and len(word) < 10 else word
        if type(data) is not int:
            self.fail("invalid")
        return data


def _settings_schema() -> dict[str, Any]:
    """Each setting's own type, or text as a person would type it."""
    fields = msgspec.json.schema(Settings)["$defs"]
    properties = fields["Settings"]["properties"]
    roles = {"type": "array", "items": fields["RoleName"]}
    properties |= {
        "edition": fields["Edition"],
        "pace": fields["Pace"],
        "role_order": roles,
        "roles": {"anyOf": [roles, {"type": "null"}]},
    }
    typed = {name: {"anyOf": [kind, {"type": "string"}]} for name, kind in properties.items()}
    return {"type": "object", "properties": typed, "additionalProperties": False}


@extend_schema_field(_settings_schema())
class SettingsField(s.DictField):
    pass


class ConditionBody(s.Serializer[Any]):
    def get_fields(self) -> dict[str, s.Field[Any, Any, Any, Any]]:
        return {"seat": _count(), "if": Word(list(Feat)), "pick": _count()}

    def validate(self, attrs: dict[str, Any]) -> Condition:
        return Condition(attrs["seat"], Feat(attrs["if"]), attrs["pick"])


class NewTableBody(s.Serializer[Any]):
    settings = SettingsField(default=dict)
    gang = s.CharField(required=False, allow_null=True, help_text="A gang's key.")
    opener_token = s.RegexField(
        rf"^{OPENER_PREFIX}[-_A-Za-z0-9]{{16,64}}$",
        required=False,
        help_text="A secret of the caller's making, with which it can fetch the key of a gang made at this table.",
    )


class RuleSetBody(s.Serializer[Any]):
    text = AnyText(help_text="A link to a set of rules, or what its file holds.")


class SettingsBody(s.Serializer[Any]):
    settings = SettingsField()


class JoinBody(s.Serializer[Any]):
    name = s.CharField(default="", allow_blank=True, help_text="An account may leave it out, and gets its username.")
    same_phone = s.BooleanField(default=False, help_text="They will share the phone of the seat whose token is sent.")
    earlier_token = s.CharField(default="", allow_blank=True, help_text="A guest's token under this name elsewhere.")


class NameBody(s.Serializer[Any]):
    name = s.CharField(allow_blank=True)


class PlayerBody(s.Serializer[Any]):
    name = s.CharField(allow_blank=True, required=False)
    face = Word(ANIMALS, required=False)
    same_person = s.BooleanField(
        required=False,
        allow_null=True,
        help_text="Whether a gang's regular stays that member under the new name. Null refuses if that would matter.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if not attrs.keys() & {"name", "face"}:
            raise s.ValidationError({"name": _("Send a name or a face.")})
        return attrs


class WatchBody(NameBody):
    wants_seat = s.BooleanField(required=False, help_text="Left out, it is true if the table is full.")


class WatcherBody(s.Serializer[Any]):
    name = s.CharField(required=False, allow_blank=True)
    wants_seat = s.BooleanField(required=False)


class BotBody(s.Serializer[Any]):
    character = Word(CHARACTERS, required=False)
    fill_to = _count(required=False, max_value=MAX_PLAYERS, help_text="Add bots until there are this many players.")


class SeatingBody(s.Serializer[Any]):
    seats = _seats()


class SeatBody(s.Serializer[Any]):
    seat = _count()


class TermsBody(s.Serializer[Any]):
    shares = s.ListField(child=_count(), max_length=MAX_PLAYERS, allow_null=True, default=None)
    conditions = s.ListField(child=ConditionBody(), max_length=MAX_PLAYERS, default=list)


class AnswerBody(TermsBody):
    prompt = s.CharField(max_length=100)
    choice = s.ListField(child=Option(), max_length=MAX_PLAYERS)


class QuestionBody(s.Serializer[Any]):
    question = s.CharField(**_guard("question"))


class DraftBody(TermsBody, QuestionBody):
    team = _seats()


class SkipBody(SeatBody, QuestionBody):
    pass


class PaymentBody(s.Serializer[Any]):
    to = _count()
    amount = _count(min_value=1)


class TurnBody(s.Serializer[Any]):
    turn = _count(**_guard("turn"))


class ClaimBody(TurnBody):
    role = Word([role for role in RoleName if role != RoleName.BOSS], allow_null=True, default=None)
    pick = _count(min_value=1, max_value=MAX_PLAYERS, allow_null=True, default=None)
    share = _count(max_value=99, allow_null=True, default=None)
    best_loot = _count(max_value=99, allow_null=True, default=None)


class OrderBody(TurnBody):
    order = Word(list(Order))


class ShownBody(s.Serializer[Any]):
    question = s.CharField(required=False, max_length=64, help_text="The id of the countdown that is being shown.")


class LastHeistBody(s.Serializer[Any]):
    turn = _count(required=False, help_text="This heist, which is the default, or the next.")


class ScreenBody(s.Serializer[Any]):
    language = s.CharField(max_length=35, default="", allow_blank=True, help_text="Left out, it is the request's.")


class ScreenLagBody(s.Serializer[Any]):
    seconds = s.FloatField(min_value=0, max_value=6)


class EventsQuery(s.Serializer[Any]):
    after = _count(default=0)


class MenuQuery(s.Serializer[Any]):
    players = _count(default=6)


class SharePhoneBody(s.Serializer[Any]):
    token = s.CharField(help_text="The other seat's token.")

"""The gangs that an account runs, so that it can run them from any browser."""

from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _
from msgspec import Struct
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import AccountRoute
from games.tables import errors
from gangs import keys
from gangs.api import examples
from gangs.models import Gang
from gangs.selectors import totals
from gangs.services import running
from heist_service.plumbing.web.schema import documented


class OwnGang(Struct):
    """`token` runs the gang as its owner's token does, until the gang is handed on or the password changes."""

    id: UUID
    name: str
    key: str
    token: str


class OwnGangs(Struct):
    gangs: list[OwnGang]


class KeepGangBody(s.Serializer[Any]):
    key = s.CharField()
    owner_token = s.CharField()


_KEYS = {"key": examples.KEYS["key"], "owner_token": "gang_…"}
_REPLY = (OwnGangs, {"gangs": [{"id": examples.KEYS["id"], **examples.NAME, "key": _KEYS["key"], "token": "gang_…"}]})


class AccountsGangs(AccountRoute):
    @documented("get_own_gangs", *_REPLY)
    def get(self, request: Request) -> Response:
        """The gangs that this account made or has kept, the newest first."""
        gangs = Gang.objects.filter(owner=self.user).select_related("owner").order_by("-created_at")
        return Response(OwnGangs([OwnGang(it.pk, it.name, it.key, keys.account_token(it)) for it in gangs]))

    @documented("keep_gang", *_REPLY, body=(KeepGangBody, _KEYS), refusals=[404])
    def post(self, request: Request) -> Response:
        """Whoever runs a gang keeps it in this account, in place of any other."""
        body = self.read(KeepGangBody)
        gang = totals.by_key(body["key"])
        if not keys.runs(body["owner_token"], gang):
            raise errors.Invalid("bad_owner_token", _("Only whoever runs the gang can do that."), "owner_token")
        running.keep(gang, self.user)
        return self.get(request)

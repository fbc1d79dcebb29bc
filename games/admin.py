"""Tables, for an operator, who may also be playing. Only what the shared screen shows is here.

The log, receipts, tokens and players' revisions are left out: even their number would betray a sealed answer.
"""

from collections.abc import Iterable
from typing import Any, TypeVar

from django.contrib import admin
from django.db.models import Model, Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.engine.rules.commands import CallOff
from games.models import Game, Player, Table
from games.tables.services.editing import edit_room

Row = TypeVar("Row", bound=Model)


class Discreet(admin.ModelAdmin[Row]):
    """Closes two ways in which Django's admin tells more than its pages show."""

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """A filter typed into the address could otherwise probe any column."""
        return lookup.removesuffix("__exact") in self.list_filter

    def protected(self, objs: Iterable[Row]) -> list[str]:
        return []

    def get_deleted_objects(self, objs: Iterable[Row], request: HttpRequest) -> tuple[Any, Any, Any, Any]:
        """The confirmation page would otherwise list and count every row that goes too."""
        names = [str(obj) for obj in objs]
        return names, {self.opts.verbose_name_plural: len(names)}, set(), self.protected(objs)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Row]) -> None:
        for obj in queryset:
            self.delete_model(request, obj)


class Listing(admin.TabularInline[Row, Table]):
    can_delete = False

    def has_add_permission(self, request: HttpRequest, obj: Table | None = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Table | None = None) -> bool:
        return False


class Players(Listing[Player]):
    model = Player
    fields = ("seat", "name", "human", "account", "left_at")
    readonly_fields = ("account",)
    ordering = ("seat",)

    @admin.display(description=_("account"))
    def account(self, player: Player) -> str:
        return str(player.person.user) if player.account_id else ""


class Games(Listing[Game]):
    model = Game
    fields = ("started_at", "finished_at")
    ordering = ("started_at",)


@admin.register(Table)
class TableAdmin(Discreet[Table]):
    """Nothing can be edited, because saving the row would undo any move made since it was read."""

    list_display = ("__str__", "status", "games_started", "created_at", "active_at")
    list_filter = ("status",)
    search_fields = ("code__iexact", "players__name")
    fields = readonly_fields = ("code", "status", "settings", "language", "locked", "paused", "created_at", "active_at")
    inlines = (Players, Games)
    actions = ("close",)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Table | None = None) -> bool:
        return False

    def has_close_permission(self, request: HttpRequest) -> bool:
        return super().has_change_permission(request)

    @admin.action(description=_("Close: call off the game and send everyone away"), permissions=["close"])
    def close(self, request: HttpRequest, tables: QuerySet[Table]) -> None:
        for table in tables:
            with edit_room(table.pk) as room:
                if room.playing:
                    room.play(CallOff())
                room.end_tokens(Q())
            with edit_room(table.pk) as room:  # only now, because the last broadcast needed the code
                room.table.code, room.table.wake_at = None, None

    def protected(self, objs: Iterable[Table]) -> list[str]:
        """People's histories and ratings rest on finished games."""
        finished = Game.objects.filter(table__in=list(objs)).exclude(finished_at=None)
        return [_("The finished game %(game)s. Close its table instead.") % {"game": game} for game in finished]

    def delete_model(self, request: HttpRequest, obj: Table) -> None:
        with edit_room(obj.pk) as room:
            room.end_tokens(Q())
        obj.delete()

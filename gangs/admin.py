"""Gangs, for an operator, who can find and delete one. Its link and its owner's token are not shown."""

from django.contrib import admin
from django.http import HttpRequest

from games.admin import Discreet
from gangs.models import Gang
from gangs.services import running


@admin.register(Gang)
class GangAdmin(Discreet[Gang]):
    list_display = fields = readonly_fields = ("name", "created_at")
    search_fields = ("name",)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def delete_model(self, request: HttpRequest, obj: Gang) -> None:
        running.delete(obj)

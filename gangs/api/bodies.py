"""What requests carry. These check the shape, and the services check the sense."""

from typing import Any

from rest_framework import serializers as s

from games.tables.api.bodies import SettingsField


class GangChangesBody(s.Serializer[Any]):
    name = s.CharField(allow_blank=True, required=False)
    settings = SettingsField(required=False)
    time_zone = s.CharField(max_length=64, required=False, help_text="An IANA name, such as America/Chicago.")


class GangKeyBody(s.Serializer[Any]):
    key = s.CharField()


class MergeBody(s.Serializer[Any]):
    into = s.IntegerField(help_text="The id of the member who stays.")


class MoveBody(s.Serializer[Any]):
    into = s.IntegerField(help_text="The id of the member who really played them.")
    games = s.ListField(child=s.UUIDField(), min_length=1, max_length=100)

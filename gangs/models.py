"""Gangs, their members and their tables. `rebuild_stats` works out their totals again."""

import uuid
from datetime import datetime
from zoneinfo import ZoneInfo

from django.conf import settings as django_settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.models import Person, Player, SeatToken, Table
from games.names import former_player


class Gang(models.Model):
    """A named group that outlives its tables. Its row lock orders changes to its roster and its totals."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)  # public, so that a browser can tell its gangs apart
    name = models.TextField(_("name"))
    key = models.CharField(max_length=32, unique=True)  # the last part of its link
    owner_digest = models.CharField(max_length=64)  # the SHA-256 of the token that runs it
    # An account that runs it too, from any browser.
    owner = models.ForeignKey(django_settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL, related_name="+")
    settings = models.JSONField()
    settings_at = models.DateTimeField(default=timezone.now)  # only a game that ends later replaces them
    time_zone = models.CharField(max_length=64, blank=True)  # an IANA name; UTC until a browser has given one
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name = _("gang")
        verbose_name_plural = _("gangs")

    def __str__(self) -> str:
        return self.name

    def year_of(self, at: datetime) -> int:
        return at.astimezone(ZoneInfo(self.time_zone or "UTC")).year


class Member(models.Model):
    """A person on the roster, with their usual name and looks."""

    gang = models.ForeignKey(Gang, on_delete=models.CASCADE, related_name="members", db_index=False)
    person = models.ForeignKey(Person, on_delete=models.PROTECT, related_name="members")
    name = models.TextField()  # empty once their account is deleted
    mark = models.PositiveSmallIntegerField()
    face = models.CharField(max_length=16)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["gang", "person"], name="one_member_a_person"),)

    def __str__(self) -> str:
        return self.name

    @property
    def shown_name(self) -> str:
        return self.name or former_player()

    @property
    def seats(self) -> models.QuerySet[Player]:
        return Player.objects.filter(person=self.person_id, table__of_gang__gang=self.gang_id)


class LinkRequest(models.Model):
    """An account says that it is this member, and waits for the owner's approval."""

    member = models.ForeignKey(Member, on_delete=models.CASCADE, related_name="link_requests")
    user = models.ForeignKey(django_settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return "link request"


class GangTable(models.Model):
    """This table's games count for this gang."""

    table = models.OneToOneField(Table, primary_key=True, on_delete=models.CASCADE, related_name="of_gang")
    gang = models.ForeignKey(Gang, on_delete=models.CASCADE, related_name="tables")
    opener_invited = models.BooleanField(default=False)  # the browser that opened the table may have the link

    def __str__(self) -> str:
        return "gang's table"


class Invitation(models.Model):
    """A seat token that may fetch the gang's link. It names no seat, since anybody with the code can ask for a seat."""

    token = models.OneToOneField(SeatToken, primary_key=True, on_delete=models.CASCADE, related_name="+")
    gang = models.ForeignKey(Gang, on_delete=models.CASCADE, related_name="invitations")

    def __str__(self) -> str:
        return "invitation"


class StoredTotals(models.Model):
    """A gang's `Totals`, so that its page reads one row however many games it has played."""

    gang = models.OneToOneField(Gang, primary_key=True, on_delete=models.CASCADE, related_name="+")
    data = models.TextField()  # JSON

    def __str__(self) -> str:
        return "totals"

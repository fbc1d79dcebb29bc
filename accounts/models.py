"""Accounts, and what finished games add up to. `rebuild_stats` works out every number here again from the log."""

import unicodedata
import uuid
from typing import Any, ClassVar

from django.contrib.auth import hashers
from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.usernames import LONGEST_USERNAME, username_key, validate_username
from games.models import Game, Player, Proof
from games.names import tidy_name

USERNAME_TAKEN = _("Somebody has that username. Choose another.")


def tidy_password(typed: str) -> str:
    """Keyboards differ in how they spell an accented letter."""
    return unicodedata.normalize("NFKC", typed)


class Users(BaseUserManager["User"]):
    def called(self, typed: str) -> models.QuerySet["User"]:
        return self.filter(key=username_key(typed))

    def get_by_natural_key(self, username: str | None) -> "User":
        return self.called(username or "").get()

    def create_user(self, username: str, password: str | None = None, **fields: Any) -> "User":
        user = self.model(username=tidy_name(username), **fields)
        user.set_password(password)
        user.save(using=self._db)
        return user

    def create_superuser(self, username: str, password: str | None = None) -> "User":
        return self.create_user(username, password, is_staff=True, is_superuser=True)


class User(AbstractBaseUser, PermissionsMixin):
    """Someone with an account."""

    username = models.CharField(_("username"), max_length=LONGEST_USERNAME, unique=True, validators=[validate_username])
    key = models.TextField(unique=True, editable=False)
    is_active = models.BooleanField(_("active"), default=True)
    is_staff = models.BooleanField(_("operator"), default=False)
    date_joined = models.DateTimeField(_("joined"), default=timezone.now)
    recovery_digest = models.CharField(max_length=64, blank=True, editable=False)
    # The last part of a shared profile's link.
    share_key = models.CharField(max_length=32, unique=True, null=True, blank=True, editable=False)
    # Keyed hashes of the last addresses that it signed in from.
    known_addresses = models.JSONField(default=list, editable=False)

    objects: ClassVar[Users] = Users()

    has_new_password = False  # from `set_password` until the next save

    USERNAME_FIELD = "username"

    class Meta:
        verbose_name = _("account")
        verbose_name_plural = _("accounts")

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.key = username_key(self.username)
        super().save(*args, **kwargs)
        self.has_new_password = False

    @property
    def seats(self) -> models.QuerySet[Player]:
        """The seats whose games are this account's."""
        return Player.objects.filter(person__user=self).exclude(proof=Proof.NAME)

    def clean(self) -> None:
        self.username = tidy_name(self.username)
        if User.objects.called(self.username).exclude(pk=self.pk).exists():
            raise ValidationError({"username": USERNAME_TAKEN})

    def set_password(self, raw_password: str | None) -> None:
        super().set_password(raw_password and tidy_password(raw_password))
        self.has_new_password = True

    def check_password(self, raw_password: str | None) -> bool:
        def hash_afresh(password: str) -> None:
            """Stronger hashing is no change of password, and signs nobody out."""
            self.password = hashers.make_password(password)
            self.save(update_fields=["password"])

        return hashers.check_password(raw_password and tidy_password(raw_password), self.password, hash_afresh)


class SignIn(models.Model):
    """One token, of which only the SHA-256 is kept, or one browser's session. Seat tokens name it by its id."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="sign_ins")
    digest = models.CharField(max_length=64, unique=True, null=True, blank=True)
    session_key = models.CharField(max_length=40, unique=True, null=True, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return "sign-in"


class Result(models.Model):
    """How one seat did in one game. Accounts, gangs and a table's standings all read these rows."""

    game = models.ForeignKey(Game, on_delete=models.CASCADE, related_name="results", db_index=False)
    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="results")
    user = models.ForeignKey(User, null=True, on_delete=models.SET_NULL, related_name="results", db_index=False)
    duplicate = models.BooleanField(default=False)  # its person had a better seat in the game, which counts instead
    finished_at = models.DateTimeField()
    called_off = models.BooleanField()
    players = models.PositiveIntegerField()
    place = models.PositiveIntegerField()
    won = models.BooleanField()
    left = models.BooleanField()
    removed = models.BooleanField(default=False)  # they left because the host removed them
    in_person = models.BooleanField()  # a person played some of it
    rated = models.BooleanField()
    cash = models.IntegerField()
    claims = models.PositiveIntegerField(default=0)
    lies = models.PositiveIntegerField(default=0)
    lies_caught = models.PositiveIntegerField(default=0)
    claims_proved = models.PositiveIntegerField(default=0)  # the table was told that they were true
    bargains = models.PositiveIntegerField(default=0)
    favours_kept = models.PositiveIntegerField(default=0)
    favours_broken = models.PositiveIntegerField(default=0)
    busts = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["game", "player"], name="one_result_a_seat"),
            models.UniqueConstraint(fields=["user", "game"], name="one_result_an_account"),
        )

    def __str__(self) -> str:
        return "result"


class RoleResult(models.Model):
    """The heists in which a seat was dealt one role."""

    result = models.ForeignKey(Result, on_delete=models.CASCADE, related_name="roles")
    role = models.CharField(max_length=32)
    heists = models.PositiveIntegerField(default=0)
    on_team = models.PositiveIntegerField(default=0)
    successes = models.PositiveIntegerField(default=0)  # of those on the team
    cash = models.IntegerField(default=0)

    def __str__(self) -> str:
        return self.role


class Grudge(models.Model):
    """What passed between two people in one game, from the side of the first."""

    result = models.ForeignKey(Result, on_delete=models.CASCADE, related_name="grudges")
    other = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="+")
    lead = models.IntegerField(default=0)  # how many places ahead the first finished
    robbed = models.PositiveIntegerField(default=0)
    robbed_by = models.PositiveIntegerField(default=0)
    busted = models.PositiveIntegerField(default=0)
    busted_by = models.PositiveIntegerField(default=0)
    paid = models.PositiveBigIntegerField(default=0)
    paid_by = models.PositiveBigIntegerField(default=0)
    picked = models.PositiveIntegerField(default=0)
    picked_by = models.PositiveIntegerField(default=0)
    lied = models.PositiveIntegerField(default=0)  # lies that were caught while the other was the Boss
    lied_by = models.PositiveIntegerField(default=0)
    kept = models.PositiveIntegerField(default=0)  # favours
    kept_by = models.PositiveIntegerField(default=0)
    betrayed = models.PositiveIntegerField(default=0)  # favours broken
    betrayed_by = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return "grudge"


class RatingRound(models.Model):
    """A game moved some ratings: when it ended, or when a guest kept their seat. The ids record in which order."""

    game = models.ForeignKey(Game, on_delete=models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"round {self.pk}"


class Rating(models.Model):
    """An account's skill before and after a round. It outlives the account, because its opponents' rest on it."""

    round = models.ForeignKey(RatingRound, on_delete=models.CASCADE, related_name="ratings")
    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="+")
    user = models.ForeignKey(User, null=True, on_delete=models.SET_NULL, related_name="ratings", db_index=False)
    mu_before = models.FloatField()
    sigma_before = models.FloatField()
    mu = models.FloatField()
    sigma = models.FloatField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["user", "round"], name="one_rating_a_round"),)

    def __str__(self) -> str:
        return "rating"

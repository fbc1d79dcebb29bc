"""What is stored: tables, the people at them and their tokens, and each game with its log."""

import secrets
import uuid
from collections.abc import Iterable
from typing import Any

from django.conf import settings
from django.db import models

from games.names import former_player

RULES_VERSION = 2  # of new games. Version 1 is summed up by history/first_release.py


class Status(models.TextChoices):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"


def new_version() -> int:
    """Random, because a counter would repeat itself after a rollback or a restore."""
    return secrets.randbits(63)


class TableQuerySet(models.QuerySet["Table"]):
    def update(self, **changes: Any) -> int:
        return super().update(**{"version": new_version(), **changes})


class Table(models.Model):
    """A place with a code, where people play. Its row lock orders every change, and it holds what a move looks up."""

    # A change to any other column raises `revision`, which everybody sees.
    UNSEEN = frozenset({"wake_at", "turn_start", "target_chosen"})

    code = models.CharField(max_length=8, unique=True, null=True, blank=True)  # given up when long idle
    language = models.CharField(max_length=16)  # for callers who ask for none
    settings = models.JSONField()
    target_chosen = models.BooleanField(default=False)  # so it stays when the edition changes
    status = models.CharField(max_length=8, choices=Status, default=Status.LOBBY)
    revision = models.PositiveBigIntegerField(default=1)  # counts public changes
    version = models.BigIntegerField(default=new_version)  # changes with every write, and never reaches a client
    created_at = models.DateTimeField()
    active_at = models.DateTimeField()  # the latest public change

    gang_name = models.TextField(blank=True)  # if its games count for a gang
    opener_digest = models.CharField(max_length=64, blank=True)  # the SHA-256 of a secret of the browser that opened it

    seats_given = models.PositiveIntegerField(default=0)
    watchers_admitted = models.PositiveIntegerField(default=0)
    host = models.PositiveIntegerField(null=True)
    locked = models.BooleanField(default=False)
    paused = models.BooleanField(default=False)
    talk_until = models.DateTimeField(null=True)
    has_screen = models.BooleanField(default=False)  # a shared screen has said that it shows this game
    screen_language = models.CharField(max_length=16, blank=True)
    screen_lag = models.FloatField(default=0)  # seconds that the shared screen's picture is behind
    screen_flash = models.DateTimeField(null=True)  # when it flashes, for the host to measure that
    host_requested_by = models.PositiveIntegerField(null=True)
    host_requested_at = models.DateTimeField(null=True)

    game = models.ForeignKey("Game", null=True, on_delete=models.SET_NULL, related_name="+")
    games_started = models.PositiveIntegerField(default=0)
    turn_start = models.PositiveIntegerField(default=0)  # where in the log this turn opens

    story = models.TextField(default="{}")  # a `story.beats.Story`, as JSON
    draft = models.JSONField(null=True)  # the Boss's unlocked team
    bot_talk = models.TextField(default="{}")  # a `bot_talk.BotTalk`, as JSON
    shown_at = models.DateTimeField(null=True)  # when the open question reaches the screens
    deadline = models.DateTimeField(null=True)
    wake_at = models.DateTimeField(null=True)

    objects = TableQuerySet.as_manager()

    class Meta:
        indexes = (  # The sweep asks by both, twice a second.
            models.Index(fields=["wake_at"], name="table_wake_at", condition=models.Q(wake_at__isnull=False)),
            models.Index(fields=["active_at"], name="table_active_at"),
        )

    def __str__(self) -> str:
        return self.code or f"#{self.pk}"

    def save(self, **options: Any) -> None:
        self.version = new_version()
        if options.get("update_fields"):
            options["update_fields"] = {*options["update_fields"], "version"}
        super().save(**options)


class Person(models.Model):
    """One human, or one bot, in all of their seats. `games.tables.people` decides which seats those are."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    user = models.OneToOneField(settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL, related_name="person")

    def __str__(self) -> str:
        return "person"


class Proof(models.TextChoices):
    """What shows that a seat is its person's, and so what the person's account may do with it."""

    NAME = "name"  # A guest gave the name. The account gets nothing.
    LINK = "link"  # The account was linked to the gang's member. It gets the games, but cannot play the seat.
    OWN = "own"  # The account took the seat, or kept it by its token. It can play the seat too.


class Attendee(models.Model):
    """Somebody at a table: a player or a watcher."""

    person = models.ForeignKey(Person, on_delete=models.PROTECT, related_name="+")
    proof = models.CharField(max_length=8, choices=Proof, default=Proof.NAME)
    name = models.TextField()  # empty once their account is deleted
    joined_at = models.DateTimeField(null=True)
    heard_at = models.DateTimeField(null=True)  # when one of their devices was last connected
    requested_at = models.DateTimeField(null=True)  # a new device has asked for their place
    request_approved = models.BooleanField(default=False)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.shown_name

    @property
    def shown_name(self) -> str:
        """In the reader's language."""
        return self.name or former_player()

    @property
    def account_id(self) -> int | None:
        """The account that gets their games."""
        return None if self.proof == Proof.NAME else self.person.user_id

    @property
    def owner_id(self) -> int | None:
        """The account that may take their place on any device."""
        return self.person.user_id if self.proof == Proof.OWN else None


class Player(Attendee):
    """A seat and whoever sits in it. The row stays when they leave, because the log names the seat."""

    # A change to any other column raises the table's `revision`, which everybody sees.
    UNSEEN = frozenset({"revision", "person_id", "proof", "heard_at", "on_page", "deadline_seen"})

    table = models.ForeignKey(Table, on_delete=models.CASCADE, related_name="players", db_index=False)
    seat = models.PositiveIntegerField()
    person = models.ForeignKey(Person, on_delete=models.PROTECT, related_name="seats")
    # The guest's token that gave the seat to an account, and so can take it back.
    kept_by = models.ForeignKey("SeatToken", null=True, on_delete=models.SET_NULL, related_name="+")
    position = models.PositiveIntegerField()  # sorts the players clockwise
    mark = models.PositiveSmallIntegerField()  # their colour and emblem
    face = models.CharField(max_length=16)  # one of `games.faces`
    human = models.BooleanField()
    character = models.CharField(max_length=16, blank=True)  # the bot that plays this seat now, if one does
    revision = models.PositiveBigIntegerField(default=0)  # counts the changes that only this seat saw
    left_at = models.DateTimeField(null=True)
    on_page = models.BooleanField(default=False)  # a page has opened it, so a person plays it and not a program
    deadline_seen = models.DateTimeField(null=True)  # of the latest countdown that their page has shown
    phone = models.PositiveIntegerField(null=True)  # the same number for seats that were put on one phone

    class Meta:
        constraints = (models.UniqueConstraint(fields=["table", "seat"], name="one_player_a_seat"),)

    @property
    def in_person(self) -> bool:
        """A person is here, and playing for themselves."""
        return self.human and not self.character and self.left_at is None

    def shares_a_phone(self, players: Iterable["Player"]) -> bool:
        here = [player.seat for player in players if player.phone == self.phone and player.left_at is None]
        return self.phone is not None and self.seat in here and len(here) > 1


class Watcher(Attendee):
    """Somebody at a table who has no seat. The row is deleted when they leave or sit down."""

    UNSEEN = frozenset({"person_id", "proof", "heard_at"})

    table = models.ForeignKey(Table, on_delete=models.CASCADE, related_name="watchers", db_index=False)
    number = models.PositiveIntegerField()  # their id in the API
    position = models.PositiveIntegerField()  # sorts the queue for a seat
    wants_seat = models.BooleanField()
    last_seat = models.ForeignKey(Player, null=True, on_delete=models.CASCADE, related_name="+")  # given up to watch

    class Meta:
        constraints = (models.UniqueConstraint(fields=["table", "number"], name="one_watcher_a_number"),)


class SeatToken(models.Model):
    """The SHA-256 of a token that a player or a watcher holds.

    One that is not `live` belongs to a device that has asked for the place, or to a guest who has left the seat.
    """

    digest = models.CharField(max_length=64, primary_key=True)
    player = models.ForeignKey(Player, null=True, on_delete=models.CASCADE, related_name="tokens")
    watcher = models.ForeignKey(Watcher, null=True, on_delete=models.CASCADE, related_name="tokens")
    live = models.BooleanField(default=True)
    sign_in = models.CharField(max_length=64, blank=True, db_index=True)  # the sign-in that obtained it, and ends it

    def __str__(self) -> str:
        return "token"


class Game(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    table = models.ForeignKey(Table, on_delete=models.CASCADE, related_name="games")
    settings = models.JSONField()
    started_at = models.DateTimeField()
    finished_at = models.DateTimeField(null=True)
    rules_version = models.PositiveSmallIntegerField(default=1)  # the default is for rows that release 1.0 stored
    # Set when it is archived.
    turns = models.PositiveIntegerField(null=True)
    seconds = models.PositiveIntegerField(null=True)  # leaving out pauses
    count_at = models.DateTimeField(null=True)  # set while it is due to be counted, for the first time or again

    class Meta:
        indexes = (models.Index(fields=["count_at"], name="game_count_at", condition=models.Q(count_at__isnull=False)),)

    def __str__(self) -> str:
        return str(self.id)


class GameArchive(models.Model):
    """A finished game's recap, narrative and log, as compressed JSON. It takes the place of the `LoggedEvent` rows."""

    game = models.OneToOneField(Game, primary_key=True, on_delete=models.CASCADE, related_name="archive")
    recap = models.BinaryField()
    narrative = models.BinaryField(null=True)  # release 1.1 stored none, and it is added after an upgrade
    events = models.BinaryField()

    def __str__(self) -> str:
        return "archive"


class LoggedEvent(models.Model):
    """One event. `position` would betray sealed answers, so it never reaches a client."""

    pk = models.CompositePrimaryKey("game_id", "position")
    game = models.ForeignKey(Game, on_delete=models.CASCADE, related_name="events", db_index=False)
    position = models.PositiveIntegerField()
    kind = models.CharField(max_length=32)
    version = models.PositiveSmallIntegerField()
    audience = models.CharField(max_length=16)  # everyone, nobody, or seat:N
    data = models.TextField()  # JSON
    at = models.DateTimeField()

    def __str__(self) -> str:
        return "event"


class Receipt(models.Model):
    """An accepted answer or payment, so that sending it again has no second effect."""

    pk = models.CompositePrimaryKey("player_id", "key")
    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="receipts", db_index=False)
    key = models.CharField(max_length=255)
    body = models.TextField()

    def __str__(self) -> str:
        return "receipt"


class PackedAnswers(models.Model):
    """The receipts for every answer of one finished game, as compressed JSON."""

    pk = models.CompositePrimaryKey("table_id", "game_number")
    table = models.ForeignKey(Table, on_delete=models.CASCADE, related_name="+", db_index=False)
    game_number = models.CharField(max_length=16)  # as it stands in a prompt's id
    answers = models.BinaryField()

    def __str__(self) -> str:
        return "packed answers"

"""A table as it stood at one moment, and this process's cache of the latest snapshot of each table.

Every write gives the table's row a new random `version`. A cached snapshot is used only while the row still has its
version, so the cache is right whatever other processes do, and after a rollback or a restore.
"""

from collections import OrderedDict
from functools import cached_property
from threading import Lock

import msgspec
from django.db import connection
from django.db.models import F, FilteredRelation, Q
from django.utils.translation import gettext as _

from games.engine.rules.editions import rulebook_for
from games.engine.rules.events import Event, TurnStarted
from games.engine.rules.facts import PublicFacts
from games.engine.rules.rulebook import Rulebook
from games.engine.rules.settings import Settings
from games.engine.rules.words import Seat
from games.engine.sight import Sights
from games.models import Player, SeatToken, Status, Table, Watcher
from games.names import tidy_code
from games.tables import errors, log, tokens
from games.tables.boss_wait import Pitches, boss_wait
from games.tables.presenters.views import Views, prompt_id
from games.tables.story import beats
from games.tables.story.narration import Narration

MOST_CACHED = 1000  # tables

_cache: "OrderedDict[int, Snapshot]" = OrderedDict()
_cache_lock = Lock()


class Snapshot:
    """Threads share it, so nothing in it may be changed. `services.editing.edit_room` gives a copy that can be."""

    table: Table
    players: list[Player]  # clockwise, with those who have left but are still named
    live_tokens: dict[str, int]  # a token's digest, and its player's id
    watchers: list[Watcher]  # in the order of the queue for a seat
    watcher_tokens: dict[str, int]  # a token's digest, and its watcher's id
    events: list[Event]  # this turn's
    sights: Sights
    story: beats.Story

    def rulebook(self) -> Rulebook:
        return rulebook_for(msgspec.convert(self.table.settings, Settings))

    @property
    def facts(self) -> PublicFacts:
        return self.sights.facts

    @property
    def playing(self) -> bool:
        return self.table.status == Status.PLAYING

    @property
    def question_id(self) -> str | None:
        return prompt_id(self.table, self.facts)

    @property
    def seated(self) -> list[Player]:
        return [player for player in self.players if player.left_at is None]

    @property
    def attended(self) -> bool:
        """Play waits while a bot plays for the host. That lasts only while no other person could be the host."""
        return any(player.in_person and player.seat == self.table.host for player in self.players)

    @property
    def asked_for(self) -> list[Player | Watcher]:
        """Those whose place a new device has asked for."""
        here: list[Player | Watcher] = [*self.seated, *self.watchers]
        return [it for it in here if it.requested_at]

    @property
    def boss_wait(self) -> Pitches | None:
        return boss_wait(self.table, self.players, self.facts)

    def player_at(self, seat: Seat) -> Player:
        for player in self.seated:
            if player.seat == seat:
                return player
        raise errors.NotFound("no_such_seat", _("Nobody is in that seat."))

    def watcher_at(self, number: int) -> Watcher:
        for watcher in self.watchers:
            if watcher.number == number:
                return watcher
        raise errors.NotFound("no_such_watcher", _("That person is not watching."))

    def holder_of(self, token: str) -> Player:
        return self._holder_of_digest(tokens.digest(token))

    def watcher_with(self, token: str) -> Watcher | None:
        watcher_id = self.watcher_tokens.get(tokens.digest(token))
        return next((watcher for watcher in self.watchers if watcher.pk == watcher_id), None)

    def seat_of(self, user_id: int | None) -> Player | None:
        """The seat that this account may play."""
        return next((it for it in self.seated if user_id and it.owner_id == user_id), None)

    def watcher_of(self, user_id: int | None) -> Watcher | None:
        return next((it for it in self.watchers if user_id and it.owner_id == user_id), None)

    def viewer(self, digest: str | None) -> Player | None:
        """Whose view a token's digest gets. With none it is the public view."""
        return self._holder_of_digest(digest) if digest else None

    def _holder_of_digest(self, digest: str) -> Player:
        player_id = self.live_tokens.get(digest)
        for player in self.players:
            if player.pk == player_id:
                return player
        raise errors.BadToken

    @cached_property
    def views(self) -> Views:
        """They do not refer back to the snapshot, so a replaced one is freed without a pause to collect garbage."""
        players, story = self.players, self.story
        return Views(self.table, players, self.watchers, self.sights, lambda: Narration(players).story(story))

    def load_players(self) -> None:
        """Load the seated players and their tokens, and anybody who has left but whom the turn or the story names."""
        dealt_in = {it.seat for event in self.events[:1] if isinstance(event, TurnStarted) for it in event.players}
        named = Q(left_at=None) | Q(seat__in=dealt_in | self.story.named())
        rows = (  # one for each live token
            Player.objects.filter(named, table=self.table.pk)
            .select_related("person")
            .alias(live=FilteredRelation("tokens", condition=Q(tokens__live=True)))
            .annotate(digest=F("live__digest"))
            .order_by("position", "seat")
        )
        self.players = list({player.pk: player for player in rows}.values())
        self.live_tokens = {player.digest: player.pk for player in rows if player.digest}

    def load_watchers(self) -> None:
        self.watchers, self.watcher_tokens = [], {}
        if self.table.watchers_admitted:
            self.watchers = list(self.table.watchers.select_related("person").order_by("position"))
            live = SeatToken.objects.filter(watcher__in=self.watchers, live=True)
            self.watcher_tokens = dict(live.values_list("digest", "watcher"))


def latest(key: str | int, *, lock: bool = False) -> Snapshot:
    """The table with this code or id. With `lock`, its row is locked until the transaction ends."""
    loaded: Snapshot | None = None
    while True:
        row = _id_and_version(key, lock)
        if row is None:
            raise errors.UnknownCode
        if snapshot := cached(*row):
            return snapshot
        # Loading takes several queries. They agree if no write came between the first of them and this one.
        if loaded and (loaded.table.pk, loaded.table.version) == row:
            return _complete(loaded)
        loaded = _load(row[0])
        if loaded and lock:
            return _complete(loaded)


def _id_and_version(key: str | int, lock: bool) -> tuple[int, int] | None:
    """Every move and poll asks this, so it is plain SQL. SQLite has no row locks: its transaction locks everything."""
    column, value = ("id", key) if isinstance(key, int) else ("code", tidy_code(key))
    # The stronger FOR UPDATE would also block foreign keys' checks, and so deadlock with a game that is being counted.
    locking = " FOR NO KEY UPDATE" if lock and connection.features.has_select_for_update else ""
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT id, version FROM games_table WHERE {column} = %s{locking}", [value])
        row: tuple[int, int] | None = cursor.fetchone()
    return row


def _load(table_id: int) -> Snapshot | None:
    table = next(iter(Table.objects.filter(pk=table_id)), None)
    if table is None:
        return None
    snapshot = Snapshot()
    snapshot.table, snapshot.story = table, beats.load(table.story)
    snapshot.events = log.read(table.game_id, table.turn_start) if table.game_id else []
    snapshot.load_players()
    snapshot.load_watchers()
    return snapshot


def _complete(snapshot: Snapshot) -> Snapshot:
    snapshot.sights = Sights(snapshot.rulebook(), snapshot.events)
    remember(snapshot)
    return snapshot


def cached(table_id: int, version: int) -> Snapshot | None:
    """It makes no query, so it can be called on the event loop."""
    snapshot = _cache.get(table_id)
    return snapshot if snapshot and snapshot.table.version == version else None


def remember(snapshot: Snapshot) -> None:
    """When the cache is full, the table that has been quiet for longest makes room."""
    with _cache_lock:
        _cache[snapshot.table.pk] = snapshot
        _cache.move_to_end(snapshot.table.pk)
        if len(_cache) > MOST_CACHED:
            _cache.popitem(last=False)


def forget_all() -> None:
    with _cache_lock:
        _cache.clear()

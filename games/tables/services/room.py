"""A table that is being changed, under its lock."""

from copy import copy, deepcopy
from datetime import datetime, timedelta
from random import Random, SystemRandom

from django.db.models import Q
from django.utils.translation import gettext as _

from games.engine.rules.commands import Command, Start
from games.engine.rules.events import Event, Happening, Notice, PublicEvent
from games.engine.rules.referee import decide
from games.engine.rules.refusals import Refusal
from games.engine.rules.state import rebuild
from games.engine.rules.words import Seat
from games.models import Player, SeatToken, Watcher
from games.names import isolated
from games.tables import errors, timing, tokens
from games.tables.services import bot_reactions, turn_limits
from games.tables.snapshots import Snapshot
from games.tables.story.storyteller import Storyteller
from heist_service.plumbing.writes import Writes

CHANCE: Random = SystemRandom()


class Room(Snapshot):
    """A snapshot's copy. Services change its rows in memory, and `edit_room` saves whatever differs."""

    def __init__(self, snapshot: Snapshot, now: datetime) -> None:
        self.now = now
        self.table = copy(snapshot.table)
        self.table.settings, self.table.draft = deepcopy((self.table.settings, self.table.draft))
        self.players = [copy(player) for player in snapshot.players]
        self.watchers = [copy(watcher) for watcher in snapshot.watchers]
        self.live_tokens, self.watcher_tokens = dict(snapshot.live_tokens), dict(snapshot.watcher_tokens)
        self.story = snapshot.story
        self.new_events: list[Event] = []
        self.writes = Writes()  # sent when the room is saved
        self.changed = False  # Set it for a change that everybody can see, in a row that the room does not hold.
        self.load_turn(snapshot.events)
        self.first_question, self.was_attended = self.question_id, self.attended

    def load_turn(self, events: list[Event]) -> None:
        """`events` are those that the log already holds."""
        self.events, self._state = events, rebuild(self.rulebook(), events)
        self.sights = self._state.sights

    def check_host(self, player: Player) -> None:
        if player.seat != self.table.host:
            raise errors.NotTheHost

    def check_self_or_host(self, by: Player, player: Player) -> None:
        if by is not player:
            self.check_host(by)

    def check_human(self, player: Player) -> None:
        if not player.human:
            raise errors.Conflict("seat_is_a_bot", _("That seat is a bot's own."))

    def check_unlocked(self) -> None:
        if self.table.locked:
            raise errors.Conflict("table_locked", _("The host has locked this table."))

    def check_playing(self) -> None:
        if not self.playing:
            raise errors.Conflict("not_playing", _("No game is being played."))

    def play(self, command: Command) -> None:
        """The one way into the rules, for people, bots and the clock alike."""
        if not isinstance(command, Start):
            self.check_playing()
        keep_open = self.now < (timing.open_until(self.facts, self.table.shown_at) or self.now)
        shared = [player.seat for player in self.seated if player.in_person and player.shares_a_phone(self.players)]
        try:
            events = decide(
                self._state, command, CHANCE, self.now.timestamp(), keep_open=keep_open, shared_phones=shared
            )
        except Refusal as refusal:
            raise errors.from_refusal(refusal) from None
        self._tell(events)
        bot_reactions.react(self, self.events + self.new_events, events)
        self.new_events += events

    def announce(self, what: Happening, seat: Seat | None = None, by: Player | None = None) -> None:
        """Tell the room. It goes into the log too, if a game is being played."""
        notice = Notice(what, seat, by.seat if by else None)
        self._tell([notice])
        if self.playing and not self.facts.over:
            turn_limits.check_notice(self.events, what)
            self.new_events.append(notice)

    def _tell(self, events: list[Event]) -> None:
        if any(isinstance(event, PublicEvent) for event in events):
            self.changed = True
            names = {player.seat: isolated(player.name) for player in self.players}
            language = self.table.screen_language or self.table.language
            teller = Storyteller(self.sights.book, names, language, self.now, self.lag)
            self.story = teller.tell(self.story, self.events + self.new_events, events)

    @property
    def lag(self) -> timedelta:
        """How long after the story's times the room sees it."""
        return timedelta(seconds=self.table.screen_lag)

    def paced(self, seconds: float) -> timedelta:
        return timing.paced(seconds, self.sights.book.settings.pace)

    def issue_token(self, holder: Player | Watcher, *, live: bool = True, sign_in: str = "", token: str = "") -> str:
        token = token or tokens.new_token()
        holder.tokens.create(digest=tokens.digest(token), live=live, sign_in=sign_in)
        if live:
            held = self.live_tokens if isinstance(holder, Player) else self.watcher_tokens
            held[tokens.digest(token)] = holder.pk
        return token

    def end_tokens(self, which: Q) -> None:
        """Their sockets close when they hear of this change. A watcher who is left with no token leaves."""
        SeatToken.objects.filter(which, Q(player__table=self.table.pk) | Q(watcher__in=self.watchers)).delete()
        for watcher in [it for it in self.watchers if not it.tokens.exists()]:
            self.remove_watcher(watcher)
        self.reload_tokens()

    def retire_tokens(self, player: Player) -> None:
        """They stop working, but stay as a guest's proof of whose games these were."""
        player.tokens.filter(Q() if player.owner_id else Q(live=False)).delete()
        player.tokens.update(live=False)
        self.reload_tokens()

    def remove_watcher(self, watcher: Watcher) -> None:
        self.watchers.remove(watcher)
        Watcher.objects.filter(pk=watcher.pk).delete()
        self.changed = True
        self.reload_tokens()

    def reload_tokens(self) -> None:
        """Call it after changing the rows of this table's tokens."""
        live = SeatToken.objects.filter(live=True)
        self.live_tokens = dict(live.filter(player__table=self.table.pk).values_list("digest", "player"))
        self.watcher_tokens = dict(live.filter(watcher__in=self.watchers).values_list("digest", "watcher"))

    def reload_people(self) -> None:
        """Call it after `people` has moved seats."""
        for model, rows in ((Player, self.players), (Watcher, self.watchers)):
            stored = model.objects.select_related("person").in_bulk([row.pk for row in rows])
            for row in rows:
                row.person, row.proof = stored[row.pk].person, stored[row.pk].proof

"""A table that is being changed, under its lock."""

from copy import copy, deepcopy
from datetime import datetime, timedelta
from random import Random, SystemRandom

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from games.engine.rules.commands import Command, Start
from games.engine.rules.events import Event, Happening, Notice, PublicEvent
from games.engine.rules.referee import decide
from games.engine.rules.refusals import Refusal
from games.engine.rules.state import rebuild
from games.engine.rules.words import Seat
from games.models import Player, SeatToken
from games.names import isolated
from games.tables import errors, timing, tokens
from games.tables.services import turn_limits
from games.tables.snapshots import Snapshot
from games.tables.story.storyteller import Storyteller

CHANCE: Random = SystemRandom()


class Room(Snapshot):
    """A snapshot's copy. Services change its table and players in memory, and `edit_room` saves whatever differs."""

    def __init__(self, snapshot: Snapshot, now: datetime) -> None:
        self.now = now
        self.table = copy(snapshot.table)
        self.table.settings, self.table.draft = deepcopy((self.table.settings, self.table.draft))
        self.table.watchers = deepcopy(self.table.watchers)
        self.players = [copy(player) for player in snapshot.players]
        self.live_tokens = dict(snapshot.live_tokens)
        self.story = snapshot.story
        self.new_events: list[Event] = []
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

    def issue_token(self, player: Player, *, live: bool = True, sign_in: str = "", token: str = "") -> str:
        token = token or tokens.new_token()
        SeatToken.objects.create(digest=tokens.digest(token), player=player, live=live, sign_in=sign_in)
        if live:
            self.live_tokens[tokens.digest(token)] = player.pk
        return token

    def end_tokens(self, which: Q) -> None:
        """Their sockets close when they hear of this change."""
        ended = SeatToken.objects.filter(which, player__table=self.table)
        for digest in ended.values_list("digest", flat=True):
            self.live_tokens.pop(digest, None)
        ended.delete()

    def retire_tokens(self, player: Player) -> None:
        """They stop working, but stay as a guest's proof of whose games these were."""
        self.end_tokens(Q(player=player) if player.owner_id else Q(player=player, live=False))
        player.tokens.update(live=False)
        self.live_tokens = {digest: holder for digest, holder in self.live_tokens.items() if holder != player.pk}

    def update_seats(self, seats: QuerySet[Player], **changes: object) -> None:
        """Change some of this table's seats, among them any that left too long ago for the room to hold."""
        chosen = set(seats.values_list("pk", flat=True))
        Player.objects.filter(pk__in=chosen).update(**changes)
        for player in self.players:
            if player.pk in chosen:
                vars(player).update(changes)

"""A table, its players and the turn in play, loaded under the table's lock."""

from datetime import datetime
from functools import cached_property
from random import Random, SystemRandom

import msgspec
from django.db.models import BigIntegerField, DateTimeField, F, FilteredRelation, Q
from django.utils.translation import gettext as _

from games import errors, log, tokens
from games.models import Player, SeatToken, Status, Table
from games.presenters.views import Views, prompt_id
from games.rules.commands import Command, Start
from games.rules.editions import rulebook_for
from games.rules.events import Event, Happening, Notice, PublicEvent
from games.rules.facts import PublicFacts
from games.rules.referee import decide
from games.rules.refusals import Refusal
from games.rules.rulebook import Rulebook
from games.rules.settings import Settings
from games.rules.state import rebuild
from games.rules.words import Seat
from games.sight import Sights
from games.story import beats
from heist_service.runtime.statements import Blank, Statement

CHANCE: Random = SystemRandom()

# Whoever left during this game is still named by its story and its result. A player has a row for each live token.
_PLAYERS = Statement(
    Player.objects.filter(table=Blank("table", BigIntegerField()))
    .filter(Q(left_at=None) | Q(left_at__gte=Blank("game_started_at", DateTimeField())))
    .alias(live=FilteredRelation("tokens", condition=Q(tokens__live=True)))
    .annotate(digest=F("live__digest"))
    .order_by("position", "seat")
)


class Room:
    """Services change it in memory, and `editing.edit_room` writes what changed."""

    def __init__(self, table: Table, now: datetime) -> None:
        self.table, self.now = table, now
        rows = list(_PLAYERS.objects(table=table.pk, game_started_at=table.game_started_at))
        self.players: list[Player] = list({player.pk: player for player in rows}.values())
        self.live_tokens: dict[str, int] = {player.digest: player.pk for player in rows if player.digest}
        self.storyteller = beats.Storyteller(beats.load(table.story), now)
        self.new_events: list[Event] = []
        self.changed = False  # in a way that everybody can see
        self.tokens_ended = False
        self.load_turn(log.read(table.game_id, table.turn_start) if table.game_id else [])
        self.first_question = self.question_id

    def rulebook(self) -> Rulebook:
        return rulebook_for(msgspec.convert(self.table.settings, Settings))

    def load_turn(self, events: list[Event]) -> None:
        book = self.rulebook()
        self.log_end = self.table.turn_start + len(events)
        self._state = rebuild(book, events)
        self.sights = Sights(book, events)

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
        """Clockwise."""
        return [player for player in self.players if player.left_at is None]

    def player_at(self, seat: Seat) -> Player:
        for player in self.seated:
            if player.seat == seat:
                return player
        raise errors.NotFound("no_such_seat", _("Nobody is in that seat."))

    def holder_of(self, token: str) -> Player:
        player_id = self.live_tokens.get(tokens.digest(token))
        for player in self.players:
            if player.pk == player_id:
                return player
        raise errors.BadToken

    def check_host(self, player: Player) -> None:
        if player.seat != self.table.host:
            raise errors.Forbidden("not_the_host", _("Only the host can do that."))

    def check_human(self, player: Player) -> None:
        if not player.human:
            raise errors.Conflict("seat_is_a_bot", _("That seat is a bot's own."))

    def check_playing(self) -> None:
        if not self.playing:
            raise errors.Conflict("not_playing", _("No game is being played."))

    def play(self, command: Command) -> None:
        """The one way into the rules, for people, bots and the clock alike."""
        if not isinstance(command, Start):
            self.check_playing()
        try:
            events = decide(self._state, command, CHANCE, self.now.timestamp())
        except Refusal as refusal:
            raise errors.from_refusal(refusal) from None
        for event in events:
            self._record(event)

    def announce(self, what: Happening, seat: Seat | None = None, by: Player | None = None) -> None:
        """Tell the room. It goes into the log too, if a game is being played."""
        notice = Notice(what, seat, by.seat if by else None)
        if self.playing and not self.facts.over:
            self.new_events.append(notice)
        self._tell(notice)

    def _record(self, event: Event) -> None:
        self.new_events.append(event)
        self.sights.see(event)
        if isinstance(event, PublicEvent):
            self._tell(event)

    def _tell(self, event: PublicEvent) -> None:
        self.changed = True
        names = {player.seat: player.name for player in self.players}
        self.storyteller.tell(event, self.sights.book, self.facts, names)

    def issue_token(self, player: Player, *, live: bool = True, sign_in: str = "") -> str:
        token = tokens.new_token()
        SeatToken.objects.create(digest=tokens.digest(token), player=player, live=live, sign_in=sign_in)
        if live:
            self.live_tokens[tokens.digest(token)] = player.pk
        return token

    def end_tokens(self, which: Q) -> None:
        """Their sockets close at the next broadcast, which no longer lists them."""
        ended = SeatToken.objects.filter(which, player__table=self.table)
        for digest in ended.values_list("digest", flat=True):
            self.live_tokens.pop(digest, None)
        ended.delete()
        self.tokens_ended = True

    @cached_property
    def views(self) -> Views:
        """Read this only once the room is saved."""
        return Views(self.table, self.players, self.sights, self.storyteller.story, self.now)

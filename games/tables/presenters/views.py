"""Putting views together: the public part once, then each viewer's own part."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from datetime import timedelta
from functools import cached_property

import msgspec
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from msgspec.structs import replace

from games import models
from games.engine.rules.facts import PublicFacts
from games.engine.rules.offers import may_give
from games.engine.rules.prompts import question_id
from games.engine.rules.rulebook import Rulebook
from games.engine.rules.steps.team import LockTheTeam
from games.engine.rules.words import Seat
from games.engine.sight import Sights
from games.names import isolated
from games.tables import bot_talk, timing
from games.tables.boss_wait import boss_wait
from games.tables.guide.presets import LESSONS
from games.tables.presenters import bargains, bots, private, questions, shapes
from games.tables.presenters.scene import heist_fields, seat_fields
from games.tables.presenters.story_shapes import Told
from games.tables.presenters.suggestions import Suggester

WordStory = Callable[[], Told]  # in the active language


def prompt_id(table: models.Table, facts: PublicFacts) -> str | None:
    """The rules' id for the open question, made unique among the table's games."""
    return f"{table.games_started}.{question_id(facts)}" if facts.question else None


class _Worded(msgspec.Struct):
    names: dict[Seat, str]
    question: shapes.QuestionOut | None
    public_json: bytes


class Views:
    """Every viewer's view of one snapshot. The public part is built once, and worded once for each language."""

    def __init__(
        self,
        table: models.Table,
        players: Sequence[models.Player],
        watchers: Sequence[models.Watcher],
        sights: Sights,
        word_story: WordStory,
    ) -> None:
        self.table, self.players, self.sights, self.word_story = table, players, sights, word_story
        self.watchers = watchers
        self.remarks = bot_talk.load(table).remarks
        self._worded: dict[tuple[str, tuple[bot_talk.Remark, ...]], _Worded] = {}  # by language, and the lines on show

    def revision(self, viewer: models.Player | None) -> int:
        return self.table.revision + (viewer.revision if viewer else 0)

    def json(self, viewer: models.Player | None, language: str | None = None) -> bytes:
        """A `ViewOut`, in the table's language unless another is given. Its two parts are joined as text."""
        language = language or self.table.language
        on_show = bots.on_show(self.remarks, timezone.now() - timedelta(seconds=self.table.screen_lag))
        with nullcontext() if language == translation.get_language() else translation.override(language):
            if (language, on_show) not in self._worded:
                self._worded[language, on_show] = self._word(on_show)
            worded = self._worded[language, on_show]
            return msgspec.json.encode(self._private(viewer, worded, language))[:-1] + b"," + worded.public_json[1:]

    def _word(self, on_show: Sequence[bot_talk.Remark]) -> _Worded:
        shown = {player.seat: player.shown_name for player in self.players}
        names = {seat: isolated(name) for seat, name in shown.items()}
        question, told = self._question(names), self.word_story()
        says = {remark.seat: remark.text for remark in bots.worded(on_show, names)}
        intros = {player.seat: bots.intro(player) for player in self.players}
        players = [
            replace(player, name=shown[player.seat], intro=intros[player.seat], says=says.get(player.seat))
            for player in self._unworded.players
        ]
        book, facts = self.sights.book, self.sights.facts
        public = replace(
            self._unworded,
            players=players,
            remarks=bots.worded(self.remarks, names),
            question=question,
            bargains=[bargains.shown(book, facts, bargain, names) for bargain in facts.bargains.values()],
            standoff=bargains.standoff(book, facts),
            story=told.beats,
            previous_heist=told.previous,
            job=told.job,
            can_win=told.can_win,
            first_night=self._unworded.first_night and not told.practised,
        )
        return _Worded(names, question, msgspec.json.encode(public))

    def _private(self, viewer: models.Player | None, worded: _Worded, language: str) -> shapes.PrivateView:
        if viewer is None:
            return shapes.PrivateView(self.revision(None), timezone.now(), None, None)
        sight = self.sights.of(viewer.seat)
        prompt = private.prompt(sight, worded.question, worded.names)
        suggestions = self._suggester.offers_for(viewer.seat, language)
        me = private.me(sight, worded.names, suggestions, in_person=viewer.in_person)
        return shapes.PrivateView(self.revision(viewer), timezone.now(), me, prompt)

    @cached_property
    def _suggester(self) -> Suggester:
        return Suggester(self.sights.book, self.sights.facts)

    @cached_property
    def _unworded(self) -> shapes.PublicView:
        table, book, facts = self.table, self.sights.book, self.sights.facts
        question, seated = facts.question, [player for player in self.players if player.left_at is None]
        return shapes.PublicView(
            **heist_fields(facts),
            code=table.code or "",
            gang=table.gang_name or None,
            game=table.game_id,
            status=table.status,  # type: ignore[arg-type]
            settings=book.settings,
            phase=question.phase if question else None,
            players=[self._player(player) for player in self.players if self._is_listed(player)],
            players_needed=0 if question else max(0, book.min_players - len(seated)),
            watchers=[shapes.WatcherOut(it.number, it.name, it.wants_seat) for it in self.watchers],
            question=None,
            waiting_on=list(question.seats) if question and not question.countdown else [],
            deadline=table.deadline,
            terms=_terms(book, facts) if question else None,
            draft=msgspec.convert(table.draft, shapes.Draft | None),
            pitches=boss_wait(table, self.players, facts),
            remarks=[],
            claims_open=facts.claims_open,
            bargains=[],
            standoff=None,
            winners=facts.winners or [],
            ending=facts.ending,
            last_heist=facts.last_heist,
            last_turn=facts.last_turn,
            job=None,
            can_win=[],
            first_night=set(book.settings.roles or ()) == set(LESSONS[0]),
            orders_late=bool(question and question.ability),
            locked=table.locked,
            paused=table.paused,
            talk_until=table.talk_until,
            seat_requests=[
                shapes.SeatRequest(player.seat, player.request_approved, player.requested_at + timing.SEAT_GRACE)
                for player in seated
                if player.requested_at
            ],
            watcher_requests=[
                shapes.WatcherRequest(it.number, it.request_approved, it.requested_at + timing.SEAT_GRACE)
                for it in self.watchers
                if it.requested_at
            ],
            host_request=self._host_request(),
            unattended=bool(question) and not any(it.in_person and it.seat == table.host for it in seated),
            has_screen=table.has_screen,
            screen_language=table.screen_language or None,
            screen_lag=table.screen_lag,
            screen_flash=table.screen_flash,
            story=[],
            previous_heist=None,
        )

    def _is_listed(self, player: models.Player) -> bool:
        facts = self.sights.facts
        still_matters: list[Seat] = facts.seats if facts.question else facts.present if facts.over else []
        return player.left_at is None or player.seat in still_matters

    def _player(self, player: models.Player) -> shapes.PlayerOut:
        facts = self.sights.facts
        return shapes.PlayerOut(
            **seat_fields(facts, player.seat),
            name=player.name,
            mark=player.mark,
            face=player.face,
            bot=bool(player.character),
            character=player.character or None,
            stand_in=player.human and bool(player.character),
            host=player.seat == self.table.host,
            dealt_in=player.seat in facts.seats,
            left=player.left_at is not None,
            phone=player.phone if player.shares_a_phone(self.players) else None,
            intro=None,
            says=None,
            may_give=sorted(may_give(facts, player.seat)) if facts.question and player.seat in facts.present else [],
        )

    def _question(self, names: dict[Seat, str]) -> shapes.QuestionOut | None:
        facts = self.sights.facts
        question, identity = facts.question, prompt_id(self.table, facts)
        if question is None or identity is None or self.table.shown_at is None:
            return None
        return shapes.QuestionOut(
            id=identity,
            kind=question.kind,
            window=question.window,
            seats=list(question.seats),
            countdown=question.countdown,
            text=questions.public_text(self.sights.book, facts, question, names),
            skip=_(questions.SKIPS[question.kind]),
            at=self.table.shown_at,
            counts_from=self.table.deadline
            and self.table.deadline - timedelta(seconds=facts.settings.window_seconds or 0),
            can_hold=question.can_hold,
            held=question.held_by is not None,
            standoff=facts.standoff,
            open_until=timing.open_until(facts, self.table.shown_at),
        )

    def _host_request(self) -> shapes.HostRequest | None:
        seat, at = self.table.host_requested_by, self.table.host_requested_at
        return None if seat is None or at is None else shapes.HostRequest(seat, at + timing.HOST_GRACE)


def _terms(book: Rulebook, facts: PublicFacts) -> shapes.TermsOut:
    step = book.step_of_type(LockTheTeam)
    total = sum(place.share or 0 for place in facts.places) if facts.places else sum(facts.loot)
    return shapes.TermsOut(
        total if step.shares else None, step.boss_first, list(book.feats(len(facts.seats))) if step.feats else []
    )

"""A gang whose people do anything that changes who is who, at random, through the services."""

from contextlib import suppress
from dataclasses import dataclass
from random import Random

from accounts.models import User
from accounts.services import account
from games.engine.rules import commands
from games.engine.rules.words import PromptKind
from games.models import Player, Proof
from games.tables import snapshots
from games.tables.services import joining, naming, ownership, seats, tables, watching
from games.tables.services.editing import edit_room
from gangs.selectors import totals
from gangs.services import founding, members
from heist_service import ending
from heist_service.plumbing.errors import ServiceError

NAMES = ["Ana", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus"]  # few, so that people take each other's
RULES = {"target": 5, "window_seconds": None}


@dataclass
class Phone:
    table: int
    token: str


def accounts_of_seats():
    """By seat: the account that gets its games, and whether it is that account's own."""
    rows = Player.objects.values_list("pk", "person__user", "proof")
    return {seat: (None if proof == Proof.NAME else user, proof == Proof.OWN) for seat, user, proof in rows}


class MessyGang:
    """`committing` is pytest-django's `django_capture_on_commit_callbacks`."""

    def __init__(self, seed, committing):
        self.rng, self.committing = Random(seed), committing
        self.gang, self.table, self.phones, self.users, self.signed_up = None, None, [], [], 0
        self.accounts = {}

    def night(self):
        """The gang is made during its first night. Now and then a night is at a table that is not the gang's."""
        key = self.gang.key if self.gang and self.rng.random() < 0.85 else None
        self.table = tables.open_table(RULES, "en", key).pk
        for _game in range(self.rng.choice([1, 1, 2])):
            for _try in range(12):
                if len(self.snapshot().seated) < 4:
                    self.do(self.join)
            self.mess(3)
            self.do(self.start)
            for _turn in range(30):
                if self.snapshot().playing:
                    self.do(self.play_a_heist, killed=self.rng.random() < 0.25)
                    self.mess(2)
            if self.gang is None:
                self.do(self.make_gang)
        self.mess(5)
        self.do(self.restart)

    def mess(self, times):
        weights = {self.join: 5, self.leave: 3, self.remove: 1, self.watch: 2, self.stand_up: 2, self.sit_down: 3}
        weights |= {self.rename: 3, self.keep: 4, self.give_back: 2, self.delete_account: 0.7, self.restart: 1}
        if self.gang:
            weights |= {self.merge: 1, self.link: 2, self.unlink: 1.5, self.move_games: 1, self.remove_member: 0.5}
        for action in self.rng.choices(list(weights), list(weights.values()), k=times):
            self.do(action, killed=self.rng.random() < 0.05)

    def do(self, action, killed=False):
        """The model: an action says which account acted, and no other gains a seat or loses one of its own.

        A process that is `killed` commits, and then does none of the work that was to follow.
        """
        before, actor = self.accounts, None
        with self.committing(execute=not killed), suppress(ServiceError):
            actor = action()
        if killed:
            snapshots.forget_all()
        after = self.accounts = accounts_of_seats()
        for seat, (user, own) in before.items():
            assert after[seat][0] in (user, actor, None), f"{action.__name__} gave a seat to another account"
            assert not own or user in (after[seat][0], actor), f"{action.__name__} took an account's own seat"

    def snapshot(self):
        return snapshots.latest(self.table)

    def any_of(self, choices):
        if not (choices := list(choices)):
            raise ServiceError("nobody", "There is nobody to do that.")
        return self.rng.choice(choices)

    def any_user(self):
        if self.rng.randrange(3) >= len(self.users):
            self.signed_up += 1
            self.users.append(User.objects.create_user(f"user{self.signed_up}"))
        return self.rng.choice(self.users)

    def any_member(self):
        return self.any_of(self.gang.members.order_by("pk"))

    def join(self):
        user = self.any_user() if self.rng.random() < 0.35 else None
        with edit_room(self.table) as room:
            name = self.rng.choice(NAMES + [""] * 5 if user else NAMES)
            if user:
                _player, token = joining.join_signed_in(room, name, user, "sign-in")
            else:
                earlier = self.rng.choice(self.phones).token if self.phones else ""
                _player, token = joining.join(room, name, earlier_token=earlier)
        self.phones.append(Phone(self.table, token))

    def watch(self):
        user = self.any_user() if self.rng.random() < 0.35 else None
        with edit_room(self.table) as room:
            token = watching.watch(room, self.rng.choice(NAMES), user, "sign-in" if user else "")
        self.phones.append(Phone(self.table, token))

    def leave(self):
        with edit_room(self.table) as room:
            player = self.any_of(room.seated)
            seats.vacate(room, player, player.seat)

    def remove(self):
        with edit_room(self.table) as room:
            seats.vacate(room, room.player_at(room.table.host), self.any_of(room.seated).seat)

    def stand_up(self):
        with edit_room(self.table) as room:
            watching.watch_instead(room, self.any_of(room.seated))

    def sit_down(self):
        with edit_room(self.table) as room:
            token = self.any_of(it.token for it in self.phones if room.watcher_with(it.token))
            watching.change(room, token, room.watcher_with(token).number, wants_seat=True)

    def rename(self):
        with edit_room(self.table) as room:
            player = self.any_of(room.seated)
            naming.rename(room, player, player.seat, self.rng.choice(NAMES), same_person=self.rng.random() < 0.2)

    def keep(self):
        user = self.any_user()
        ownership.keep(self.any_of(self.phones).token, user.pk)
        return user.pk

    def give_back(self):
        phone = self.any_of(it for it in self.phones if ownership.kept_by(it.token))
        user_id = ownership.kept_by(phone.token)[0].owner_id
        ownership.give_back(phone.token)
        return user_id

    def delete_account(self):
        user = self.any_of(self.users)
        self.users.remove(user)
        user_id = user.pk
        account.delete(user)
        return user_id

    def make_gang(self):
        with edit_room(self.table) as room:
            self.gang, _token = founding.make_gang(room, room.player_at(room.table.host), "The Mob")

    def merge(self):
        members.merge(self.any_member(), self.any_member())

    def link(self):
        user = self.any_user()
        members.ask_to_link(self.any_member(), user)
        members.approve_link(totals.link_requests(self.gang).get(user=user))
        return user.pk

    def unlink(self):
        members.unlink(self.any_of(self.gang.members.exclude(person__user=None).order_by("pk")))

    def move_games(self):
        members.move_games(self.any_member(), self.any_member(), [self.any_of(totals.finished_games(self.gang)).pk])

    def remove_member(self):
        members.remove(self.any_member())

    def restart(self):
        for _batch in range(2):
            ending.count_due()

    def start(self):
        with edit_room(self.table) as room:
            tables.start_game(room, room.player_at(room.table.host))

    def play_a_heist(self):
        """Everybody answers at random. A game that is short of players is called off."""
        with edit_room(self.table) as room:
            turn = room.facts.turn
            if not room.facts.question:
                room.play(commands.CallOff())
            while room.facts.question and room.facts.turn == turn:
                seat = next(it for it in room.facts.question.seats if room.sights.of(it).prompt)
                prompt = room.sights.of(seat).prompt
                choice = self.rng.sample(prompt.options, prompt.min)
                if prompt.kind == PromptKind.TEAM:
                    choice = [seat, *[it for it in choice if it != seat][: prompt.min - 1]]
                room.play(commands.Answer(seat, prompt.id, choice))

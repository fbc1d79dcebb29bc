"""Games told with `stories.deal`, stored as the service would have stored them."""

import msgspec
from django.utils import timezone

from games.engine.rules.events import Notice
from games.models import RULES_VERSION, Game, Person, Player, Proof, SeatToken, Status, Table
from games.names import new_code
from games.tables import people, tokens
from heist_service import ending
from tests.support.logs import append_events
from tests.support.stories import BOSS, THIEF, deal


def seat_people(names, bots=(), **owners):
    """A table with these players. `owners` gives some of the names an account."""
    now = timezone.now()
    table = Table.objects.create(
        code=new_code(8), language="en", settings={}, created_at=now, active_at=now, seats_given=len(names), host=0
    )
    Player.objects.bulk_create(
        Player(
            table=table, seat=n, name=name, position=n, mark=n % 10, human=name not in bots, **_who(owners.get(name))
        )
        for n, name in enumerate(names)
    )
    return table


def _who(user):
    return {"person": people.of_account(user.pk), "proof": Proof.OWN} if user else {"person": Person.objects.create()}


def finish(table, settings, events):
    now, stored = timezone.now(), msgspec.to_builtins(settings)
    game = Game.objects.create(
        table=table, settings=stored, started_at=now, finished_at=now, count_at=now, rules_version=RULES_VERSION
    )
    append_events(game.pk, 0, events, now)
    turn_start = max((n for n, event in enumerate(events) if event.kind == "turn_started"), default=0)
    Table.objects.filter(pk=table.pk).update(game=game, settings=stored, status=Status.FINISHED, turn_start=turn_start)
    return game


def store(story, table=None, bots=(), counted=True, **owners):
    assert story.facts.over
    game = finish(table or seat_people(story.names, bots, **owners), story.book.settings, story.events)
    if counted:
        ending.count([game.pk])
    return game


def token_for(game, name):
    token = tokens.new_token()
    SeatToken.objects.create(digest=tokens.digest(token), player=game.table.players.get(name=name))
    return token


def announce(story, what, name):
    story.events.append(Notice(what, story.seat(name), 0))
    return story


def one_heist(*finishers):
    """A game of one heist, after which these players have $6, $4 and $1. They sit in alphabetical order."""
    boss, *others = sorted(finishers)
    story = deal(**{boss: BOSS}, **dict.fromkeys(others, THIEF), loot=[6, 4, 1], target=5)
    return story.lock_team(*finishers).finish_turn()

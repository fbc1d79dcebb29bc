"""A sign-in is a token or a browser's session. When it ends, so do the seat tokens that it obtained."""

import secrets
from functools import partial

from django.contrib.sessions.backends.base import SessionBase
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Q, QuerySet

from accounts.models import SignIn, User
from games.models import Player, SeatToken
from games.services import ownership
from games.tokens import digest

PREFIX = "account_"


def issue_token(user: User) -> str:
    token = PREFIX + secrets.token_urlsafe(24)
    SignIn.objects.create(user=user, digest=digest(token))
    return token


def by_token(token: str) -> SignIn | None:
    return SignIn.objects.select_related("user").filter(digest=digest(token), user__is_active=True).first()


def by_session(user: User, session: SessionBase) -> SignIn:
    if session.session_key is None:
        session.save()
    return SignIn.objects.get_or_create(session_key=session.session_key, defaults={"user": user})[0]


def end(sign_ins: QuerySet[SignIn], also: Q | None = None) -> None:
    """`also` picks more seat tokens to end."""
    ended = dict(sign_ins.values_list("pk", "session_key"))
    Session.objects.filter(pk__in=[key for key in ended.values() if key]).delete()
    SignIn.objects.filter(pk__in=ended).delete()
    seat_tokens = Q(sign_in__in=[str(pk) for pk in ended]) | (also or Q())
    # After the commit, so that nobody waits for a table while holding an account's row.
    transaction.on_commit(partial(ownership.end_tokens, seat_tokens))


def end_all(user: User) -> None:
    """Every token for the account's seats goes too: an intruder could have moved a seat to a device of their own."""
    end(user.sign_ins.all(), also=Q(player__user=user.pk) & ~Q(player__linked_by=Player.BY_ROSTER))


def tidy() -> None:
    """End the sign-ins whose sessions have run out, and any seat token that a crash or a race let outlive its own."""
    SessionStore.clear_expired()
    end(SignIn.objects.exclude(session_key=None).exclude(session_key__in=Session.objects.values("pk")))
    named = set(SeatToken.objects.exclude(sign_in="").values_list("sign_in", flat=True))
    orphans = named - {str(pk) for pk in SignIn.objects.values_list("pk", flat=True)}
    for sign_in in orphans:
        ownership.end_tokens(Q(sign_in=sign_in))

"""A sign-in is a token or a browser's session. When it ends, so do the seat tokens that it obtained."""

import secrets
from functools import partial

from django.contrib.sessions.backends.base import SessionBase
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import QuerySet

from accounts.models import SignIn, User
from games.models import SeatToken
from games.tables.services import ownership
from games.tables.tokens import digest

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


def end(sign_ins: QuerySet[SignIn], user_id: int | None = None) -> None:
    """End these sign-ins and their seat tokens. With `user_id`, every token for that account's seats ends too."""
    ended = dict(sign_ins.values_list("pk", "session_key"))
    Session.objects.filter(pk__in=[key for key in ended.values() if key]).delete()
    SignIn.objects.filter(pk__in=ended).delete()
    # After the commit, so that nobody waits for a table while holding an account's row.
    transaction.on_commit(partial(ownership.end_tokens, {str(pk) for pk in ended}, user_id))


def end_all(user: User) -> None:
    """Sign out everywhere. Every seat token ends too, since an intruder could have moved a seat to their own device."""
    end(user.sign_ins.all(), user.pk)


def tidy() -> None:
    """End the sign-ins whose sessions have run out, and any seat token that a crash or a race let outlive its own."""
    SessionStore.clear_expired()
    end(SignIn.objects.exclude(session_key=None).exclude(session_key__in=Session.objects.values("pk")))
    in_use = set(SeatToken.objects.exclude(sign_in="").values_list("sign_in", flat=True))
    for orphan in in_use - {str(pk) for pk in SignIn.objects.values_list("pk", flat=True)}:
        ownership.end_tokens({orphan})

"""Making a guest's seats an account's, and undoing that."""

from collections.abc import Iterable
from contextlib import suppress

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from games.models import Player
from games.tables import errors
from games.tables.ending import recount
from games.tables.services import ownership
from heist_service.plumbing.errors import ServiceError

MOST_SEATS = 20  # in one request


def keep_seat(user: User, token: str) -> Player:
    """A guest's seat, with its games so far and to come, becomes the account's.

    A token is better proof than a name on a gang's roster, so an account that has the games that way gives them back.
    """
    try:
        claimed = ownership.claimed_by_roster(token)
        for other in User.objects.filter(seats__in=claimed).exclude(pk=user.pk).distinct():
            give_back(other, claimed)
        player = ownership.link(token, user.pk)
    except (errors.BadToken, errors.UnknownCode):  # not a 401, which would blame the account's own token
        raise errors.Invalid("bad_seat_token", _("That token does not hold a seat."), "token") from None
    recount(player.seats_so_far())
    return player


def keep_seats(user: User, tokens: Iterable[str]) -> list[Player]:
    """A browser also remembers seats that are gone, or are somebody else's. Those are passed over."""
    kept = []
    for token in list(tokens)[:MOST_SEATS]:
        with suppress(ServiceError):
            kept.append(keep_seat(user, token))
    return kept


def keep_games(user: User, seats: QuerySet[Player]) -> None:
    """The games of the guests among these seats become the account's. It cannot play the seats, or see their hands."""
    ownership.update_seats(seats.filter(user=None), user_id=user.pk, linked_by=Player.BY_ROSTER)
    recount(seats)


def give_back(user: User, linked: QuerySet[Player]) -> None:
    """The seats are guests' again, and their games leave the account's stats and rating."""
    seats = Player.objects.filter(pk__in=list(linked.filter(user=user).values_list("pk", flat=True)))
    ownership.unlink(seats)
    recount(seats)


def undo_keeping(token: str) -> None:
    """Only the token that gave a seat to an account can take it back."""
    linked = ownership.linked_by(token)
    user = User.objects.filter(seats__in=linked).first()
    if user is None:
        raise errors.Conflict("not_linked", _("This device did not give that seat to an account."))
    give_back(user, linked)

"""Who is who. This module alone decides which `Person` a seat belongs to, and moves seats between people.

An account is always its own person. A guest is known by name, within one circle. Each seat records its `proof`, and a
seat that has only a name for proof never counts for an account. Call whatever writes inside a transaction.
"""

from collections.abc import Iterable, Sequence
from itertools import takewhile
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from games.engine.rules.words import Seat
from games.models import Person, Player, Proof, SeatToken, Status, Table, Watcher
from games.names import isolated, name_key
from games.tables import errors, tokens
from games.tables.circles import Circle, Known
from games.tables.ending import recount
from games.tables.rosters import circle_of, roster
from games.tables.snapshots import Snapshot

MOST_DEPARTED = 100  # seats that a table looks back over


def of_account(user_id: int) -> Person:
    return Person.objects.get_or_create(user_id=user_id)[0]


def seats_of(token: str) -> QuerySet[Player]:
    """The seat that a token proves, if any: one that it holds, or one that its guest has left or given up to watch."""
    held = SeatToken.objects.filter(Q(live=True) | Q(player__left_at__isnull=False), pk=tokens.digest(token))
    seats = Player.objects.filter(Q(pk__in=held.values("player")) | Q(pk__in=held.values("watcher__last_seat")))
    return seats.select_related("person")


def vouched_for(snapshot: Snapshot, name: str, earlier_token: str) -> Person | None:
    """The guest who went by this name at another table, and still has that seat's token. A gang goes by its roster."""
    if snapshot.table.gang_name or not earlier_token:
        return None
    seats = seats_of(earlier_token).filter(person__user=None)
    seat = _called(name, seats.exclude(table=snapshot.table.pk))
    return seat.person if seat and not _is_here(snapshot, seat) else None


def carry_over(seat: Player, earlier_token: str) -> None:
    """A guest is back with the token of the seat that they last left. That token ends, and the new one proves both."""
    last = next(iter(_earlier_seats(seat)), None)
    if last and last.left_at and not last.owner_id and last.tokens.filter(pk=tokens.digest(earlier_token)).exists():
        last.tokens.all().delete()


def newcomer(name: str, user_id: int | None = None, guest: Person | None = None) -> Player:
    """Somebody at the door, with no row yet. A guest whom nothing vouches for has no person either."""
    if user_id:
        return Player(name=name, person=of_account(user_id), proof=Proof.OWN)
    return Player(name=name, person_id=guest.pk if guest else None, proof=Proof.NAME)


def sitting_down(snapshot: Snapshot, watcher: Watcher, name: str) -> Player:
    """The newcomer that a watcher becomes. An account has one seat at a time, so a second is a guest's."""
    if snapshot.seat_of(watcher.owner_id):
        return newcomer(name)
    if watcher.owner_id:
        kept_by = watcher.last_seat.kept_by if watcher.last_seat else None
        return Player(name=name, person=watcher.person, proof=Proof.OWN, kept_by=kept_by)
    return newcomer(name, guest=watcher.person)


def departed(snapshot: Snapshot, regulars: Sequence[Known]) -> list[Player]:
    """The last seat of each person who has left and is not back, the latest first. A gang forgets whom it removed."""
    if snapshot.table.seats_given == len(snapshot.seated):
        return []
    seats = Player.objects.filter(table=snapshot.table.pk, human=True).exclude(name="").select_related("person")
    if snapshot.table.gang_name:
        seats = seats.filter(person__in=[regular.person_id for regular in regulars])
    left = seats.exclude(person__in=[player.person_id for player in snapshot.seated]).order_by("-seat")
    last_seats = {player.person_id: player for player in reversed(left[:MOST_DEPARTED])}
    return sorted(last_seats.values(), key=lambda player: -player.seat)


def first_seats(table_id: int) -> dict[Seat, Seat]:
    """Where each person first sat who left the table and came back. A name alone continues no account's seat."""
    first: dict[Seat, Seat] = {}
    latest: dict[UUID, Player] = {}
    for player in Player.objects.filter(table=table_id).select_related("person").order_by("seat"):
        before, latest[player.person_id] = latest.get(player.person_id), player
        came_back = before and before.left_at and player.joined_at and before.left_at <= player.joined_at
        if before and came_back and (player.account_id or not before.account_id):
            first[player.seat] = first.get(before.seat, before.seat)
    return first


def is_proven(circle: Circle, person: Person) -> bool:
    """Whether the person's account is known to be whoever first sat in this circle, and did not just use the name."""
    return circle.seats.filter(person=person).order_by("pk").values_list("proof", flat=True).first() != Proof.NAME


def recognise(snapshot: Snapshot, circle: Circle, player: Player) -> Known | None:
    """Whom the circle knows this player as, if anybody. The player may be about to sit down, and have no row yet."""
    regulars = circle.regulars()
    known = [*regulars, *departed(snapshot, regulars)]
    own = next((it for it in known if it.person_id == player.person_id), None)
    namesake = _called(player.name, known)
    if namesake is None or namesake.person_id == player.person_id:
        return own
    is_here = _is_here(snapshot, namesake)
    # An account that has sat here before, or that meets another account's name, is not that namesake.
    is_another = player.owner_id and (namesake.person.user_id or _other_seats(circle, player).exists())
    if not snapshot.table.gang_name:
        return own or (None if is_here or is_another else namesake)
    # A seat that is renamed can become only somebody who came before it, or it would pass for their first seat.
    first = circle.seats.filter(person=namesake.person_id).first() if player.pk else None
    if is_here or is_another or (first and first.pk > player.pk):
        raise errors.Conflict(
            "name_taken", _("That is the name of somebody else in this gang. Choose another."), "name"
        )
    return namesake


def admit(circle: Circle, newcomer: Player, known: Known | None) -> None:
    """Make somebody who is about to sit down the person whom `recognise` found, or a new member of the circle."""
    if known is None:
        newcomer.person = newcomer.person if newcomer.person_id else Person.objects.create()
        circle.enrol(newcomer.person, newcomer)
    elif known.person_id != newcomer.person_id and newcomer.owner_id:
        merge(circle, known.person, newcomer.person, keep_entry=True)
    elif known.person_id != newcomer.person_id:
        newcomer.person, newcomer.proof = known.person, Proof.NAME


def after_rename(snapshot: Snapshot, player: Player, *, same_person: bool | None) -> None:
    """At a gang's table a new name can mend a wrong tap at the door, unless the player says that they are the same.

    If that matters and `same_person` is None, it refuses with the question.
    """
    circle = circle_of(snapshot.table)
    usual = next((it.name for it in circle.regulars() if it.person_id == player.person_id), player.name)
    if name_key(usual) != name_key(player.name) and not same_person and _took_the_name(circle, player):
        if same_person is None:
            detail = _("The games in this seat count for %(name)s. Is it still the same person?")
            raise errors.Conflict("same_person_unclear", detail % {"name": isolated(usual)}, "same_person")
        if player.owner_id:
            split(circle, player.person)
        else:
            player.person, player.proof = _to_a_new_person(circle, _row_of(player), player), Proof.NAME
    known = recognise(snapshot, circle, player)
    if known is None or known.person_id == player.person_id:
        if not _other_seats(circle, player).exists():  # Only whoever runs the gang may rename a regular.
            circle.update(player.person, name=player.name)
    elif player.owner_id:
        merge(circle, known.person, player.person, keep_entry=True)
    else:
        _transfer(circle, _row_of(player), known.person, Proof.NAME)


def dismiss(table: Table, player: Player) -> None:
    """The host has removed somebody who never played. The roster goes back to how it was before they came."""
    circle = circle_of(table)
    if player.owner_id and _took_the_name(circle, player):
        split(circle, player.person)
    if not _other_seats(circle, player).exists():
        circle.withdraw(player.person)


def keep(table: Table, seat: Player, user_id: int) -> QuerySet[Player]:
    """A guest's token gives their seat to an account, with the seats whose tokens it replaced. Returns those seats.

    An earlier seat that still has a token may be somebody else's, whose name this guest typed.
    """
    circle, account, was = circle_of(table), of_account(user_id), seat.person
    circle.lock()
    replaced = takewhile(lambda it: it.name and it.proof != Proof.OWN and not it.tokens.exists(), _earlier_seats(seat))
    kept = Player.objects.filter(pk__in=[it.pk for it in (seat, *replaced)])
    if was.user_id not in (None, user_id) and circle.seats.filter(person=was).earliest("pk") in kept:
        was = split(circle, was)  # A token is better proof than the other account has.
    if was.user_id is None and not (circle.is_regular(account) or circle.seats.filter(person=account).exists()):
        merge(circle, was, account)
    _transfer(circle, kept, account, Proof.OWN)
    return kept


def give_back(table: Table, seats: QuerySet[Player]) -> None:
    """Undo `keep`. The seats go to whoever their name stands for, as a guest's do."""
    circle, seats = circle_of(table), _fixed(seats)
    circle.lock()
    last = seats.latest("pk")
    others = circle.seats.filter(person=last.person).exclude(pk__in=seats)
    if not others.exclude(proof=Proof.NAME).exists():
        move(seats, last.person, Proof.NAME)
        split(circle, last.person)
    elif namesake := _called(last.name, circle.regulars() if table.gang_name else others):
        move(seats, namesake.person, Proof.NAME)
    else:
        _to_a_new_person(circle, seats, last)


def link(circle: Circle, person: Person, user_id: int) -> None:
    """The games that the person played as a guest in this circle become the account's."""
    account = of_account(user_id)
    if person != account:
        merge(circle, person, account)
    move(circle.seats.filter(person=account, proof=Proof.NAME).exclude(name=""), account, Proof.LINK)


def merge(circle: Circle, guest: Person, into: Person, *, keep_entry: bool = False) -> None:
    """Two people are one, in this circle. Of two entries on the roster, the guest's stays only with `keep_entry`."""
    if circle.is_regular(into):
        circle.withdraw(into if keep_entry else guest)
    circle.update(guest, person=into)
    move(circle.seats.filter(person=guest), into, Proof.NAME)


def split(circle: Circle, person: Person) -> Person:
    """An account keeps only its own seats in this circle. The rest, and its entry on the roster, go to a new guest."""
    guest, seats = Person.objects.create(), circle.seats.filter(person=person)
    circle.update(person, person=guest)
    if circle.is_regular(guest) and (own := seats.filter(proof=Proof.OWN).last()):
        circle.enrol(person, own)
    move(seats.exclude(proof=Proof.OWN), guest, Proof.NAME)
    return guest


def move(seats: QuerySet[Player], into: Person, proof: Proof) -> None:
    """The seats change hands, with anybody who gave one up to watch, and their games are counted again."""
    seats = _fixed(seats)
    Watcher.objects.filter(last_seat__in=seats).update(person=into, proof=proof)
    seats.update(person=into, proof=proof, kept_by=None)
    recount(seats)
    # A new version ends the tables' cached snapshots. It waits for the commit, so that no two tables' locks are held.
    transaction.on_commit(Table.objects.filter(players__in=seats).exclude(code=None).update)


def seats_to_erase(person: Person) -> QuerySet[Player]:
    """The seats that lose their name when the person's account is deleted. A guest who is in a game plays on."""
    theirs = Q(proof=Proof.LINK)
    for circle in roster().circles_of(person):
        if is_proven(circle, person):
            theirs |= Q(pk__in=circle.seats)
    in_play = Q(left_at=None, table__status=Status.PLAYING, table__code__isnull=False)
    return _fixed(person.seats.filter(Q(proof=Proof.OWN) | theirs & ~in_play))


def forget(person: Person) -> None:
    """The person's account is deleted, and they stay as one former player. Guests who lent it a name are as before."""
    for circle in roster().circles_of(person):
        if is_proven(circle, person):
            circle.update(person, name="")
        else:
            merge(circle, person, Person.objects.create())
    guests = person.seats.exclude(name="")
    for table in Table.objects.filter(pk__in=guests.values("table")):
        here = guests.filter(table=table)
        _to_a_new_person(circle_of(table), here, here.filter(left_at=None).last())


def _called(name: str, known: Iterable[Known]) -> Known | None:
    return next((it for it in known if name_key(it.name) == name_key(name)), None)


def _is_here(snapshot: Snapshot, known: Known) -> bool:
    return any(it.person_id == known.person_id for it in (*snapshot.seated, *snapshot.watchers))


def _earlier_seats(seat: Player) -> QuerySet[Player]:
    """The same person's, at the same table, the latest first."""
    return Player.objects.filter(person=seat.person_id, table=seat.table_id, seat__lt=seat.seat).order_by("-seat")


def _took_the_name(circle: Circle, player: Player) -> bool:
    """Whether the seat continues an earlier one, and nothing but the name says so."""
    earlier = _other_seats(circle, player).filter(pk__lt=player.pk)
    return earlier.exists() and not (player.owner_id and earlier.exclude(proof=Proof.NAME).exists())


def _transfer(circle: Circle, seats: QuerySet[Player], into: Person, proof: Proof) -> None:
    """Move one person's seats, and have the roster follow: `into` joins it, and somebody left with no seat leaves."""
    last = seats.latest("pk")
    if circle.is_regular(last.person):
        if last.person != into and not circle.seats.filter(person=last.person).exclude(pk__in=seats).exists():
            circle.withdraw(last.person)
        circle.enrol(into, last)
    move(seats, into, proof)


def _to_a_new_person(circle: Circle, seats: QuerySet[Player], enrol_as: Player | None) -> Person:
    guest = Person.objects.create()
    if enrol_as:
        circle.enrol(guest, enrol_as)
    move(seats, guest, Proof.NAME)
    return guest


def _other_seats(circle: Circle, player: Player) -> QuerySet[Player]:
    return circle.seats.filter(person=player.person_id).exclude(pk=player.pk)


def _row_of(player: Player) -> QuerySet[Player]:
    return Player.objects.filter(pk=player.pk)


def _fixed(seats: QuerySet[Player]) -> QuerySet[Player]:
    """The same seats, even after a change that the filter would no longer match."""
    return Player.objects.filter(pk__in=list(seats.values_list("pk", flat=True)))

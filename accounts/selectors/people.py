"""Which of the seats that an account has met were one person. It decides only how its own grudge book is grouped."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple
from uuid import UUID

from games.names import name_key

SEAT_COLUMNS = ("id", "table", "user", "person", "anonymised", "name", "mark")


class MetSeat(NamedTuple):
    id: int
    table: int
    user: int | None
    person: UUID
    anonymised: bool
    name: str
    mark: int


def by_person(seats: Iterable[MetSeat]) -> list[list[MetSeat]]:
    """Each person's seats, oldest first. An account is the surest sign, then a seat's `person`, and then a name."""
    ordered = sorted(seats)
    owners = {seat.person: seat.user for seat in ordered if seat.user}
    last_names = {seat.person: seat.name for seat in ordered}
    accounts: dict[int, list[MetSeat]] = defaultdict(list)
    guests: dict[str, list[MetSeat]] = defaultdict(list)
    deleted: dict[UUID, list[MetSeat]] = defaultdict(list)
    for seat in ordered:
        if owner := seat.user or owners.get(seat.person):
            accounts[owner].append(seat)
        elif seat.anonymised:
            deleted[seat.person].append(seat)
        else:
            guests[name_key(last_names[seat.person])].append(seat)
    for theirs in accounts.values():
        for name in {name_key(name) for name in {seat.name for seat in theirs}} & guests.keys():
            if _became(guests[name], theirs, name):
                theirs[:] = sorted(theirs + guests.pop(name))
    return [*accounts.values(), *guests.values(), *deleted.values()]


def _became(guest: list[MetSeat], account: list[MetSeat], name: str) -> bool:
    """The account has gone by the guest's name since, or still does, and the two never sat at one table."""
    since = [seat for seat in account if seat.id > guest[0].id] or account[-1:]
    together = {seat.table for seat in guest} & {seat.table for seat in account}
    return not together and any(name_key(seat.name) == name for seat in since)

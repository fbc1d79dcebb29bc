"""Which backups are kept: many from the last few days, and fewer the further back they go."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import chain, pairwise, zip_longest
from pathlib import Path

NEWEST = 5
HOURLY_FOR = timedelta(days=8)
DAILY_FOR = timedelta(days=30)
LONGEST = timedelta(days=90)
MOST_BYTES = 10**9
FEWEST = 3  # are kept however large they are


@dataclass(frozen=True)
class Backup:
    """Backups are ordered by `number`, because a clock can be put back. `made` is in local time."""

    file: Path
    number: int
    made: datetime
    before_upgrade: bool
    size: int


def worth_keeping(newest_first: Sequence[Backup], now: datetime) -> set[Backup]:
    """The kinds take turns at the space, so that a large database still has both recent and old backups.

    The newest backup is kept at any age, since it holds nothing that the database does not.
    """

    def last_of_each(period: Callable[[datetime], Hashable], within: timedelta) -> list[Backup]:
        last: dict[Hashable, Backup] = {}
        for backup in newest_first:
            if now - backup.made <= within:
                last.setdefault(period(backup.made), backup)
        return list(last.values())

    young = [backup for backup in newest_first if now - backup.made <= LONGEST]
    # After a long break, an old backup is the only way back from tonight's mistake.
    a_month_ago = [old for new, old in pairwise(newest_first) if now - new.made <= DAILY_FOR < now - old.made]
    kinds = (
        [backup for backup in young if backup.before_upgrade][:1],
        last_of_each(lambda made: made.isocalendar()[:2], LONGEST),
        last_of_each(datetime.date, DAILY_FOR),
        last_of_each(lambda made: (made.date(), made.hour), HOURLY_FOR),
        young[:NEWEST],
        a_month_ago,
    )
    kept: set[Backup] = set()
    for backup in filter(None, chain(newest_first[:1], *zip_longest(*kinds))):
        if len(kept) < FEWEST or sum(it.size for it in kept) + backup.size <= MOST_BYTES:
            kept.add(backup)
    return kept

"""The geometry of the race chart. Lengths are text, so that no language gives them a decimal comma."""

from dataclasses import dataclass

from gangs.shapes import GangRace, RaceLine

WIDTH, HEIGHT, MARGIN = 600, 240, 16
APART = 4  # between the lines of members who are level, so that each can be seen


@dataclass(frozen=True)
class Track:
    member: RaceLine
    points: str
    end: str  # the height at which it ends
    dashed: bool  # somebody ahead has the same colour


def tracks(race: GangRace) -> list[Track]:
    """The leader comes first."""
    found = []
    most = max((line.wins[-1] for line in race.lines), default=0)
    for n, line in enumerate(race.lines):
        floor = HEIGHT - MARGIN + APART * (n - len(race.lines) / 2)
        heights = [f"{floor - wins * (HEIGHT - 2 * MARGIN) / most:.1f}" for wins in line.wins]
        across = [f"{games * WIDTH / race.games[-1]:.1f}" for games in race.games]
        points = " ".join(map(",".join, zip(across, heights, strict=True)))
        found.append(Track(line, points, heights[-1], dashed=any(it.mark == line.mark for it in race.lines[:n])))
    return found

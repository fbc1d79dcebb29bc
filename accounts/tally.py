"""One finished game, added up for each seat."""

from dataclasses import dataclass, field

from accounts.models import Grudge, Result, RoleResult
from games.recap.digest_types import Dealing, Deed, TurnDigest
from games.recap.finished import FinishedGame
from games.rules.words import Ending, Outcome, Seat


@dataclass
class Tally:
    results: list[Result] = field(default_factory=list)
    roles: list[RoleResult] = field(default_factory=list)
    grudges: list[Grudge] = field(default_factory=list)

    def save(self) -> None:
        Result.objects.bulk_create(self.results)
        RoleResult.objects.bulk_create(self.roles)
        Grudge.objects.bulk_create(self.grudges)


def tally(game: FinishedGame) -> Tally:
    digest, total = game.recap.digest, Tally()
    assert game.row.finished_at
    called_off = digest.ending == Ending.CALLED_OFF
    played = {it.seat: _turns_in_person(game, it.seat) for it in game.recap.results}
    results = {}
    for finish in game.recap.results:
        seat = finish.seat
        turns = played[seat]
        dealt_in = sum(player.seat == seat for turn in digest.turns for player in turn.players)
        results[seat] = Result(
            game=game.row,
            player=game.players[seat],
            finished_at=game.row.finished_at,
            called_off=called_off,
            players=len(played),
            place=finish.place,
            won=finish.won,
            left=finish.left,
            removed=finish.removed,
            in_person=bool(turns),
            # A host must not be able to cost a rival their rating by throwing them out.
            rated=len(turns) == dealt_in and not finish.removed and not called_off,
            cash=finish.cash,
        )
    total.results = list(results.values())
    for seat, result in results.items():
        if result.in_person and not called_off:
            _count_claims(result, played[seat])
            total.roles += _roles(result, played[seat])
            for other, theirs in results.items():
                together = {turn.turn for turn in played[other]}
                if other != seat and (shared := [turn for turn in played[seat] if turn.turn in together]):
                    total.grudges.append(_grudge(result, theirs, shared))
    return total


def _turns_in_person(game: FinishedGame, seat: Seat) -> list[TurnDigest]:
    turns = game.recap.digest.turns if game.players[seat].human else []
    return [turn for turn in turns for player in turn.players if player.seat == seat and not player.stand_in]


def _count_claims(result: Result, turns: list[TurnDigest]) -> None:
    claims = [claim for turn in turns for claim in turn.claims if claim.seat == result.player.seat]
    result.claims = len(claims)
    result.lies = sum(claim.lie for claim in claims)
    result.lies_caught = sum(claim.caught for claim in claims)


def _roles(result: Result, turns: list[TurnDigest]) -> list[RoleResult]:
    roles: dict[str, RoleResult] = {}
    for turn in turns:
        if turn.outcome:
            me = turn.of(result.player.seat)
            role = roles.setdefault(me.dealt, RoleResult(result=result, role=me.dealt))
            role.heists += 1
            role.on_team += me.on_team
            role.successes += me.on_team and turn.outcome == Outcome.SUCCESS
            role.cash += me.cash - me.cash_before
    return list(roles.values())


def _grudge(result: Result, theirs: Result, turns: list[TurnDigest]) -> Grudge:
    other = theirs.player
    dealings = [dealing for turn in turns for dealing in turn.dealings]
    done = _harm_and_help(dealings, result.player.seat, other.seat)
    suffered = _harm_and_help(dealings, other.seat, result.player.seat)
    return Grudge(
        result=result,
        other=other,
        lead=theirs.place - result.place,
        **done,
        **{f"{name}_by": count for name, count in suffered.items()},
    )


def _harm_and_help(dealings: list[Dealing], seat: Seat, other: Seat) -> dict[str, int]:
    between = [dealing for dealing in dealings if (dealing.seat, dealing.other) == (seat, other)]
    return {
        "robbed": sum(max(0, it.amount) for it in between if it.deed in (Deed.ROBBED, Deed.DOUBLED)),
        "busted": sum(it.deed == Deed.BUSTED for it in between),
        "paid": sum(it.amount for it in between if it.deed == Deed.PAID),
        "picked": sum(it.deed == Deed.HIRED for it in between),
    }

"""One finished game, added up for each person. Somebody who left and came back is counted in their last seat."""

from dataclasses import dataclass, field

from accounts.models import Grudge, Result, RoleResult
from games.engine.rules.words import Ending, Outcome, Seat, Verdict
from games.history.finished import FinishedGame
from games.history.ledger_types import Deed, TurnLedger
from games.history.results import SeatResult
from games.models import Game


@dataclass
class Tally:
    game: Game
    results: list[Result]
    roles: list[RoleResult] = field(default_factory=list)
    grudges: list[Grudge] = field(default_factory=list)

    def save(self) -> None:
        """Store the rows, in place of any that the game had."""
        self.game.results.all().delete()
        Result.objects.bulk_create(self.results)
        RoleResult.objects.bulk_create(self.roles)
        Grudge.objects.bulk_create(self.grudges)


@dataclass
class _Finisher:
    result: Result
    seats: set[Seat]
    turns: list[TurnLedger]  # those that they played in person


def tally(game: FinishedGame) -> Tally:
    last_seats = [finish for finish in game.recap.results if finish.continued_in is None]
    finishers = [_finisher(game, finish, len(last_seats)) for finish in last_seats]
    total = Tally(game.row, [one.result for one in finishers])
    for one in finishers:
        if one.result.in_person and not one.result.called_off:
            _count_deeds(one)
            total.roles += _roles(one)
            for other in finishers:
                together = {turn.turn for turn in other.turns}
                if other is not one and (shared := [turn for turn in one.turns if turn.turn in together]):
                    total.grudges.append(_grudge(one, other, shared))
    return total


def _finisher(game: FinishedGame, finish: SeatResult, players: int) -> _Finisher:
    ledger, player = game.recap.ledger, game.players[finish.seat]
    seats = {it.seat for it in game.recap.results if finish.seat in (it.seat, it.continued_in)}
    dealt_in = [(turn, hand) for turn in ledger.turns for hand in turn.players if hand.seat in seats]
    in_person = [turn for turn, hand in dealt_in if player.human and not hand.stand_in]
    called_off = ledger.ending == Ending.CALLED_OFF
    result = Result(
        game=game.row,
        player=player,
        finished_at=game.finished_at,
        called_off=called_off,
        players=players,
        place=finish.place,
        won=finish.won,
        left=finish.left,
        removed=finish.removed,
        in_person=bool(in_person),
        # A host must not be able to cost a rival their rating by throwing them out.
        rated=len(in_person) == len(dealt_in) and not finish.removed and not called_off,
        cash=finish.cash,
    )
    return _Finisher(result, seats, in_person)


def _count_deeds(one: _Finisher) -> None:
    claims = [claim for turn in one.turns for claim in turn.claims if claim.seat in one.seats]
    one.result.claims = len(claims)
    one.result.lies = sum(claim.lie for claim in claims)
    one.result.lies_caught = sum(claim.caught for claim in claims)
    one.result.claims_proved = sum(claim.verdict == Verdict.TRUE for claim in claims)
    one.result.bargains = sum(bool({it.by, it.to} & one.seats) for turn in one.turns for it in turn.bargains)
    kept = [favour.kept for turn in one.turns for favour in turn.favours if favour.seat in one.seats]
    one.result.favours_kept, one.result.favours_broken = kept.count(True), kept.count(False)
    one.result.busts = sum(any(it.seat in one.seats for it in turn.deeds(Deed.BUSTED)) for turn in one.turns)


def _roles(one: _Finisher) -> list[RoleResult]:
    roles: dict[str, RoleResult] = {}
    for turn in one.turns:
        if turn.outcome:
            me = next(player for player in turn.players if player.seat in one.seats)
            role = roles.setdefault(me.dealt, RoleResult(result=one.result, role=me.dealt))
            role.heists += 1
            role.on_team += me.on_team
            role.successes += me.on_team and turn.outcome == Outcome.SUCCESS
            role.cash += me.cash - me.cash_before
    return list(roles.values())


def _grudge(one: _Finisher, other: _Finisher, turns: list[TurnLedger]) -> Grudge:
    done, suffered = _harm_and_help(turns, one, other), _harm_and_help(turns, other, one)
    return Grudge(
        result=one.result,
        other=other.result.player,
        lead=other.result.place - one.result.place,
        **done,
        **{f"{name}_by": count for name, count in suffered.items()},
    )


def _harm_and_help(turns: list[TurnLedger], one: _Finisher, other: _Finisher) -> dict[str, int]:
    between = [it for turn in turns for it in turn.dealings if it.seat in one.seats and it.other in other.seats]
    kept = [it.kept for turn in turns for it in turn.favours if it.seat in one.seats and it.to in other.seats]
    pitches = [it for turn in turns if turn.boss in other.seats for it in turn.claims if it.seat in one.seats]
    return {
        "robbed": sum(max(0, it.amount) for it in between if it.deed in (Deed.ROBBED, Deed.DOUBLED)),
        "busted": sum(it.deed == Deed.BUSTED for it in between),
        "paid": sum(it.amount for it in between if it.deed in (Deed.PAID, Deed.CUT_IN)),
        "picked": sum(it.deed == Deed.HIRED for it in between),
        "lied": sum(claim.caught for claim in pitches),
        "kept": kept.count(True),
        "betrayed": kept.count(False),
    }

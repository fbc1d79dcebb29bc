"""Finds and scores everything in a turn that could be a confession of the reel: a secret, or a betrayal."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum, auto

from games.engine.rules.abilities import Ability
from games.engine.rules.bargains import Pledge
from games.engine.rules.roles.body_double import DoubleTheBoss
from games.engine.rules.roles.muscle import DiscardLoot
from games.engine.rules.roles.thief import CallTheCops
from games.engine.rules.roles.undercover_cop import BustTheHeist
from games.engine.rules.roles.wheelman import RescueTheTeam
from games.engine.rules.words import Outcome, RoleName, Seat, Verdict
from games.history.game_rules import GameRules
from games.history.ledger_types import AbilityChance, Deed, JudgedClaim, SeatLedger, TurnLedger

MOST_CARDS = 4  # that fit on the screen


class ConfessionKind(StrEnum):
    """These values are stored, so none may be renamed."""

    ROLE_LIE = auto()
    LOOT_LIE = auto()
    QUIET_COP = auto()
    COP_BESIDE_MUSCLE = auto()
    COP_LEFT_OFF = auto()
    WHEELMAN_LEFT_OFF = auto()
    WHEELMAN_IDLE = auto()
    MUSCLE_LEFT_OFF = auto()
    NEAR_MISS = auto()
    DOUBLE_HELD_BACK = auto()
    BEST_SENT_BACK = auto()
    BEST_DISCARDED = auto()
    BEST_LEFT_BEHIND = auto()
    LOST_HAUL = auto()
    CREW = auto()
    HELD_BACK = auto()  # worded by the ability itself
    BROKEN_WORD = auto()
    TURNCOAT = auto()


BETRAYALS = frozenset({ConfessionKind.BROKEN_WORD, ConfessionKind.TURNCOAT})


@dataclass
class Candidate:
    """`star` is whom it is about. `cards` are the seats whose cards turn over, if not just the star's."""

    kind: ConfessionKind
    score: float
    turn: TurnLedger
    star: Seat
    other: Seat | None = None
    amount: int = 0
    cards: list[Seat] = field(default_factory=list)
    loot: list[int] = field(default_factory=list)
    claim: JudgedClaim | None = None
    sentence: str = ""
    favour: Pledge | None = None


def candidates(turn: TurnLedger, rules: GameRules) -> list[Candidate]:
    return [*_betrayals(turn), *_lies(turn), *_held_back(turn, rules), *_left_off(turn), *_loot(turn), *_crew(turn)]


def _holder(turn: TurnLedger, role: RoleName, *, on_team: bool) -> SeatLedger | None:
    return next((player for player in turn.players if player.held == role and player.on_team == on_team), None)


def _who(chances: list[AbilityChance], ability: type[Ability]) -> list[Seat]:
    return [chance.seat for chance in chances if chance.ability == ability.name]


def _betrayals(turn: TurnLedger) -> Iterator[Candidate]:
    """A broken promise, or a member who was hired on a lie and then turned on the Boss. Money makes either worse."""
    against_boss = [it for it in turn.dealings if it.other == turn.boss and it.deed in (Deed.BUSTED, Deed.DOUBLED)]
    traitors = {it.seat: it.amount for it in against_boss if it.amount >= 0}
    for it in turn.favours:
        if not it.kept:
            score = 9 + min(it.paid, 6) + 3 * (it.seat in traitors)
            yield Candidate(ConfessionKind.BROKEN_WORD, score, turn, it.seat, it.to, amount=it.paid, favour=it.favour)
    for claim in turn.claims:
        if claim.verdict == Verdict.LIE and claim.seat in traitors and claim.truth == turn.of(claim.seat).held:
            yield Candidate(
                ConfessionKind.TURNCOAT, 10 + min(traitors[claim.seat], 6) / 2, turn, claim.seat, claim=claim
            )


def _truth_came_out(turn: TurnLedger, claim: JudgedClaim) -> bool:
    """A lie can be caught while its card stays face down, if the role that was claimed turns up elsewhere."""
    shown = [*turn.loot.played, *(player.held for player in turn.players if player.revealed)]
    return claim.caught and claim.truth in shown


def _lies(turn: TurnLedger) -> Iterator[Candidate]:
    for claim in turn.claims:
        if not claim.lie or _truth_came_out(turn, claim):
            continue
        score = 4.0 if claim.caught else 7.0
        if isinstance(claim.said, int) and isinstance(claim.truth, int):
            score += min(abs(claim.truth - claim.said), 4)
            loot = turn.loot.seen
            yield Candidate(
                ConfessionKind.LOOT_LIE, score, turn, claim.seat, amount=claim.truth, loot=loot, claim=claim
            )
        else:
            takings = turn.of(claim.seat).takings
            score += 2 * (claim.seat in turn.team) + (claim.truth == RoleName.UNDERCOVER_COP) + min(takings, 6) / 2
            yield Candidate(ConfessionKind.ROLE_LIE, score, turn, claim.seat, amount=takings, claim=claim)


def _held_back(turn: TurnLedger, rules: GameRules) -> Iterator[Candidate]:
    """Abilities on face-down cards that would have changed everything."""
    unused = [chance for chance in turn.unused if not turn.of(chance.seat).revealed]
    for chance in unused:
        if sentence := rules.confession(chance.ability):
            yield Candidate(ConfessionKind.HELD_BACK, 10, turn, chance.seat, sentence=sentence)
    if turn.outcome == Outcome.SUCCESS:
        for cop in _who(unused, BustTheHeist):
            takings = turn.of(cop).takings
            if muscle := _holder(turn, RoleName.MUSCLE, on_team=True):
                yield Candidate(ConfessionKind.COP_BESIDE_MUSCLE, 11, turn, cop, muscle.seat, cards=[cop, muscle.seat])
            else:
                yield Candidate(ConfessionKind.QUIET_COP, 10 + min(takings, 6) / 3, turn, cop, amount=takings)
        if turn.rolls and turn.rolls[-1] - turn.calls == rules.failing_roll + 1:
            saviour = _holder(turn, RoleName.WHEELMAN, on_team=True)
            for thief in _who(unused, CallTheCops):
                yield Candidate(ConfessionKind.NEAR_MISS, 5 if saviour else 9, turn, thief)
        for double in _who(unused, DoubleTheBoss):
            if (gain := turn.of(turn.boss).takings - turn.of(double).takings) > 0:
                yield Candidate(ConfessionKind.DOUBLE_HELD_BACK, 4 + min(gain, 6), turn, double, amount=gain)
    elif turn.outcome == Outcome.CAUGHT:
        for wheelman in _who(unused, RescueTheTeam):
            yield Candidate(ConfessionKind.WHEELMAN_IDLE, 11, turn, wheelman)


def _left_off(turn: TurnLedger) -> Iterator[Candidate]:
    """The card that the Boss should have hired, or was lucky not to."""
    cases = {
        Outcome.CAUGHT: (RoleName.WHEELMAN, ConfessionKind.WHEELMAN_LEFT_OFF, 8.0),
        Outcome.BUSTED: (RoleName.MUSCLE, ConfessionKind.MUSCLE_LEFT_OFF, 8.0),
        Outcome.SUCCESS: (
            RoleName.UNDERCOVER_COP,
            ConfessionKind.COP_LEFT_OFF,
            2 + 5 * len(turn.team) / len(turn.players),
        ),
    }
    if turn.outcome:
        role, kind, score = cases[turn.outcome]
        player = _holder(turn, role, on_team=False)
        if player and not player.revealed and player.seat not in turn.team and player.dealt == role:
            yield Candidate(kind, score, turn, player.seat)


def _loot(turn: TurnLedger) -> Iterator[Candidate]:
    loot = turn.loot
    if not loot.seen or not turn.outcome:
        return
    best, best_played = max(loot.seen), max(loot.played, default=0)
    if loot.sent_back_by is not None and best > max(loot.played + loot.discarded):
        score = 8 + min(best - best_played, 4) / 2
        yield Candidate(ConfessionKind.BEST_SENT_BACK, score, turn, loot.sent_back_by, amount=best, loot=loot.sent_back)
    elif loot.discarded and max(loot.discarded) > best_played:
        muscles = _who(turn.used, DiscardLoot)
        if len(muscles) == 1:
            yield Candidate(
                ConfessionKind.BEST_DISCARDED, 8, turn, muscles[0], amount=loot.discarded[0], loot=loot.discarded
            )
    elif turn.outcome == Outcome.SUCCESS and best > max(loot.played + loot.discarded):
        score = 4 + min(best - best_played, 4)
        yield Candidate(ConfessionKind.BEST_LEFT_BEHIND, score, turn, turn.boss, amount=best, loot=loot.seen)
    if turn.outcome != Outcome.SUCCESS and (haul := sum(loot.played)):
        yield Candidate(ConfessionKind.LOST_HAUL, 3 + min(haul, 15) / 3, turn, turn.boss, amount=haul, loot=loot.played)


def _crew(turn: TurnLedger) -> Iterator[Candidate]:
    """Who was really on the team. It scores least, to fill the reel of a game with few other secrets."""
    crew = [player.seat for player in turn.players[1:] if player.on_team and not player.revealed][:MOST_CARDS]
    if crew:
        yield Candidate(ConfessionKind.CREW, 1 + len(crew) / 4, turn, turn.boss, cards=crew)

"""When to turn a card over, and at whom."""

from games.engine.bots.forecast import Forecast, Split
from games.engine.rules.abilities import Ability, AimedAbility
from games.engine.rules.roles.body_double import DoubleTheBoss, TradeCards
from games.engine.rules.roles.muscle import DiscardLoot, OnlyStopTheCop
from games.engine.rules.roles.narc import BorrowAnAbility, RemoveAMember
from games.engine.rules.roles.safecracker import CaseTheLoot
from games.engine.rules.roles.thief import CallTheCops
from games.engine.rules.roles.undercover_cop import BustTheHeist
from games.engine.rules.roles.wheelman import ForceAReroll, RescueTheTeam
from games.engine.rules.words import PledgeKind, RoleName, Seat
from games.engine.sight import Sight


def gain_from(forecast: Forecast, ability: Ability) -> float:
    """What using the ability is worth over passing."""
    return _gain(forecast, ability) + forecast.stakes.word * _promises_served(forecast, ability)


def _promises_served(forecast: Forecast, ability: Ability) -> int:
    """How many of its promises a use would keep, less those that it would break."""
    facts, served = forecast.facts, 0
    rescues = isinstance(ability, RescueTheTeam)
    wrecks = isinstance(ability, BustTheHeist | CallTheCops | ForceAReroll) and ability.on_order(
        facts, forecast.sight.seat
    )
    for promise in facts.pending(forecast.sight.seat):
        match promise.pledge.kind:
            case PledgeKind.LIE_LOW:
                served -= not ability.lies_low
            case PledgeKind.RESCUE:
                served += rescues
            case PledgeKind.WRECK:
                served += wrecks - rescues
    return served


def _gain(forecast: Forecast, ability: Ability) -> float:
    """An ability with no case here is used as an order would use it."""
    facts, me = forecast.facts, forecast.sight.seat
    match ability:
        case BustTheHeist():
            return forecast.settings.bust_pay if facts.failed else _bust(forecast) - _loyalty(forecast)
        case DoubleTheBoss():
            return _double(forecast, facts.takings.get(me, 0)) - _loyalty(forecast)
        case RescueTheTeam():
            return forecast.success(forecast.locked(rescuer=me).cuts) + _loyalty(forecast)
        case RemoveAMember():
            best = max(_without(forecast, seat) for seat in ability.targets(facts, me))
            return best - forecast.value(forecast.locked()) - forecast.temperament.patience / 4
        case DiscardLoot():
            spoilt = forecast.success(forecast.locked(discards=1).cuts) - forecast.success(forecast.locked().cuts)
            return spoilt - forecast.settings.discard_price
        case CallTheCops() | ForceAReroll():
            return _meddle_with_the_roll(forecast, ability)
        case TradeCards():
            return _spite(forecast) + max(_boss_sooner(forecast, seat) for seat in ability.targets(facts, me))
        case CaseTheLoot():
            return abs(forecast.success(forecast.locked().cuts)) - forecast.temperament.patience
    return 1.0 if ability.on_order(facts, me) else -1.0


def appeal_of_target(forecast: Forecast, ability: Ability, seat: Seat) -> float:
    roles = forecast.sight.book.roles
    amount = ability.amount(forecast.facts, seat) if isinstance(ability, AimedAbility) else 0
    harm = forecast.stakes.worth_of(seat, -max(1, amount))
    match ability:
        case RemoveAMember():
            return _without(forecast, seat)
        case TradeCards():
            holds = forecast.beliefs[seat].items()
            taken = sum(chance * roles[role].opinion.worth_taking for role, chance in holds)
            return taken - abs(harm) + _boss_sooner(forecast, seat)
        case BorrowAnAbility():
            return sum(chance * roles[role].opinion.worth_borrowing for role, chance in forecast.beliefs[seat].items())
    return harm


def worth_of_reassigning(forecast: Forecast, heir: Seat) -> float:
    split = forecast.locked()
    removed = next(seat for seat in split.cuts if seat not in forecast.facts.team)
    return forecast.value(_moved(split, removed, heir))


def swap_in_sight(sight: Sight) -> bool:
    """Whether this seat knows of a Body Double, which is the only reason to take a worse card."""
    return RoleName.BODY_DOUBLE in (sight.hand.role, *(card.role for card in sight.facts.cards.values()))


def best_pick(forecast: Forecast, cards: list[int]) -> int:
    """The best card, unless a Body Double is about to trade the takings."""
    facts, sight = forecast.facts, forecast.sight
    mine = facts.takings.get(sight.seat, 0)
    if sight.hand.role == RoleName.BODY_DOUBLE and facts.takings.get(facts.boss):
        swap = forecast.stakes.worth_of(sight.seat, mine + min(cards)) + _double(forecast, mine + min(cards))
        broken = forecast.stakes.word * _promises_served(forecast, DoubleTheBoss())
        if swap - _loyalty(forecast) + broken > forecast.stakes.worth_of(sight.seat, mine + max(cards)):
            return min(cards)
    if sight.seat == facts.boss:
        unpicked = [place.holder for place in facts.places if place.took is None]
        for seat, card in facts.cards.items():
            if card.role == RoleName.BODY_DOUBLE and seat in unpicked:
                bait = max(cards) - mine - forecast.stakes.usurping(seat)
                return max((value for value in cards if value < bait), default=max(cards))
    return max(cards)


def _loyalty(forecast: Forecast) -> float:
    """A price that was met is a promise, but no promise is worth losing the game for."""
    facts, me, stakes = forecast.facts, forecast.sight.seat, forecast.stakes
    gains = facts.takings if facts.outcome else forecast.locked().cuts
    if any(gain >= stakes.needs[seat] for seat, gain in gains.items() if seat != me):
        return 0.0
    return forecast.temperament.loyalty * stakes.card * forecast.is_content(me)


def _spite(forecast: Forecast) -> float:
    return -forecast.success(forecast.locked().cuts) - forecast.temperament.patience


def _boss_sooner(forecast: Forecast, double: Seat) -> float:
    """What it is worth to hand this member the Body Double, who may be the next Boss and so move this bot's turn."""
    seats = forecast.facts.seats
    wait = seats.index(forecast.sight.seat)
    new_wait = 1 + (wait - seats.index(double)) % len(seats)
    return forecast.stakes.boss_card * (wait - new_wait) / len(seats)


def _bust(forecast: Forecast) -> float:
    me, crew, cuts = forecast.sight.seat, forecast.facts.crew(), forecast.locked().cuts
    quiet = forecast.success(cuts)
    guarded = forecast.chance_of(RoleName.MUSCLE, crew)
    muscle = forecast.sight.book.roles[RoleName.MUSCLE].on_team
    stopped = quiet if isinstance(muscle, OnlyStopTheCop) else forecast.success(cuts | {me: 0})
    return (1 - guarded) * forecast.stakes.worth_of(me, forecast.settings.bust_pay) + guarded * stopped - quiet


def _double(forecast: Forecast, mine: int) -> float:
    stakes, me, boss = forecast.stakes, forecast.sight.seat, forecast.facts.boss
    theirs = forecast.facts.takings.get(boss, 0)
    swap = stakes.worth({me: theirs, boss: mine}) - stakes.worth({me: mine, boss: theirs})
    return swap + stakes.usurping(me)


def _meddle_with_the_roll(forecast: Forecast, ability: Ability) -> float:
    facts, spite = forecast.facts, _spite(forecast)
    margin = facts.margin
    if isinstance(ability, CallTheCops):
        # Two calls from failing takes a second Thief, so showing the card pays only if the heist would hurt a lot.
        return spite if margin == 1 else spite - forecast.stakes.card if margin == 2 else -1.0
    if facts.failing:
        return forecast.success(forecast.locked().cuts)
    outsiders = [seat for seat in facts.seats if seat not in facts.team and seat not in facts.cards]
    return -1.0 if margin == 1 and forecast.chance_of(RoleName.THIEF, outsiders) > 0.3 else spite


def _without(forecast: Forecast, seat: Seat) -> float:
    """What the heist is worth once this member is thrown out, if the Boss keeps their cut."""
    return forecast.value(_moved(forecast.locked(), seat, forecast.facts.boss))


def _moved(split: Split, source: Seat, heir: Seat) -> Split:
    split.cuts[heir] += split.cuts.pop(source)
    return split

"""The original edition: one loot card split into shares, a Pursuit deck, and a Boss who stays while heists succeed."""

from games.engine.rules.roles import (
    body_double,
    boss,
    muscle,
    narc,
    pickpocket,
    safecracker,
    thief,
    undercover_cop,
    wheelman,
)
from games.engine.rules.rulebook import Rulebook
from games.engine.rules.settings import Settings
from games.engine.rules.steps import deal, end, payoff, pursuit, team
from games.engine.rules.steps.automatic import Automatic
from games.engine.rules.steps.windows import WindowStep
from games.engine.rules.words import MAX_PLAYERS, MIN_PLAYERS, Outcome, RoleName, Window

LOOT_DECK = tuple(value for value in range(3, 9) for _ in range(5))

ROLES = (
    boss.BOSS,
    undercover_cop.ORIGINAL,
    muscle.ORIGINAL,
    wheelman.ORIGINAL,
    safecracker.ORIGINAL,
    narc.ORIGINAL,
    body_double.ORIGINAL,
    pickpocket.ORIGINAL,
    thief.ORIGINAL,
)

STEPS = (
    deal.DealRoles(),
    deal.TurnALootCard(),
    team.LockTheShares(),
    WindowStep(Window.FORMING, pickpocket.PickAPocket, narc.RemoveAMember),
    pursuit.TurnAPursuitCard(),
    WindowStep(Window.PURSUIT, wheelman.RescueTheTeam),
    pursuit.EndTheGetaway(),
    WindowStep(Window.DOUBLE_CROSS, undercover_cop.BustTheHeist),
    payoff.Succeed(),
    Automatic(safecracker.OpenTheSafe, on=Outcome.SUCCESS),
    payoff.TakeTheShares(),
    WindowStep(Window.BODY_DOUBLE, body_double.DoubleTheBoss),
    payoff.PayTheTakings(),
    end.KeepTheBossCardOnSuccess(),
)


def rulebook(settings: Settings) -> Rulebook:
    cards = (*settings.role_order, *[RoleName.THIEF] * (MAX_PLAYERS + 1))
    return Rulebook(
        settings,
        roles={role.name: role for role in ROLES},
        role_decks={players: cards[: players + 1] for players in range(MIN_PLAYERS, MAX_PLAYERS + 1)},
        loot_deck=LOOT_DECK,
        steps=STEPS,
        # With everyone on the team, no Pursuit card would be high enough.
        min_players=settings.min_team + 1,
    )

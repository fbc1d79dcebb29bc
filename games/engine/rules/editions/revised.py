"""The revised edition: every role has two sides, the loot is picked card by card, and the Boss changes every turn."""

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

LOOT_DECK = (0, 0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6)

ROLE_CARDS = MAX_PLAYERS - 1  # Thieves make up the number

ROLES = (
    boss.BOSS,
    undercover_cop.REVISED,
    muscle.REVISED,
    wheelman.REVISED,
    safecracker.REVISED,
    narc.REVISED,
    body_double.REVISED,
    pickpocket.REVISED,
    thief.REVISED,
)

STEPS = (
    deal.DealRoles(),
    deal.ShowBossTheLoot(),
    team.LockThePicks(),
    WindowStep(
        Window.FORMING,
        body_double.TradeCards,
        pickpocket.PocketADollar,
        pickpocket.PickAPocket,
        narc.RemoveAMember,
        narc.BorrowAnAbility,
        safecracker.CaseTheLoot,
        reopens=True,
    ),
    deal.LayTheLoot(),
    pursuit.RollTheDie(),
    WindowStep(Window.PURSUIT, wheelman.ForceAReroll, thief.CallTheCops, wheelman.RescueTheTeam, reopens=True),
    pursuit.EndTheGetaway(),
    Automatic(undercover_cop.CollectTheReward, on=Outcome.CAUGHT),
    WindowStep(Window.DOUBLE_CROSS, undercover_cop.BustTheHeist, muscle.DiscardLoot),
    payoff.Succeed(),
    Automatic(safecracker.OpenTheSafe, on=Outcome.SUCCESS),
    payoff.SettleThePicks(),
    payoff.FlipTheLoot(),
    payoff.PickTheLoot(),
    WindowStep(Window.BODY_DOUBLE, body_double.DoubleTheBoss),
    payoff.PayTheTakings(),
    end.PassTheBossCard(),
)


def rulebook(settings: Settings) -> Rulebook:
    chosen = [role.name for role in ROLES if role.special and (settings.roles is None or role.name in settings.roles)]
    deck = (*chosen, *[RoleName.THIEF] * (ROLE_CARDS - len(chosen)))
    return Rulebook(
        settings,
        roles={role.name: role for role in ROLES},
        role_decks=dict.fromkeys(range(MIN_PLAYERS, MAX_PLAYERS + 1), deck),
        loot_deck=LOOT_DECK,
        steps=STEPS,
        min_players=MIN_PLAYERS,
    )

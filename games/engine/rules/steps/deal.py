"""Dealing the roles, and getting the loot onto the table."""

from collections.abc import Iterator

from games.engine.rules.events import (
    BossChangeTurned,
    Event,
    LootDrawn,
    LootFlipped,
    LootKept,
    LootLaid,
    LootSeen,
    LootShuffled,
    RoleDealt,
)
from games.engine.rules.state import Turn
from games.engine.rules.steps.base import Step
from games.engine.rules.turns import lose_turn
from games.engine.rules.words import Loss, RoleName
from games.engine.rules.words import gettext_noop as _


class DealRoles(Step):
    name = "deal_roles"
    summary = _("Everyone but the Boss is dealt a secret role, afresh each turn. Say what you like about it.")

    def play(self, turn: Turn) -> Iterator[Event]:
        boss, *others = turn.facts.seats
        roles = turn.rng.sample(turn.book.role_decks[len(others) + 1], len(others))
        yield RoleDealt(boss, RoleName.BOSS)
        yield from map(RoleDealt, others, roles)


class ShowBossTheLoot(Step):
    name = "draw_loot"
    summary = _("The Boss secretly sees one loot card for each player. The team plays for one card a member.")

    def play(self, turn: Turn) -> Iterator[Event]:
        cards = sorted(turn.rng.sample(turn.book.loot_deck, len(turn.facts.seats)))
        yield LootDrawn(cards)
        yield LootSeen(turn.facts.boss, cards)


class LayTheLoot(Step):
    """Unless a Safecracker chose, the spare cards go back at random."""

    name = "lay_loot"

    def play(self, turn: Turn) -> Iterator[Event]:
        size = len(turn.facts.places)
        if turn.vault.kept is None:
            yield LootKept(sorted(turn.rng.sample(turn.vault.drawn, size)))
        yield LootLaid(size)


class TurnALootCard(Step):
    """Drawing at random from what is left is the same as drawing from a deck that was shuffled once."""

    name = "draw_loot"
    summary = _("One loot card is turned face up, for all to see.")
    boss_change = False

    def play(self, turn: Turn) -> Iterator[Event]:
        facts = turn.facts
        if not facts.decks.loot and not facts.decks.boss_change:
            yield LootShuffled(turn.book.loot_deck, self.boss_change)
        index = turn.rng.randrange(len(facts.decks.loot) + facts.decks.boss_change)
        if index < len(facts.decks.loot):
            yield LootFlipped([facts.decks.loot[index]], drawn_down=True)
            return
        set_aside = facts.run == 1
        yield BossChangeTurned(set_aside)
        yield from self.play(turn) if set_aside else lose_turn(turn, Loss.BOSS_CHANGE)


class TurnALootOrBossChangeCard(TurnALootCard):
    summary = _(
        "One loot card is turned face up. The Boss-change card ends a Boss's run, but not on their first heist."
    )
    boss_change = True


class DrawTheDraft(Step):
    name = "draw_loot"
    summary = _("As soon as the team is locked, one loot card for each member is turned face up.")

    def play(self, turn: Turn) -> Iterator[Event]:
        yield LootFlipped(sorted(turn.rng.sample(turn.book.loot_deck, len(turn.facts.places))))

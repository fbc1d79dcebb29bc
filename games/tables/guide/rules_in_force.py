"""The rules of one table in words, taken from the very roles and steps that referee it."""

from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from msgspec import Struct
from msgspec.structs import replace

from games.engine.rules.abilities import Ability
from games.engine.rules.rule_sets import LINK, query_for
from games.engine.rules.rulebook import Rulebook
from games.engine.rules.words import MAX_PLAYERS, Feat, RoleName
from games.tables.guide.length import TurnLength, expected_turns
from games.tables.guide.offers import Offer, offer
from games.tables.guide.pledges import PledgeText, pledge_texts
from games.tables.guide.setting_texts import describe
from games.tables.guide.wording import say

_FEATS = {
    Feat.STOPS_COP: gettext_noop("if they stop the Cop"),
    Feat.RESCUES_TEAM: gettext_noop("if they rescue the getaway"),
    Feat.OPENS_SAFE: gettext_noop("if they open the safe"),
}


class AbilityText(Struct):
    text: str
    moment: str
    automatic: bool


class RoleText(Struct):
    """`count` is how many of this card are in play with this many players, and `pitch` why a Boss wants it.

    `screen_title` is what the shared screen calls it, if that differs from `title`.
    """

    role: RoleName
    title: str
    hint: str
    pitch: str
    count: int
    on_team: AbilityText | None
    off_team: AbilityText | None
    screen_title: str | None


class StepText(Struct):
    """A variant that changes a step keeps its `name`."""

    name: str
    text: str


class FeatText(Struct):
    feat: Feat
    text: str


class LastGame(Struct):
    """A game that was called off has not taught its roles."""

    book: Rulebook
    called_off: bool


class RulesInForce(Struct):
    """`lines` describe the settings, `steps` walk through a turn, and a game takes about `turns` of them.

    `new_roles` are in play now, and were not in the last game that this table finished, and `changed` says
    that any rule differs from that game's. `link` is the path of a page that shares these rules.
    """

    lines: list[str]
    steps: list[StepText]
    roles: list[RoleText]
    feats: list[FeatText]
    pledges: list[PledgeText]
    loot_deck: list[int]
    min_players: int
    turns: int
    new_roles: list[RoleName]
    turn_length: TurnLength
    changed: bool
    offer: Offer | None
    link: str


def _ability_text(book: Rulebook, ability: Ability | None, players: int) -> AbilityText | None:
    if ability is None:
        return None
    return AbilityText(say(book, ability.text, players), say(book, ability.moment, players), ability.automatic)


def _title_on_screen(title: str, language: str) -> str | None:
    with translation.override(language or translation.get_language()):
        on_screen = _(title)
    return None if on_screen == _(title) else on_screen


def playable_size(book: Rulebook, players: int) -> int:
    return min(max(players, book.min_players), MAX_PLAYERS)


def _new_roles(book: Rulebook, earlier: Rulebook | None, players: int) -> list[RoleName]:
    if earlier is None:
        return []
    known = earlier.role_decks[playable_size(earlier, players)]
    return [role for role in book.roles if role in book.role_decks[players] and role not in known]


def rules_in_force(
    book: Rulebook,
    players: int,
    last: LastGame | None = None,
    turn_length: TurnLength | None = None,
    *,
    regulars: bool = False,
    screen_language: str = "",
) -> RulesInForce:
    earlier = last.book if last else None
    players = playable_size(book, players)
    in_play = [RoleName.BOSS, *book.role_decks[players]]
    return RulesInForce(
        lines=describe(book.settings),
        steps=[StepText(step.name, say(book, step.summary, players)) for step in book.steps if step.summary],
        roles=[
            RoleText(
                role.name,
                _(role.title),
                say(book, role.hint, players),
                say(book, role.pitch, players),
                in_play.count(role.name),
                _ability_text(book, role.on_team, players),
                _ability_text(book, role.off_team, players),
                _title_on_screen(role.title, screen_language),
            )
            for role in book.roles.values()
        ],
        feats=[FeatText(feat, _(text)) for feat, text in _FEATS.items()],
        pledges=pledge_texts(),
        loot_deck=list(book.loot_deck),
        min_players=book.min_players,
        turns=expected_turns(book.settings, players),
        new_roles=_new_roles(book, earlier, players),
        turn_length=turn_length or TurnLength(),
        changed=earlier is not None and replace(earlier.settings, pace=book.settings.pace) != book.settings,
        offer=offer(book.settings, last.book.settings if last and not last.called_off else None, regulars=regulars),
        link=f"{LINK}?{query_for(book.settings)}",
    )

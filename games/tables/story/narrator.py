"""The narrator's ways of saying each common thing: dry, a little noir, and fit for a family.

The first wording of each is the plainest. A scene lasts as long as its sentence, so all are short.
"""

from collections.abc import Sequence
from zlib import crc32

from django.utils.translation import gettext_noop as _

from games.engine.rules.words import Proof

DEAL = (
    _("Heist %(turn)d: %(boss)s is the Boss."),
    _("Heist %(turn)d. %(boss)s has a plan, and needs a crew."),
    _("Heist %(turn)d. %(boss)s is hiring. No references needed."),
    _("Heist %(turn)d. %(boss)s is the Boss, so be charming."),
    _("Heist %(turn)d. %(boss)s is looking for honest criminals."),
)
TEAM = (
    _("The team is %(names)s."),
    _("In the van: %(names)s."),
    _("Masks on, %(names)s."),
    _("%(names)s. Fine people."),
    _("On the job: %(names)s."),
    _("Gloves on, %(names)s."),
)
SAFE_ROLL = (
    _("The die shows %(value)d."),
    _("A %(value)d. No sirens yet."),
    _("A %(value)d. Almost legal."),
    _("A %(value)d. So far, so good."),
)
CLOSE_ROLL = (
    _("The die shows %(value)d."),
    _("A %(value)d. Nobody sneeze."),
    _("A %(value)d. One phone call from jail."),
    _("A %(value)d. That is thin ice."),
)
FAILING_ROLL = (
    _("The die shows %(value)d."),
    _("A %(value)d. Those are sirens."),
    _("A %(value)d. Who brought the map?"),
    _("A %(value)d. The van won't start."),
)
NARROW_ESCAPE = (
    _("The team gets away!"),
    _("Made it. Breathe out."),
    _("Away, by a whisker."),
)
CAUGHT = (
    _("Caught! They needed %(needed)d, and had %(total)d."),
    _("Caught. The police give them a lift."),
    _("Caught. Smile for the mugshot."),
    _("Caught. It looked better on paper."),
)
VAULT = (
    _("The vault holds $%(sum)d."),
    _("$%(sum)d, just lying there."),
    _("Inside: $%(sum)d. No shoving."),
    _("$%(sum)d needs a new home."),
)
VAULT_AND_SAFE = (
    _("With the safe, that makes $%(sum)d."),
    _("Vault and safe: $%(sum)d."),
    _("$%(sum)d, counting the safe."),
)
PAYOFF = (
    _("The job pays %(cuts)s."),
    _("Crime pays: %(cuts)s."),
    _("Tax free: %(cuts)s."),
    _("Wages: %(cuts)s."),
)
LIES = {
    Proof.CARD: (
        _("%(seat)s said %(said)s. A lie!"),
        _("%(said)s? Nice try, %(seat)s."),
        _("And %(seat)s swore: %(said)s."),
    ),
    Proof.ALL_SEEN: (_("So %(seat)s is no %(said)s!"), _("One %(said)s too many, %(seat)s.")),
    Proof.LOOT: (_("Best card $%(claimed)d, said %(seat)s. A lie!"), _("$%(claimed)d at best? Nice try, %(seat)s.")),
}
NEW_LEADER = (
    _("%(seat)s takes the lead."),
    _("%(seat)s leads. Enjoy it."),
    _("New money: %(seat)s leads."),
)
COMEBACK = (
    _("From last place to first: %(seat)s!"),
    _("Who wrote off %(seat)s? Look who leads."),
)
CAN_WIN = (
    _("This heist could win it for %(names)s."),
    _("One good job could end it. Watch %(names)s."),
    _("Retirement is one job away for %(names)s."),
)

# Other ways to tell the cards that are played most, by ability. Its own `aiming` and `told` are the plain ones.
AIMING = {
    "pick_a_pocket": (
        _("%(seat)s's Pickpocket wants a hug."),
        _("Wallets! %(seat)s's Pickpocket is near."),
    ),
    "remove_a_member": (
        _("%(seat)s is the Narc. Somebody walks home."),
        _("%(seat)s is the Narc, and the van is too full."),
    ),
}
CARDS = {
    "bust_the_heist": (
        _("%(seat)s has a badge. The Cop's bust pays $%(bust_pay)d!"),
        _("Hands up. %(seat)s is the Cop, and gets $%(bust_pay)d."),
    ),
    "open_the_safe": (
        _("%(seat)s cracks the safe: $%(safe_pay)d, and the same for the Boss."),
        _("Click. $%(safe_pay)d each for %(seat)s and the Boss."),
    ),
    "force_a_reroll": (
        _("Detour! %(seat)s's Wheelman forces a reroll."),
        _("%(seat)s's Wheelman says: roll again."),
    ),
    "rescue_the_team": (
        _("%(seat)s's Wheelman finds a shortcut. Saved!"),
        _("Red light? %(seat)s's Wheelman saves the team."),
    ),
    "call_the_cops": (
        _("%(seat)s's Thief rings the cops. Down to %(total)d."),
        _("A tip-off from %(seat)s's Thief. That makes %(total)d."),
    ),
}


def seed_for(names: Sequence[str], game_number: int) -> int:
    """What a game's jobs and wordings follow from. It is public, so two games that look alike are told alike."""
    return crc32(" ".join([*names, str(game_number)]).encode())


def choose(wordings: Sequence[str], seed: int, turn: int) -> str:
    """The first heist is told plainly, for newcomers. After it the wordings take turns."""
    return wordings[0 if turn <= 1 else (seed + turn) % len(wordings)]

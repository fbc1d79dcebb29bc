from games.engine.rules.role import Opinion, Role
from games.engine.rules.texts import if_in_play
from games.engine.rules.words import RoleName
from games.engine.rules.words import gettext_noop as _

BOSS = Role(
    RoleName.BOSS,
    _("Boss"),
    hint=if_in_play(
        RoleName.UNDERCOVER_COP,
        _("Ask what everyone is, and believe about half of it. More members mean more mouths, and more risk of a Cop."),
        _("Ask what everyone is, and believe about half of it. More members mean more mouths to feed."),
    ),
    pitch=_("Chooses the team"),
    opinion=Opinion(),
)

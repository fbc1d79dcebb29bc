from games.rules.abilities import Role
from games.rules.words import RoleName
from games.rules.words import gettext_noop as _

BOSS = Role(
    RoleName.BOSS,
    _("Boss"),
    hint=_(
        "Ask what everyone is, and believe about half of it. More members mean more mouths, and more risk of a Cop."
    ),
)

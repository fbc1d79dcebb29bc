"""The name and the place of each job. They are scenery, and change no rule."""

from django.utils.translation import gettext_noop as _

JOBS = (
    (_("The Velvet Job"), _("The opera's box office")),
    (_("The Midnight Express"), _("The mail car of the night train")),
    (_("The Big Cheese"), _("A cellar of prize Parmesan")),
    (_("The Early Withdrawal"), _("First Honest Bank, before it opens")),
    (_("The Pharaoh's Pension"), _("The museum's Egyptian wing")),
    (_("The House Loses"), _("The casino's counting room")),
    (_("The Late Checkout"), _("The Grand Hotel's safe")),
    (_("The Photo Finish"), _("The racecourse's betting office")),
    (_("The Cold Feet"), _("The ice rink's trophy room")),
    (_("The Sunken Fund"), _("A banker's yacht")),
    (_("The Sticky Business"), _("The maple syrup reserve")),
    (_("The Lost Luggage"), _("Hangar nine at the airport")),
    (_("The Last Bid"), _("The auction house's back room")),
    (_("The Borrowed Time"), _("The watchmaker's workshop")),
    (_("The Uninvited Guest"), _("The ambassador's masked ball")),
    (_("The Small Change"), _("The loading dock of the Mint")),
    (_("The Overdue Book"), _("The library's locked shelf")),
    (_("The High Life"), _("A penthouse on the fortieth floor")),
    (_("The Final Cut"), _("The film studio's pay office")),
    (_("The Family Silver"), _("A castle with a sleepy butler")),
    (_("The Vanishing Act"), _("The circus's ticket wagon")),
    (_("The Pearl Dive"), _("The aquarium's gala night")),
    (_("The Tax Refund"), _("The basement of the Treasury")),
    (_("The Sheer Nerve"), _("Lost property, at police headquarters")),
)
_STRIDE = 7  # shares no factor with the number of jobs, so a game meets them all before it repeats one


def job_number(seed: int, turn: int) -> int:
    return (seed + turn * _STRIDE) % len(JOBS)

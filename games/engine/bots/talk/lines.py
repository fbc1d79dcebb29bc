"""The lines that any character may say. `name` is the player whom a line is about, and is usually spoken to."""

from games.engine.bots.talk.occasions import Occasion
from games.engine.rules.words import gettext_noop as _

LINES: dict[Occasion, tuple[str, ...]] = {
    # Translators: the lines in this file are said by bots, which are household appliances. Keep them short and funny.
    Occasion.OWNS_UP: (_("Yes, I'm the Cop. We can still be friends."), _("A Cop, yes, but an affordable one.")),
    Occasion.RIVAL: (
        _("Funny, %(name)s. That's my card."),
        _("One of us is fibbing, %(name)s."),
        _("This job isn't big enough for two, %(name)s."),
    ),
    Occasion.DOUBTS: (_("I've heard your stories before, %(name)s."), _("And this time it's true, %(name)s?")),
    Occasion.CAUGHT_OUT: (
        _("Ah. I misread my card."),
        _("It was true in spirit."),
        _("Can we talk about something else?"),
    ),
    Occasion.SEES_A_LIE: (_("That's not what you told me, %(name)s."), _("I'm writing that down, %(name)s.")),
    Occasion.RETHINKS: (
        _("On second thoughts, get your coat, %(name)s."),
        _("All right, %(name)s. Hop in."),
        _("Squeeze up, everyone. %(name)s is coming."),
        _("I've found you a seat, %(name)s."),
    ),
    Occasion.DROPS: (_("Change of plan, %(name)s. You're out."), _("Sorry, %(name)s. I need your seat.")),
    Occasion.OWES_A_PLACE: (
        _("I promised you a place, %(name)s. Here it is."),
        _("%(name)s comes along. We shook on it."),
    ),
    Occasion.REWARDS: (_("You saved me once, %(name)s. You're in."),),
    Occasion.BELIEVES: (
        _("I like your story, %(name)s. Don't spoil it."),
        _("If that card is real, %(name)s, I need it."),
    ),
    Occasion.DROPS_LEADER: (
        _("You have quite enough money, %(name)s."),
        _("Put your feet up, %(name)s. You're winning."),
    ),
    Occasion.DROPS_LIAR: (
        _("Too many tall tales, %(name)s. Stay home."),
        _("No room for you and your nose, %(name)s."),
    ),
    Occasion.DROPS_ENEMY: (
        _("Not you, %(name)s. You know what you did."),
        _("I have a long memory, %(name)s, and a small van."),
    ),
    Occasion.OFFERS: (_("Psst, %(name)s. Over here."), _("You scratch my back, %(name)s…")),
    Occasion.SELLS_A_PLACE: (_("One seat left in the van, %(name)s."), _("Want in, %(name)s? There's a small fee.")),
    Occasion.WANTS_A_PLACE: (_("Room for one more, %(name)s?"), _("Take me, %(name)s. I fold up small.")),
    Occasion.THREATENS: (_("What's the number for the police again?"), _("One little phone call, %(name)s…")),
    Occasion.RANSOMS: (_("Hear those sirens? Let's discuss my fee."), _("I might know a shortcut. For a price.")),
    Occasion.COUNTERS: (_("Close, %(name)s. Try this."), _("I have a better idea."), _("Let me fix that for you.")),
    Occasion.ACCEPTS: (
        _("Deal!"),
        _("Shake on it, %(name)s."),
        _("This conversation never happened."),
        _("I'd shake, if I had hands."),
    ),
    Occasion.GIVES_IN: (_("Fine! Just put the phone down."), _("This is robbery. I should know.")),
    Occasion.REFUSES: (_("No deal."), _("Nice try, %(name)s."), _("I wasn't built yesterday."), _("Let me think. No.")),
    Occasion.DEFIES: (_("You're bluffing, %(name)s."), _("Go on, then. Call them.")),
    Occasion.DISTRUSTS: (
        _("I've seen what your word is worth, %(name)s."),
        _("Another promise, %(name)s? No, thanks."),
    ),
    Occasion.SPURNED: (_("Your loss, %(name)s."), _("It was a limited offer anyway."), _("Well, I did ask nicely.")),
    Occasion.BRIBED: (
        _("For me? You shouldn't have."),
        _("I can't be bought, %(name)s. Rented, perhaps."),
        _("Suddenly I like you, %(name)s."),
    ),
    Occasion.THANKS: (_("You kept your word, %(name)s. I noticed."), _("Good as gold, %(name)s.")),
    Occasion.BENCHED: (_("I'll just wait in the kitchen, then."),),
    Occasion.ROBBED: (_("Hey! I stole that fair and square!"), _("Is nobody honest any more?")),
    Occasion.WRECKED: (_("Whose side are you on, %(name)s?"), _("It was such a lovely plan, %(name)s.")),
    Occasion.CHEATED: (_("We shook on it, %(name)s!"), _("That's the last time I trust you, %(name)s.")),
    Occasion.SAVED: (_("I owe you one, %(name)s."), _("I could kiss you, %(name)s!")),
    Occasion.GLOATS: (_("Oops. Was that me?"),),
    Occasion.GETS_EVEN: (
        _("That's for last time, %(name)s."),
        _("Remember me, %(name)s?"),
        _("What goes around comes around, %(name)s."),
    ),
    Occasion.BREAKS_WORD: (_("I had my wires crossed, %(name)s."), _("Did I promise that? Dear me.")),
    Occasion.SAVES: (_("No need to thank me. Cash will do."), _("And that is why you bring me.")),
    Occasion.EMPTY_BAG: (_("All that, and I get nothing?"), _("Well, it's a nice bag.")),
    Occasion.ARRESTED: (_("I'm just an appliance, officer."), _("Does my warranty cover this?")),
    Occasion.WATCHES_THEM_FAIL: (_("Should have taken me."), _("Lovely view from the bench.")),
    Occasion.LOSES: (_("Well played, %(name)s. Again?"), _("Same time tomorrow, %(name)s?")),
}

"""The sentences for `coach.findings`. Each gives a figure of the search, and claims nothing else."""

from flask_babel import gettext as _

from tutorial.coach.findings import Finding, Way
from tutorial.spades import Action
from tutorial.web.wording import percent, suit_name
from tutorial.web.wording.coach.advice import N_, action_name

FINDINGS = {
    Way.PLAYED_CARD: N_(
        "Played now, the %(card)s wins a trick %(better)s of the time. Kept for later, it wins %(played)s of "
        "the time."
    ),
    Way.KEPT_CARD: N_(
        "Kept for later, the %(rival)s wins a trick %(better)s of the time. Played now, it wins %(played)s "
        "of the time."
    ),
    Way.PARTNER_NOW: N_(
        "Your partner then takes this trick %(better)s of the time, against %(played)s if you play the "
        "%(rival)s."
    ),
    Way.PARTNER_RUFFS: N_(
        "Your partner plays after you, and may have no %(suit)s and trump. Your partner takes this trick "
        "%(better)s of the time, against %(played)s if you play the %(rival)s."
    ),
    Way.PARTNER_CAUGHT: N_(
        "The danger is a later lead of %(suit)s: your partner is caught by one %(better)s of the time, "
        "against %(played)s if you play the %(rival)s."
    ),
    Way.THEIR_NIL_NOW: N_(
        "The nil bidder then has to take this very trick %(better)s of the time, against %(played)s if you "
        "play the %(rival)s."
    ),
    Way.THEIR_NIL_CAUGHT: N_(
        "A later lead of %(suit)s then catches the nil bidder %(better)s of the time, "
        "against %(played)s if you play the %(rival)s."
    ),
}


def finding_in_words(found: Finding, action: Action, rival: Action) -> str:
    return _(
        FINDINGS[found.way],
        better=percent(found.better),
        played=percent(found.played),
        card=action_name(action),
        rival=action_name(rival),
        suit=found.suit and suit_name(found.suit),
    )

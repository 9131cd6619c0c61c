"""The sentences for `coach.findings`. Each gives a figure of the search, and claims nothing else."""

from flask_babel import gettext as _

from tutorial.coach.findings import Finding, Way
from tutorial.spades import Action
from tutorial.web.wording import card_name, percent, suit_name
from tutorial.web.wording.coach.accounts import tenths
from tutorial.web.wording.coach.advice import N_, action_name

FINDINGS = {
    Way.PLAYED_CARD: N_(
        "Played now, this card wins a trick %(better)s of the time. Kept for later, it wins %(played)s of "
        "the time."
    ),
    Way.KEPT_CARD: N_(
        "Kept for later, the %(rival)s wins a trick %(better)s of the time. Played now, it wins %(played)s "
        "of the time."
    ),
    Way.OTHER_CARD: N_(
        "The difference shows later: your %(card)s then wins a trick %(better)s of the time, against "
        "%(played)s if you play the %(rival)s."
    ),
    Way.SUIT: N_(
        "Tricks to expect from your %(suit)s: %(better)s, against %(played)s if you play the %(rival)s."
    ),
    Way.PARTNER_NOW: N_(
        "Your partner then takes this trick %(better)s of the time, against %(played)s if you play the "
        "%(rival)s."
    ),
    Way.PARTNER_RUFFS: N_(
        "Your partner plays after you, and may have no %(suit)s and trump. Your partner takes this trick "
        "%(better)s of the time, against %(played)s if you play the %(rival)s."
    ),
    Way.PARTNER_LATER: N_(
        "Your partner's cards make the difference, and then take %(better)s of the remaining tricks on "
        "average, against %(played)s if you play the %(rival)s."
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
    Way.THEIR_NIL_TRUMPS: N_(
        "Later the nil bidder may hold nothing but spades, and have to trump a lead of %(suit)s. That "
        "happens %(better)s of the time, against %(played)s if you play the %(rival)s."
    ),
    Way.HAND: N_("Tricks that this hand takes on average, on deals that fit the bids so far: %(better)s."),
}
_IN_TRICKS = (Way.SUIT, Way.PARTNER_LATER, Way.HAND)


def finding_in_words(found: Finding, rival: Action) -> str:
    figure = tenths if found.way in _IN_TRICKS else percent
    return _(
        FINDINGS[found.way],
        better=figure(found.better),
        played=figure(found.played),
        rival=action_name(rival),
        card=found.card and card_name(found.card),
        suit=found.suit and suit_name(found.suit),
    )

"""The sentences for `coach.findings`. Each gives a figure of the search, and claims nothing else."""

from flask_babel import gettext as _

from tutorial.coach.findings import Finding, Way, hangs_on_higher_card
from tutorial.coach.merits import Merit
from tutorial.spades import Action, Card, View
from tutorial.web.wording import percent, suit_name
from tutorial.web.wording.coach.advice import N_, action_name
from tutorial.web.wording.coach.facts import filled
from tutorial.web.wording.coach.merits import MERITS

_NAME_THE_HIGHER_CARD = (Merit.KEEPS_FROM_CAPTURE, Merit.DRAWS_OUT_HIGHER_CARD)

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
        "With this card, your partner takes the trick %(better)s of the time, against %(played)s with the "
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
        "With this card, the nil bidder has to take this very trick %(better)s of the time, against "
        "%(played)s with the %(rival)s."
    ),
    Way.THEIR_NIL_CAUGHT: N_(
        "A later lead of %(suit)s then catches the nil bidder %(better)s of the time, "
        "against %(played)s if you play the %(rival)s now."
    ),
}


def with_its_cause(
    view: View, found: Finding, action: Action, rival: Action, merit: Merit | None
) -> list[str]:
    """A kept card's figures rest on a higher card, which the merit may not have named."""
    said = [finding_in_words(found, action, rival)]
    if hangs_on_higher_card(view, found, rival) and merit not in _NAME_THE_HIGHER_CARD:
        said.append(filled(N_("Remember that the %(over_rival)s is still out."), view, action, rival))
    if not merit and (opening := _opening(found, action, rival)):
        said.insert(0, filled(opening, view, action, rival))
    return said


def _opening(found: Finding, action: Action, rival: Action) -> str | None:
    """With no merit before it, a figure for what is kept has to say what that is."""
    is_other_suit = isinstance(action, Card) and found.suit is not action.suit
    if found.way in (Way.PARTNER_CAUGHT, Way.THEIR_NIL_CAUGHT) and is_other_suit:
        return N_("It leaves your %(rival_suit)s for later.")
    is_kept = found.way is Way.KEPT_CARD and found.change > 0
    return MERITS[Merit.SAVES_HIGHER_CARD] if is_kept else None


def finding_in_words(found: Finding, action: Action, rival: Action) -> str:
    return _(
        FINDINGS[found.way],
        better=percent(found.better),
        played=percent(found.played),
        card=action_name(action),
        rival=action_name(rival),
        suit=found.suit and suit_name(found.suit),
    )

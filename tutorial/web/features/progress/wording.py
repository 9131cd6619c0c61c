"""What the figures of a learner's play are called."""

from flask_babel import gettext as _
from flask_babel import pgettext

from tutorial.coach.leaks import Part


def figure_names() -> dict[str, str]:
    """In the order of the page, by their keys in `FIGURES`."""
    return {
        "contracts": _("Contracts made"),
        "bid": _("Tricks you bid"),
        "taken": _("Tricks you took"),
        "bags": _("Bags a deal"),
        "sets": _("Opponents set"),
        "nils": _("Your nils made"),
        "covered": _("Partner's nils covered"),
        "broken": _("Their nils broken"),
        Part.BIDDING: pgettext("part of the game", "Bidding"),
        Part.LEADS: pgettext("part of the game", "Leads"),
        Part.FOLLOWING: pgettext("part of the game", "Following"),
        Part.NIL_PLAY: pgettext("part of the game", "Nil play"),
        Part.ENDINGS: pgettext("part of the game", "Endings"),
    }

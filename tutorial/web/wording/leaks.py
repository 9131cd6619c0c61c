"""A player's leaks in words, and the lesson for each."""

from flask_babel import gettext as _
from flask_babel import ngettext

from tutorial.coach.insights import Habit
from tutorial.coach.leaks import Leak
from tutorial.web.wording.figures import decimal

_LESSONS = {
    Leak.UNDERBID: "counting-a-hand",
    Leak.OVERBID: "bidding-by-seat",
    Leak.RASH_NIL: "nil-hands",
    Leak.MISSED_NIL: "nil-hands",
    Leak.OWN_NIL: "making-nil",
    Leak.COVER: "covering-nil",
    Leak.THEIR_NIL: "breaking-nil",
    Leak.PARTNERS_TRICK: "teamwork",
    Leak.BAGS: "set-or-bags",
    Leak.LEAD: "opening-leads",
    Leak.FOLLOW: "second-and-third",
    Leak.RUFF: "ruffing",
}


def leak_lesson(leak: Leak) -> str:
    return _LESSONS[leak]


def leak_name(leak: Leak) -> str:
    return {
        Leak.UNDERBID: _("You bid too low"),
        Leak.OVERBID: _("You bid too high"),
        Leak.RASH_NIL: _("You bid nil on unsafe hands"),
        Leak.MISSED_NIL: _("You pass up good nils"),
        Leak.OWN_NIL: _("You put your own nil at risk"),
        Leak.COVER: _("You leave your partner's nil uncovered"),
        Leak.THEIR_NIL: _("You let the opponents' nils through"),
        Leak.PARTNERS_TRICK: _("You take tricks that your partner is winning"),
        Leak.BAGS: _("You lose points on bags"),
        Leak.LEAD: _("Your leads give tricks away"),
        Leak.FOLLOW: _("You follow suit with the wrong card"),
        Leak.RUFF: _("You ruff or discard the wrong card"),
    }[leak]


def leak_cost(habit: Habit) -> str:
    cost = max(1, round(habit.cost))
    price = ngettext(
        "That costs about %(num)d point a deal.", "That costs about %(num)d points a deal.", cost
    )
    if not round(habit.tricks, 1):
        return price
    if habit.leak is Leak.UNDERBID:
        return f"{_('On average you bid %(tricks)s tricks too few.', tricks=decimal(habit.tricks))} {price}"
    return f"{_('On average you bid %(tricks)s tricks too many.', tricks=decimal(habit.tricks))} {price}"

"""A player's leaks in words, and the lesson for each."""

from flask_babel import gettext as _
from flask_babel import ngettext

from tutorial.coach.insights import RECURRING_ERRORS, Habit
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


def leak_rate(habit: Habit) -> str:
    """Empty unless the slip recurs."""
    if habit.slips < RECURRING_ERRORS:
        return ""
    counts = {"slips": habit.slips, "chances": habit.chances}
    return {
        Leak.UNDERBID: _(
            "When you could bid lower than the coach, you did so %(slips)d times out of %(chances)d.",
            **counts,
        ),
        Leak.OVERBID: _("You bid higher than the coach %(slips)d times out of %(chances)d.", **counts),
        Leak.RASH_NIL: _(
            "When the coach would bid 1 or 2, you bid nil %(slips)d times out of %(chances)d.", **counts
        ),
        Leak.COVER: _(
            "With a nil to cover, you played lower than the coach %(slips)d times out of %(chances)d.",
            **counts,
        ),
        Leak.PARTNERS_TRICK: _(
            "When the coach would not, you beat your partner's card %(slips)d times out of %(chances)d.",
            **counts,
        ),
        Leak.BAGS: _(
            "When it was time to avoid bags, you played to win %(slips)d times out of %(chances)d.", **counts
        ),
    }[habit.leak]


def _price(cost: int) -> str:
    if not cost:
        return _("That costs less than a point a deal.")
    return ngettext("That costs about %(num)d point a deal.", "That costs about %(num)d points a deal.", cost)


def leak_cost(habit: Habit) -> str:
    price = _price(round(habit.cost))
    if not round(habit.tricks, 1):
        return price
    if habit.leak is Leak.UNDERBID:
        return f"{_('On average you bid %(tricks)s tricks too few.', tricks=decimal(habit.tricks))} {price}"
    return f"{_('On average you bid %(tricks)s tricks too many.', tricks=decimal(habit.tricks))} {price}"

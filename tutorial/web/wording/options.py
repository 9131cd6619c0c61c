"""The options of the rules and their values, in words."""

from typing import NamedTuple

from flask_babel import gettext as _
from flask_babel import pgettext

from tutorial.web.wording import points


class Option(NamedTuple):
    label: str
    rule: str
    values: dict[object, str]

    def text(self, value: str | int | None) -> str:
        return self.values[value] if value in self.values else points(int(value or 0))


def options() -> dict[str, Option]:
    never = pgettext("value of an option", "Never")
    when_trailing = _("When 100 or more behind")
    return {
        "direction": Option(
            _("Direction of play"),
            "cards#seats",
            {"clockwise": _("Clockwise"), "counterclockwise": _("Counterclockwise")},
        ),
        "first_lead": Option(
            _("Who leads first"),
            "deal#who-starts",
            {"first_bidder": _("The first bidder"), "last_before_dealer": _("The player before the dealer")},
        ),
        "break_spades": Option(
            _("Leading spades"),
            "tricks#breaking-spades",
            {True: _("Only once broken"), False: _("At any time")},
        ),
        "nil_tricks": Option(
            _("Tricks of a failed nil"),
            "scoring#failed-nil",
            {"bags": _("Are only bags"), "contract": _("Count toward the contract")},
        ),
        "double_nil": Option(
            _("Both partners bid nil"), "nil#nil", {True: _("Allowed"), False: _("Not allowed")}
        ),
        "blind_nil": Option(
            pgettext("bid", "Blind nil"),
            "nil#blind-nil",
            {"never": never, "trailing": when_trailing, "always": _("At any score")},
        ),
        "exchange": Option(
            _("Exchange of two cards"),
            "nil#exchange",
            {"never": never, "blind_nil": _("After a blind nil"), "trailing": when_trailing},
        ),
        "target": Option(_("Target score"), "match-end#target", {}),
        "floor": Option(_("Lower limit"), "match-end#floor", {None: _("No limit")}),
        "must_pass": Option(
            _("Exactly on the target or the lower limit"),
            "match-end#target",
            {False: _("The match ends"), True: _("Play goes on")},
        ),
        "max_deals": Option(_("Most deals in a match"), "match-end#deal-limit", {None: _("No limit")}),
    }

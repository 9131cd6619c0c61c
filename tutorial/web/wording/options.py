"""The options of the rules and their values, in words."""

from typing import NamedTuple

from flask_babel import gettext as _
from flask_babel import pgettext

from tutorial.spades import PRESETS, Rules
from tutorial.web.wording import points
from tutorial.web.wording.cache import per_language
from tutorial.web.wording.rules import apart_from_target


class OptionWords(NamedTuple):
    label: str
    rule: str
    values: dict[object, str]

    def text(self, value: str | int | None) -> str:
        return self.values[value] if value in self.values else points(int(value or 0))


@per_language
def option_words() -> dict[str, OptionWords]:
    never = pgettext("value of an option", "Never")
    when_trailing = _("When 100 or more behind")
    return {
        "direction": OptionWords(
            _("Direction of play"),
            "cards#seats",
            {"clockwise": _("Clockwise"), "counterclockwise": _("Counterclockwise")},
        ),
        "first_lead": OptionWords(
            _("Who leads first"),
            "deal#who-starts",
            {"first_bidder": _("The first bidder"), "last_before_dealer": _("The player before the dealer")},
        ),
        "break_spades": OptionWords(
            _("Leading spades"),
            "tricks#breaking-spades",
            {True: _("Only once broken"), False: _("At any time")},
        ),
        "nil_tricks": OptionWords(
            _("Tricks of a failed nil"),
            "scoring#failed-nil",
            {"bags": _("Are only bags"), "contract": _("Count toward the contract")},
        ),
        "double_nil": OptionWords(
            _("Both partners bid nil"), "nil#nil", {True: _("Allowed"), False: _("Not allowed")}
        ),
        "blind_nil": OptionWords(
            pgettext("bid", "Blind nil"),
            "nil#blind-nil",
            {"never": never, "trailing": when_trailing, "always": _("At any score")},
        ),
        "exchange": OptionWords(
            _("Exchange of two cards"),
            "nil#exchange",
            {"never": never, "blind_nil": _("After a blind nil"), "trailing": when_trailing},
        ),
        "target": OptionWords(_("Target score"), "match-end#target", {}),
        "floor": OptionWords(_("Lower limit"), "match-end#floor", {None: _("No limit")}),
        "must_pass": OptionWords(
            _("Exactly on the target or the lower limit"),
            "match-end#target",
            {False: _("The match ends"), True: _("Play goes on")},
        ),
        "max_deals": OptionWords(_("Most deals in a match"), "match-end#deal-limit", {None: _("No limit")}),
    }


def rule_changes(rules: Rules) -> list[tuple[str, str]]:
    """Each option on which house rules play differently from their nearest preset, and its value."""
    if apart_from_target(rules).preset:
        return []
    words = dict(option_words())
    if rules.floor is None:
        words["must_pass"] = words["must_pass"]._replace(label=_("Exactly on the target"))
    preset = PRESETS[rules.nearest_preset]
    return [
        (words[name].label, words[name].text(value))
        for name, value in rules.in_effect.differences(preset).items()
        if value == getattr(rules, name)
    ]

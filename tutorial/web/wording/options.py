"""The options of the rules and their values, in words."""

from typing import NamedTuple

from flask_babel import gettext as _
from flask_babel import pgettext

from tutorial.spades import Rules
from tutorial.spades.bids import SUICIDE_MINIMUM
from tutorial.spades.rules import OPTIONS
from tutorial.spades.scoring import BIG_CONTRACT, BIG_CONTRACT_VALUE, POINTS_PER_TRICK
from tutorial.spades.totals import TRAILING_MARGIN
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
    when_trailing = _("When %(points)d or more behind", points=TRAILING_MARGIN)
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
            {
                "bags": _("Are only bags"),
                "contract": _("Count toward the contract"),
                "ignored": _("Count for nothing"),
            },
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
            {
                "never": never,
                "blind_nil": _("After a blind nil"),
                "trailing": when_trailing,
                "nil": _("After any nil"),
            },
        ),
        "target": OptionWords(_("Target score"), "match-end#target", {}),
        "floor": OptionWords(_("Lower limit"), "match-end#floor", {None: _("No limit")}),
        "must_pass": OptionWords(
            _("Exactly on the target or the lower limit"),
            "match-end#target",
            {False: _("The match ends"), True: _("Play goes on")},
        ),
        "max_deals": OptionWords(_("Most deals in a match"), "match-end#deal-limit", {None: _("No limit")}),
        "deck": OptionWords(
            _("Highest trumps"),
            "options#jokers",
            {
                "plain": _("The ace of spades"),
                "jokers": _("Two jokers"),
                "jokers_deuce": _("Two jokers, then ♠2"),
                "jokers_deuces": _("Two jokers, then ♦2 and ♠2"),
                "deuces": _("All four twos"),
            },
        ),
        "bidding": OptionWords(
            _("Way of bidding"),
            "options#ways-of-bidding",
            {
                "free": _("Bid what you like"),
                "mirror": _("Mirror: your number of spades"),
                "whiz": _("Whiz: your number of spades, or nil"),
                "suicide": _(
                    "Suicide: one partner nil, the other %(tricks)d or more", tricks=SUICIDE_MINIMUM
                ),
            },
        ),
        "board": OptionWords(
            _("Lowest contract (the board)"),
            "options#board",
            {board: str(board) if board else _("No minimum") for board in OPTIONS["board"].values},
        ),
        "nil": OptionWords(
            pgettext("bid", "Nil"), "options#no-nil", {True: _("Allowed"), False: _("Not allowed")}
        ),
        "nil_value": OptionWords(_("Points for nil"), "scoring#nil", {}),
        "blind_nil_value": OptionWords(_("Points for blind nil"), "nil#blind-nil", {}),
        "bag_value": OptionWords(
            _("Points for a bag"),
            "scoring#bags",
            {value: points(value, signed=bool(value)) for value in OPTIONS["bag_value"].values},
        ),
        "bag_limit": OptionWords(
            _("Bags that bring a penalty"), "scoring#bag-penalty", {None: _("No limit")}
        ),
        "bag_penalty": OptionWords(_("Bag penalty"), "scoring#bag-penalty", {}),
        "set_price": OptionWords(
            _("A missed contract costs"),
            "scoring#contract-missed",
            {
                "contract": _("%(points)d for each trick bid", points=POINTS_PER_TRICK),
                "short": _("%(points)d for each trick short", points=POINTS_PER_TRICK),
                "nothing": pgettext("cost of a missed contract", "Nothing"),
            },
        ),
        "ten_for_200": OptionWords(
            _("A contract of %(tricks)d or more", tricks=BIG_CONTRACT),
            "options#ten-for-200",
            {
                False: _("Scores like any other"),
                True: _("Wins or loses %(points)d", points=BIG_CONTRACT_VALUE),
            },
        ),
    }


def rule_changes(rules: Rules) -> list[tuple[str, str]]:
    """Each option on which house rules play differently from their nearest preset, and its value."""
    if apart_from_target(rules).preset:
        return []
    words = dict(option_words())
    if rules.floor is None:
        words["must_pass"] = words["must_pass"]._replace(label=_("Exactly on the target"))
    return [(words[name].label, words[name].text(value)) for name, value in rules.changes.items()]

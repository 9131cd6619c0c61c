"""The questions under which the options are grouped, and a table's rules in a few sentences."""

from collections.abc import Iterator

from flask_babel import gettext as _

from tutorial.spades import Refusal, Rules
from tutorial.spades.scoring import BIG_CONTRACT, BIG_CONTRACT_VALUE, POINTS_PER_TRICK
from tutorial.spades.totals import TRAILING_MARGIN
from tutorial.web.wording import bag_warning, card_text, points, refusal_text


def questions() -> dict[str, tuple[str, ...]]:
    """Every option but the target, which stands on its own."""
    return {
        _("Do you play with jokers or high twos?"): ("deck",),
        _("How do you bid?"): ("bidding", "board"),
        _("What about nil and passing cards?"): (
            *("nil", "nil_value", "nil_tricks", "double_nil"),
            *("blind_nil", "blind_nil_value", "exchange"),
        ),
        _("Who starts, and with what?"): ("direction", "first_lead", "break_spades"),
        _("How do you score contracts and bags?"): (
            *("set_price", "ten_for_200"),
            *("bag_value", "bag_limit", "bag_penalty"),
        ),
        _("How else can a match end?"): ("floor", "must_pass", "max_deals"),
    }


def summary(rules: Rules) -> list[str]:
    """A line each for the cards, the bids, the score and the end of the match."""
    rules = rules.in_effect
    return [" ".join(topic(rules)) for topic in (_cards, _bids, _score, _end)]


def _cards(rules: Rules) -> Iterator[str]:
    if rules.top_trumps:
        cards = ", ".join(map(card_text, rules.top_trumps))
        yield _("Above the ace of spades, from the top: %(cards)s.", cards=cards)
    else:
        yield _("The ace of spades is the highest card.")
    if not rules.break_spades:
        yield _("Spades may be led at any time.")


def _bids(rules: Rules) -> Iterator[str]:
    limits = {"mirror": Refusal.MIRROR_BID, "whiz": Refusal.WHIZ_BID, "suicide": Refusal.SUICIDE_BID}
    if rules.bidding in limits:
        yield refusal_text(limits[rules.bidding], rules)
    if rules.board:
        yield _("A team bids at least %(tricks)d.", tricks=rules.board)
    yield _("Nil is worth %(points)d.", points=rules.nil_value) if rules.nil else _("There is no nil.")
    if rules.blind_nil == "always":
        yield _("Blind nil is worth %(points)d.", points=rules.blind_nil_value)
    elif rules.blind_nil == "trailing":
        figures = {"points": rules.blind_nil_value, "margin": TRAILING_MARGIN}
        yield _("A team that is %(margin)d or more behind may bid blind nil for %(points)d.", **figures)


def _score(rules: Rules) -> Iterator[str]:
    yield {
        "contract": _("A missed contract costs %(points)d for each trick bid.", points=POINTS_PER_TRICK),
        "short": _("A missed contract costs %(points)d for each trick short.", points=POINTS_PER_TRICK),
        "nothing": _("A missed contract costs nothing."),
    }[rules.set_price]
    if rules.ten_for_200:
        figures = {"tricks": BIG_CONTRACT, "points": BIG_CONTRACT_VALUE}
        yield _("But a contract of %(tricks)d or more wins or loses %(points)d.", **figures)
    yield _("A bag scores %(points)s.", points=points(rules.bag_value))
    if rules.bag_limit:
        yield bag_warning(rules)


def _end(rules: Rules) -> Iterator[str]:
    yield _("You play to %(points)s.", points=points(rules.target))
    if rules.floor:
        yield _("The lower limit is %(points)s.", points=points(rules.floor))
    if rules.max_deals:
        yield _("Deal %(number)d is the last.", number=rules.max_deals)

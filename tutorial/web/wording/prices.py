"""This table's figures, and the sentences that state them."""

from flask_babel import gettext as _

from tutorial.spades import Rules
from tutorial.spades.bids import SUICIDE_MINIMUM
from tutorial.spades.scoring import BIG_CONTRACT, BIG_CONTRACT_VALUE, POINTS_PER_TRICK
from tutorial.web.wording.cards import card_list


def rule_figures(rules: Rules) -> dict[str, object]:
    """The placeholders that any sentence of the coach or of a correction may use."""
    return {
        "trick": POINTS_PER_TRICK,
        "nil": rules.nil_value,
        "blind_nil": rules.blind_nil_value,
        "limit": rules.bag_limit,
        "penalty": rules.bag_penalty,
        "board": rules.board,
        "least": SUICIDE_MINIMUM,
        "big": BIG_CONTRACT,
        "big_value": BIG_CONTRACT_VALUE,
    }


def bag_value_text(rules: Rules) -> str:
    if rules.bag_value > 0:
        return _("Each extra trick is a bag, and scores %(points)d point.", points=rules.bag_value)
    if rules.bag_value < 0:
        return _("Each extra trick is a bag, and costs %(points)d point.", points=-rules.bag_value)
    return _("Each extra trick is a bag, and scores nothing.")


def bag_penalty_text(rules: Rules) -> str:
    if rules.bag_limit is None:
        return _("At this table bags do not add up to a penalty.")
    return _(
        "Bags add up from deal to deal, and every %(limit)d of them cost %(penalty)d points.",
        **rule_figures(rules),
    )


def set_price_text(rules: Rules) -> str:
    if rules.set_price == "nothing":
        usual = _("At this table a missed contract scores nothing, and costs nothing.")
    elif rules.set_price == "short":
        usual = _(
            "At this table a missed contract costs %(trick)d points for each trick that is missing.",
            trick=POINTS_PER_TRICK,
        )
    else:
        usual = _(
            "A missed contract costs %(trick)d points for every trick bid, however close you came.",
            trick=POINTS_PER_TRICK,
        )
    return f"{usual} {big_contract_text()}" if rules.ten_for_200 else str(usual)


def big_contract_text() -> str:
    return _(
        "A contract of %(big)d or more is scored differently: it wins or loses %(big_value)d points.",
        big=BIG_CONTRACT,
        big_value=BIG_CONTRACT_VALUE,
    )


def top_trumps_text(rules: Rules) -> str:
    if not rules.top_trumps:
        return _("At this table there are no jokers, and every two is the lowest card of its own suit.")
    return _(
        "At this table these cards are spades, and beat the ace of spades. Highest first: %(cards)s.",
        cards=card_list(rules.top_trumps),
    )

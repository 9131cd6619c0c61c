"""Each misconception's name, the truth that mends it, and the rule to read."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from flask_babel import gettext as _

from tutorial.drills.misconceptions import Misconception
from tutorial.spades import Rules
from tutorial.spades.scoring import BIG_CONTRACT, POINTS_PER_TRICK
from tutorial.web.wording import points
from tutorial.web.wording.prices import (
    bag_penalty_text,
    bag_value_text,
    big_contract_text,
    set_price_text,
    top_trumps_text,
)


class Correction(NamedTuple):
    name: str
    truth: str
    rule: str


def correction(misconception: Misconception, rules: Rules) -> Correction:
    return Correction(*_CORRECTIONS[misconception](rules))


def _spade_leads(rules: Rules) -> str:
    if rules.break_spades:
        return _("Once any spade has been played in the deal, anyone may lead spades.")
    return _("At this table you may lead a spade at any time.")


def _nil_tricks(rules: Rules) -> str:
    if rules.nil_tricks == "ignored":
        return _("At this table the tricks of a failed nil do not help the partner, and are not bags either.")
    if rules.nil_tricks == "bags":
        return _("At this table the tricks of a failed nil do not help the partner. They are only bags.")
    return _("At this table the tricks of a failed nil count toward the partner's bid.")


def _overtricks(rules: Rules) -> str:
    bid = _("Only the tricks you bid are worth %(trick)d points.", trick=POINTS_PER_TRICK)
    return f"{bid} {bag_value_text(rules)}"


def _exact_target(rules: Rules) -> str:
    if rules.must_pass:
        return _(
            "At this table you must go beyond the target. Exactly %(target)d plays on.", target=rules.target
        )
    return _(
        "At this table it is enough to reach the target. Exactly %(target)d will do.", target=rules.target
    )


def _floor(rules: Rules) -> str:
    if rules.floor is None:
        return _("This table has no lower limit. A team plays on however low its score is.")
    return _(
        "At this table the match also ends when a team sinks too low. The limit: %(floor)s.",
        floor=points(rules.floor),
    )


_CORRECTIONS: Mapping[Misconception, Callable[[Rules], tuple[str, str, str]]] = {
    Misconception.NEED_NOT_FOLLOW: lambda rules: (
        _("Not following suit"),
        _("While you hold a card of the suit led, you must play that suit."),
        "tricks#follow-suit",
    ),
    Misconception.TRUMP_ANY_TIME: lambda rules: (
        _("Trumping when you could follow"),
        _("Spades are no exception: you may trump only when you have none of the suit led."),
        "tricks#follow-suit",
    ),
    Misconception.MUST_OVERTAKE: lambda rules: (
        _("Thinking you must overtake"),
        _("That is a rule of batak and ulti. In Spades you may play low even when you could win."),
        "tricks#no-need-to-overtake",
    ),
    Misconception.MUST_TRUMP: lambda rules: (
        _("Thinking you must trump"),
        _("That is a rule of batak and ulti. In Spades you may discard and keep your trumps."),
        "tricks#no-need-to-trump",
    ),
    Misconception.UNBROKEN_FORGOTTEN: lambda rules: (
        _("Leading spades before they are broken"),
        _("Where spades must be broken, you may lead one only after a spade has been played."),
        "tricks#breaking-spades",
    ),
    Misconception.NEVER_LEAD_SPADES: lambda rules: (
        _("Thinking spades may not be led"),
        _spade_leads(rules),
        "tricks#breaking-spades",
    ),
    Misconception.NO_RUFF_UNTIL_BROKEN: lambda rules: (
        _("Waiting for spades to break before trumping"),
        _("Unbroken spades limit only the lead. When you are void you may always trump."),
        "tricks#breaking-spades",
    ),
    Misconception.TWO_FOLLOWS_ITS_FACE: lambda rules: (
        _("Following suit with a two that is a trump"),
        _("A two that is a top trump is a spade and nothing else. The suit printed on it does not count."),
        "cards#ranks",
    ),
    Misconception.JOKER_ANY_TIME: lambda rules: (
        _("Playing a joker at any time"),
        _(
            "A joker is not wild. It is a spade, and you may play it only when you could play any other "
            "spade."
        ),
        "cards#ranks",
    ),
    Misconception.TOP_TWO_LOW: lambda rules: (
        _("Counting a top two as a low card"),
        top_trumps_text(rules),
        "cards#ranks",
    ),
    Misconception.TOP_TRUMPS_REVERSED: lambda rules: (
        _("Mixing up the order of the top trumps"),
        top_trumps_text(rules),
        "cards#ranks",
    ),
    Misconception.TRUMP_IGNORED: lambda rules: (
        _("Overlooking a trump"),
        _("Even the smallest spade beats the ace of another suit."),
        "tricks#trumps",
    ),
    Misconception.HIGHEST_CARD_WINS: lambda rules: (
        _("Giving the trick to the highest card of any suit"),
        _("Suit comes before rank. A card that is neither a spade nor of the suit led never wins."),
        "tricks#winner",
    ),
    Misconception.FIRST_SPADE_WINS: lambda rules: (
        _("Giving the trick to the first spade"),
        _("A later player who is also void can overtrump. The highest spade wins."),
        "tricks#winner",
    ),
    Misconception.LAST_SPADE_WINS: lambda rules: (
        _("Giving the trick to the last spade"),
        _("A spade does not beat a higher spade, even when it is played later."),
        "tricks#winner",
    ),
    Misconception.ACE_LOW: lambda rules: (
        _("Counting the ace low"),
        _("In every suit the ace ranks above the king."),
        "cards",
    ),
    Misconception.TEN_HIGH: lambda rules: (
        _("Ranking the ten above the court cards"),
        _("That is the order in ulti. In Spades the ten comes below the jack."),
        "cards",
    ),
    Misconception.SHORTFALL_ONLY: lambda rules: (
        _("Losing only the missing tricks"),
        set_price_text(rules),
        "scoring#contract-missed",
    ),
    Misconception.MISSED_COSTS_NOTHING: lambda rules: (
        _("Scoring a missed contract as zero"),
        set_price_text(rules),
        "scoring#contract-missed",
    ),
    Misconception.WHOLE_CONTRACT_LOST: lambda rules: (
        _("Losing the whole contract"),
        set_price_text(rules),
        "scoring#contract-missed",
    ),
    Misconception.BIG_CONTRACT_FORGOTTEN: lambda rules: (
        _("Scoring a contract of %(big)d or more like any other", big=BIG_CONTRACT),
        big_contract_text(),
        "scoring#contract-made",
    ),
    Misconception.BAG_SCORED_AS_USUAL: lambda rules: (
        _("Adding a point for each bag"),
        bag_value_text(rules),
        "scoring#bags",
    ),
    Misconception.OVERTRICKS_WORTH_TEN: lambda rules: (
        _("Scoring an overtrick like a trick that was bid"),
        _overtricks(rules),
        "scoring#bags",
    ),
    Misconception.OVERTRICKS_WORTH_NOTHING: lambda rules: (
        _("Leaving out the overtricks' points"),
        _overtricks(rules),
        "scoring#bags",
    ),
    Misconception.EXACT_BID: lambda rules: (
        _("Thinking the bid must be exact"),
        _("That is the rule of rikiki. In Spades a contract is made with extra tricks too."),
        "scoring#contract-made",
    ),
    Misconception.PARTNERS_SCORED_APART: lambda rules: (
        _("Scoring each partner alone"),
        _("Partners add up their bids and their tricks. It does not matter who took them."),
        "bidding#contract",
    ),
    Misconception.NIL_ADDED_TO_CONTRACT: lambda rules: (
        _("Adding nil to the contract as a plain 0"),
        _("A nil is scored apart from the contract: %(nil)d points, won or lost.", nil=rules.nil_value),
        "scoring#nil",
    ),
    Misconception.NIL_TRICKS_OTHER_WAY: lambda rules: (
        _("Counting a failed nil's tricks the other way"),
        _nil_tricks(rules),
        "scoring#failed-nil",
    ),
    Misconception.BLIND_NIL_AS_NIL: lambda rules: (
        _("Scoring blind nil like a plain nil"),
        _("Blind nil has its own value: %(blind_nil)d points, won or lost.", blind_nil=rules.blind_nil_value),
        "nil#blind-nil",
    ),
    Misconception.BAG_PENALTY_FORGOTTEN: lambda rules: (
        _("Forgetting the bag penalty"),
        bag_penalty_text(rules),
        "scoring#bag-penalty",
    ),
    Misconception.SPARE_BAGS_DROPPED: lambda rules: (
        _("Clearing all bags after the penalty"),
        _("The penalty removes %(limit)d bags. Any beyond that stay with you.", limit=len(rules.bag_counts)),
        "scoring#bag-penalty",
    ),
    Misconception.BAGS_FROM_NEGATIVE_SCORE: lambda rules: (
        _("Reading bags off a negative score"),
        _("Below zero, the last digit does not show the bags. Count them apart from the points."),
        "scoring#negative-score",
    ),
    Misconception.EXACT_TARGET_OTHER_WAY: lambda rules: (
        _("Misjudging a score exactly on the line"),
        _exact_target(rules),
        "match-end#target",
    ),
    Misconception.FLOOR_OTHER_WAY: lambda rules: (
        _("Misjudging a very low score"),
        _floor(rules),
        "match-end#floor",
    ),
    Misconception.LEVEL_IS_DRAW: lambda rules: (
        _("Calling level scores a draw"),
        _("With level scores you play another deal. Only the deal limit can bring a draw."),
        "match-end#level",
    ),
    Misconception.BOTH_PAST_PLAY_ON: lambda rules: (
        _("Playing on when both teams are past the target"),
        _("When both teams get there in the same deal, the higher score wins."),
        "match-end#target",
    ),
    Misconception.DEAL_LIMIT_FORGOTTEN: lambda rules: (
        _("Forgetting the deal limit"),
        _("Where there is a deal limit, the last deal ends the match whatever the score."),
        "match-end#deal-limit",
    ),
    Misconception.PARTNER_BID_FORGOTTEN: lambda rules: (
        _("Bidding the whole contract yourself"),
        _("Your partner's bid is part of the contract already. You need only add the rest."),
        "bidding#contract",
    ),
    Misconception.THEIR_SCORE_FORGOTTEN: lambda rules: (
        _("Watching only your own score"),
        _("The opponents score in the same deal. To win, you must also finish ahead of them."),
        "strategy#bidding-to-score",
    ),
    Misconception.BOARD_FORGOTTEN: lambda rules: (
        _("Bidding under the board"),
        _("Your team must bid at least %(board)d, even when less would win the match.", board=rules.board),
        "bidding#contract",
    ),
    Misconception.EXTRA_TRUMPS_FORGOTTEN: lambda rules: (
        _("Counting the spades as in a plain deck"),
        top_trumps_text(rules),
        "cards#ranks",
    ),
    Misconception.OWN_SPADES_FORGOTTEN: lambda rules: (
        _("Forgetting your own spades"),
        _("The spades in your own hand are not out. Take them off the total as well."),
        "strategy#tracking",
    ),
    Misconception.RUFFS_NOT_COUNTED: lambda rules: (
        _("Not counting the spades used to trump"),
        _("A spade played on another suit is gone too."),
        "strategy#tracking",
    ),
    Misconception.ONLY_WINNERS_SEEN: lambda rules: (
        _("Noticing only the cards that won"),
        _("High cards also fall under higher ones. Watch all four cards of a trick."),
        "strategy#tracking",
    ),
    Misconception.ONLY_RUFFS_SHOW_VOIDS: lambda rules: (
        _("Overlooking a discard"),
        _("Anyone who does not follow suit is void in it, whether they trump or discard."),
        "strategy#tracking",
    ),
}

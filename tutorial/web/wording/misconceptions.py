"""Each misconception's name, the truth that mends it, and the rule to read."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from flask_babel import gettext as _

from tutorial.drills.misconceptions import Misconception
from tutorial.spades import Rules
from tutorial.web.wording import points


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
    if rules.nil_tricks == "bags":
        return _("At this table the tricks of a failed nil do not help the partner. They are only bags.")
    return _("At this table the tricks of a failed nil count toward the partner's bid.")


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
        _("The ace is the highest card of its suit, above the king."),
        "cards",
    ),
    Misconception.TEN_HIGH: lambda rules: (
        _("Ranking the ten above the court cards"),
        _("That is the order in ulti. In Spades the ten comes below the jack."),
        "cards",
    ),
    Misconception.SHORTFALL_ONLY: lambda rules: (
        _("Losing only the missing tricks"),
        _("A missed contract costs 10 points for every trick bid, however close you came."),
        "scoring#contract-missed",
    ),
    Misconception.MISSED_COSTS_NOTHING: lambda rules: (
        _("Scoring a missed contract as zero"),
        _("A missed contract costs 10 points for every trick bid, however close you came."),
        "scoring#contract-missed",
    ),
    Misconception.OVERTRICKS_WORTH_TEN: lambda rules: (
        _("Scoring 10 for an overtrick"),
        _("Only the tricks you bid are worth 10. Each extra trick is 1 point and one bag."),
        "scoring#bags",
    ),
    Misconception.OVERTRICKS_WORTH_NOTHING: lambda rules: (
        _("Leaving out the overtricks' points"),
        _("Only the tricks you bid are worth 10. Each extra trick is 1 point and one bag."),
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
        _("A nil is scored apart from the contract: 100 points won or lost, or 200 if it was blind."),
        "scoring#nil",
    ),
    Misconception.NIL_TRICKS_OTHER_WAY: lambda rules: (
        _("Counting a failed nil's tricks the other way"),
        _nil_tricks(rules),
        "scoring#failed-nil",
    ),
    Misconception.BLIND_NIL_AS_NIL: lambda rules: (
        _("Scoring blind nil like a plain nil"),
        _("Blind nil counts double: 200 points, won or lost."),
        "nil#blind-nil",
    ),
    Misconception.BAG_PENALTY_FORGOTTEN: lambda rules: (
        _("Forgetting the bag penalty"),
        _("Bags add up from deal to deal, and every tenth costs 100 points."),
        "scoring#bag-penalty",
    ),
    Misconception.SPARE_BAGS_DROPPED: lambda rules: (
        _("Clearing all bags after the penalty"),
        _("The penalty removes ten bags. Any beyond the tenth stay with you."),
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
    Misconception.OWN_SPADES_FORGOTTEN: lambda rules: (
        _("Forgetting your own spades"),
        _("The spades in your own hand are not out. Take them off the 13 as well."),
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

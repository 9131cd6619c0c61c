"""Each idea of the first match, in a line or two."""

from flask_babel import gettext as _

from tutorial.coach.ideas import Idea, team_with_overtrick
from tutorial.spades import BLIND, Rules, View
from tutorial.web.wording import suit_name
from tutorial.web.wording.coach.advice import N_, Advice
from tutorial.web.wording.prices import (
    bag_penalty_text,
    bag_value_text,
    big_contract_text,
    rule_figures,
    set_price_text,
    top_trumps_text,
)

_IDEAS = {
    Idea.BIDDING: (
        N_(
            "A deal has 13 tricks, and your bid says how many you expect to take. Your team must take at "
            "least your bid and your partner's together: that is the contract."
        ),
        "bidding#bids",
    ),
    Idea.NIL: (
        N_(
            "With cards this low you can bid nil: a promise to take no trick at all. It wins %(nil)d points"
            " if "
            "you keep it, and costs %(nil)d if you do not."
        ),
        "nil#nil",
    ),
    Idea.BLIND_NIL: (
        N_(
            "You may bid blind nil: a promise to take no trick, made before you see your cards. It wins or "
            "loses %(blind_nil)d points. To bid as usual, look at your cards."
        ),
        "nil#blind-nil",
    ),
    Idea.EXCHANGE: (
        N_(
            "Your team may exchange cards: one of you passes two, and the other gives any two back. A nil "
            "bidder should end up with the low ones."
        ),
        "nil#exchange",
    ),
    Idea.LEADING: (
        N_(
            "Your card starts the trick, and the others must follow its suit if they can. You may"
            " lead any card."
        ),
        "tricks#breaking-spades",
    ),
    Idea.FOLLOW_SUIT: (
        N_(
            "The trick began with %(led)s. You hold that suit, so you must play it, high or low. This is "
            "called following suit."
        ),
        "tricks#follow-suit",
    ),
    Idea.TRICK_WINNER: (
        N_(
            "The highest spade takes a trick. If there is none, the highest card of the suit led does. The "
            "winner leads next."
        ),
        "tricks#winner",
    ),
    Idea.NO_NEED_TO_OVERTAKE: (
        N_(
            "Your partner is winning this trick so far. You never have to beat a card, so you may play low "
            "and save your strong ones."
        ),
        "tricks#no-need-to-overtake",
    ),
    Idea.RUFF: (
        N_(
            "You have no %(led)s, so you may play any card. Spades are trumps: even the lowest beats every "
            "other suit. Using one here is called ruffing, and you never have to."
        ),
        "tricks#trumps",
    ),
    Idea.DISCARD: (
        N_(
            "You have no %(led)s, so you may play any card, but none of yours can win this trick. Throw "
            "away one that you do not want."
        ),
        "tricks#no-need-to-trump",
    ),
    Idea.BREAKING_SPADES: (
        N_(
            "A spade has been played, so spades are broken. For the rest of this deal, anyone may start a "
            "trick with a spade."
        ),
        "tricks#breaking-spades",
    ),
    Idea.PLAYING_NIL: (
        N_(
            "You bid nil, so try to lose every trick. Get rid of high cards whenever they cannot win, and "
            "keep the low ones for later."
        ),
        "strategy#nil-play",
    ),
    Idea.COVER: (
        N_(
            "Your partner bid nil: no tricks at all, for %(nil)d points. Cover that nil: play high cards, so "
            "that your partner can stay under them."
        ),
        "nil#cover",
    ),
    Idea.ATTACK_NIL: (
        N_(
            "An opponent bid nil, and loses that bet by taking a single trick. Low cards can force that "
            "player to win one."
        ),
        "nil#attack",
    ),
    Idea.FAILED_NIL: (
        N_(
            "A nil bidder has taken a trick, so that nil has failed. At this table, that player's tricks "
            "are bags and do not help the partner's bid."
        ),
        "scoring#failed-nil",
    ),
    Idea.BAG: (N_("Your team has taken more tricks than it bid."), "scoring#bags"),
    Idea.BAG_PENALTY: (
        N_(
            "A team has reached %(limit)d bags, which costs it %(penalty)d points. That many come off its "
            "count, and any others carry on."
        ),
        "scoring#bag-penalty",
    ),
    Idea.SET: (N_("A team that takes fewer tricks than its contract is set."), "scoring#contract-missed"),
    Idea.TOP_TRUMPS: (N_("The trumps go higher than the ace here."), "cards#ranks"),
    Idea.BIG_CONTRACT: (N_("One team has bid high."), "scoring#contract-made"),
}
_WAYS_OF_BIDDING = {
    "mirror": N_(
        "This table plays Mirror: everyone bids their number of spades, and no spades means nil. Your team "
        "must take at least your bid and your partner's together: that is the contract."
    ),
    "whiz": N_(
        "This table plays Whiz: you bid your number of spades, or nil, which promises no trick at all. Your"
        " team must take at least your bid and your partner's together: that is the contract."
    ),
    "suicide": N_(
        "This table plays Suicide: one partner bids nil, which promises no trick at all, and the other bids"
        " %(least)d tricks or more. The first of you to speak chooses."
    ),
}


def idea_advice(idea: Idea, view: View) -> Advice:
    message, anchor = _IDEAS[idea]
    led = view.trick.suit_led
    text = _(_variant(idea, view) or message, led=suit_name(led) if led else "", **rule_figures(view.rules))
    return Advice(" ".join((text, *_table_rules(idea, view.rules))), anchor)


def _table_rules(idea: Idea, rules: Rules) -> tuple[str, ...]:
    match idea:
        case Idea.BAG:
            return bag_value_text(rules), bag_penalty_text(rules)
        case Idea.SET:
            return (set_price_text(rules),)
        case Idea.TOP_TRUMPS:
            return (top_trumps_text(rules),)
        case Idea.BIG_CONTRACT:
            return (big_contract_text(),)
    return ()


def _variant(idea: Idea, view: View) -> str | None:
    """Other words, where the table's rules or the position call for them."""
    match idea:
        case Idea.BIDDING:
            return _WAYS_OF_BIDDING.get(view.rules.bidding)
        case Idea.LEADING if view.rules.break_spades and not view.spades_broken:
            return N_(
                "Your card starts the trick, and the others must follow its suit if they can. "
                "You may not lead a spade until one has been played, unless you hold nothing else."
            )
        case Idea.BREAKING_SPADES if not view.rules.break_spades:
            return N_(
                "A spade has been played. Many tables forbid leading spades until that happens, and call "
                "it breaking spades. At this table you may lead them at any time."
            )
        case Idea.FAILED_NIL if view.rules.nil_tricks == "contract":
            return N_(
                "A nil bidder has taken a trick, so that nil has failed. At this table, that player's "
                "tricks still count toward the partner's bid."
            )
        case Idea.FAILED_NIL if view.rules.nil_tricks == "ignored":
            return N_(
                "A nil bidder has taken a trick, so that nil has failed. At this table, that player's "
                "tricks count for nothing: they neither help the partner nor are bags."
            )
        case Idea.COVER if view.bids.get(view.seat.partner) == BLIND:
            return N_(
                "Your partner bid blind nil: no tricks at all, for %(blind_nil)d points. Cover that nil: "
                "play high "
                "cards, so that your partner can stay under them."
            )
        case Idea.BAG if team_with_overtrick(view) is view.seat.team.other:
            return N_("The opponents have taken more tricks than they bid.")
    return None

"""The standing line."""

from flask_babel import gettext as _
from flask_babel import ngettext

from tutorial.coach.plans import Plan, Task, plan
from tutorial.spades import Rules, View
from tutorial.web.wording import is_near_penalty
from tutorial.web.wording.coach.advice import N_, Advice
from tutorial.web.wording.prices import rule_figures

_TASKS = {
    Task.CHOOSE_BLIND: (N_("Blind nil is on offer: decide before you see your cards."), "nil#blind-nil"),
    Task.BID: (N_("Count the tricks that you expect to take, and bid that many."), "strategy#counting-hand"),
    Task.BID_BESIDE_NIL: (N_("Your partner bid nil: bid the tricks that you can take alone."), "nil#cover"),
    Task.BID_MIRROR: (N_("Bid your number of spades. With none, bid nil."), "bidding#bids"),
    Task.BID_WHIZ: (N_("Bid your number of spades, or nil."), "bidding#bids"),
    Task.BID_SUICIDE: (
        N_("Bid nil, or bid %(least)d or more and leave the nil to your partner."),
        "bidding#bids",
    ),
    Task.BID_FORCED_NIL: (N_("Your partner bid a number, so you must bid nil."), "bidding#bids"),
    Task.BID_THE_BOARD: (
        N_("Count your tricks. Your team must bid at least %(board)d, and you make up the rest."),
        "bidding#contract",
    ),
    Task.HEAR_BIDS: (N_("Your bid and your partner's add up to your contract."), "bidding#contract"),
    Task.EXCHANGE: (N_("Partners may exchange two cards before the first trick."), "nil#exchange"),
    Task.KEEP_NIL: (N_("You bid nil: lose every trick."), "nil#nil"),
    Task.COVER_NIL: (N_("Cover your partner's nil."), "nil#cover"),
    Task.BREAK_NIL: (N_("Try to make the nil bidder take a trick."), "nil#attack"),
    Task.MAKE_CONTRACT: ("", "bidding#contract"),
    Task.CONTRACT_IS_SURE: (N_("Your spades are sure to bring that, so avoid bags."), "scoring#bags"),
    Task.LEAVE_TO_PARTNER: (
        N_("Only your partner's tricks count toward the contract."),
        "scoring#failed-nil",
    ),
    Task.CONTRACT_IS_LOST: (N_("Your contract can no longer be made."), "scoring#contract-missed"),
    Task.SET_THEM: ("", "strategy#set-or-bags"),
    Task.TAKE_TRICKS: (
        N_("You need no more tricks, but extra ones do no harm at this table."),
        "scoring#bags",
    ),
    Task.AVOID_BAGS: (N_("You need no more tricks: avoid bags."), "scoring#bags"),
    Task.GIVE_BAGS: (
        N_(
            "Making your contract would let the opponents win the match. "
            "Lose tricks, so that they pay for their bags."
        ),
        "strategy#set-or-bags",
    ),
}


def plan_advice(view: View) -> Advice:
    current = plan(view)
    message, anchor = _TASKS[current.task]
    sentences = (
        _needed(current),
        message and _(message, **rule_figures(view.rules)),
        _afterthought(current, view.rules),
    )
    return Advice(" ".join(filter(None, sentences)), anchor)


def _needed(current: Plan) -> str:
    if not current.needed or current.task in (Task.KEEP_NIL, Task.GIVE_BAGS):
        return ""
    return ngettext(
        "Your team needs %(num)d more trick.", "Your team needs %(num)d more tricks.", current.needed
    )


def _afterthought(current: Plan, rules: Rules) -> str:
    if current.task is Task.SET_THEM:
        return ngettext(
            "Take %(num)d more trick, and the opponents miss their contract.",
            "Take %(num)d more tricks, and the opponents miss their contract.",
            current.to_set,
        )
    if current.task is Task.AVOID_BAGS and is_near_penalty(rules, current.bags):
        return _(
            "Your bags: %(bags)d. Reaching %(limit)d costs %(penalty)d points.",
            bags=current.bags,
            **rule_figures(rules),
        )
    return ""

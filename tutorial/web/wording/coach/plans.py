"""The standing line."""

from flask_babel import gettext as _
from flask_babel import ngettext

from tutorial.coach.plans import Plan, Task, plan
from tutorial.spades import Rules, View
from tutorial.web.wording import is_near_penalty
from tutorial.web.wording.coach.advice import N_, Advice

_TASKS = {
    Task.CHOOSE_BLIND: (N_("Blind nil is on offer: decide before you see your cards."), "nil#blind-nil"),
    Task.BID: (N_("Count the tricks that you expect to take, and bid that many."), "strategy#counting-hand"),
    Task.BID_BESIDE_NIL: (N_("Your partner bid nil: bid the tricks that you can take alone."), "nil#cover"),
    Task.HEAR_BIDS: (N_("Your bid and your partner's add up to your contract."), "bidding#contract"),
    Task.EXCHANGE: (N_("Partners may exchange two cards before the first trick."), "nil#exchange"),
    Task.KEEP_NIL: (N_("You bid nil: lose every trick."), "nil#nil"),
    Task.COVER_NIL: (N_("Cover your partner's nil."), "nil#cover"),
    Task.BREAK_NIL: (N_("Try to make the nil bidder take a trick."), "nil#attack"),
    Task.MAKE_CONTRACT: ("", "bidding#contract"),
    Task.CONTRACT_IS_SURE: (N_("Your spades are sure to bring that, so avoid bags."), "scoring#bags"),
    Task.LEAVE_TO_PARTNER: (N_("Only your partner's tricks count; yours are bags."), "scoring#failed-nil"),
    Task.CONTRACT_IS_LOST: (N_("Your contract can no longer be made."), "scoring#contract-missed"),
    Task.SET_THEM: ("", "strategy#set-or-bags"),
    Task.AVOID_BAGS: (N_("You need no more tricks: avoid bags."), "scoring#bags"),
    Task.GIVE_BAGS: (
        N_(
            "Making your contract would let the opponents win the match. "
            "Lose tricks, so that they pay the bag penalty."
        ),
        "strategy#set-or-bags",
    ),
}


def plan_advice(view: View) -> Advice:
    current = plan(view)
    message, anchor = _TASKS[current.task]
    sentences = _needed(current), message and _(message), _afterthought(view.rules, current)
    return Advice(" ".join(filter(None, sentences)), anchor)


def _needed(current: Plan) -> str:
    if not current.needed or current.task in (Task.KEEP_NIL, Task.GIVE_BAGS):
        return ""
    return ngettext(
        "Your team needs %(num)d more trick.", "Your team needs %(num)d more tricks.", current.needed
    )


def _afterthought(rules: Rules, current: Plan) -> str:
    if current.task is Task.SET_THEM:
        return ngettext(
            "Take %(num)d more trick, and the opponents miss their contract.",
            "Take %(num)d more tricks, and the opponents miss their contract.",
            current.to_set,
        )
    if current.task is Task.AVOID_BAGS and is_near_penalty(rules, current.bags):
        return _("You have %(bags)d bags, and the tenth costs 100 points.", bags=current.bags)
    return ""

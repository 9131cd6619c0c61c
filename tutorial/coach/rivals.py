"""Which other action a hint is set beside, so that the comparison teaches something."""

from dataclasses import replace

from tutorial.bots import club
from tutorial.bots.counting import count_hand
from tutorial.bots.reasons import Purpose, Reason, counted_bid
from tutorial.bots.reasons.terms import is_big
from tutorial.bots.search import Analysis, Loss
from tutorial.bots.search.analysis import same_action
from tutorial.bots.situation import Situation
from tutorial.coach.accounts import PURPOSE_OF, SURE_MARGIN, Account, compare, maxim
from tutorial.coach.aptness import apt_reasons
from tutorial.coach.asides import risk_uncovered
from tutorial.coach.chances import Stake
from tutorial.coach.losses import NEGLIGIBLE, is_clear, is_close, loss_beside
from tutorial.coach.questions import answered
from tutorial.coach.teachable import is_teachable
from tutorial.spades import NIL, Action, Card, Phase, Rank, View

# Points of the deal that differ by less are the same result.
SAME_RESULT = 0.05
NEAR_BIDS = 2


def account_for(analysis: Analysis, action: Action) -> Account:
    others = [option.action for option in analysis.options if not same_action(option.action, action)]
    losses = {other: loss_beside(analysis, other, action) for other in others}
    # A match that is all but decided makes every action look alike, so the deal's points must agree too.
    gaps = {other: _points_apart(analysis, action, other) for other in others}
    equals = tuple(
        other
        for other, loss in losses.items()
        if max(*loss, loss_beside(analysis, action, other).points, gaps[other]) < NEGLIGIBLE
    )
    usual = _usual(analysis.view)

    def preference(other: Action) -> tuple[bool, bool, bool, Loss]:
        loss = losses[other]
        return not is_clear(loss), loss.points < SURE_MARGIN * loss.noise, not same_action(other, usual), loss

    rivals = [other for other in others if other not in equals]
    if isinstance(action, int):
        # Beating a bid that nobody would make explains nothing.
        near = () if action == NIL else (max(action - 1, 1), action + 1)
        best = [other for other in rivals[:1] if action == NIL or _is_near(other, action)]
        rivals = [other for other in rivals if other in (*best, usual, *near)]
        # Below the count the reader asks why not more, and above it why not less.
        if isinstance(usual, int) and NIL < action < usual:
            rivals = [other for other in rivals if isinstance(other, int) and action < other <= usual]
            usual = action + 1
        elif isinstance(usual, int) and NIL < usual < action:
            rivals = [other for other in rivals if isinstance(other, int) and other < action]
    elif isinstance(action, Card):
        rivals = [other for other in rivals if other == usual or not _is_absurd(analysis.view, other, action)]
    rivals.sort(key=preference)
    if action == 1 and NIL in losses and is_clear(losses[NIL]) and _looks_like_a_nil(analysis.view):
        rivals.insert(0, NIL)
    for rival in rivals:
        account = replace(compare(analysis, action, rival), equals=equals, is_close=is_close(losses[rival]))
        if account.gains and not _is_better_unsaid(analysis.view, action, account):
            return answered(analysis, action, account)
    beaten = [rival for rival in rivals if is_clear(losses[rival])]
    if beaten and not any(apt_reasons(analysis.view, action)):
        # With no maxim to fall back on, the largest part says more than nothing.
        account = compare(analysis, action, beaten[0], is_graded=True)
        if account.gains:
            return replace(account, equals=equals)
    is_indifferent = len(equals) == len(others) and all(gap < SAME_RESULT for gap in gaps.values())
    is_indifferent &= not _is_a_good_habit(analysis.view, action)
    course = analysis.option(action).course
    return Account(
        equals=equals,
        is_indifferent=is_indifferent,
        is_close=all(map(is_close, losses.values())),
        own_tricks=course.own_tricks if course and isinstance(action, int) else None,
        risk_now=risk_uncovered(analysis, action),
    )


def _is_a_good_habit(view: View, action: Action) -> bool:
    """The deals that were tried may all agree, but nobody should learn to gamble with a nil or a trump."""
    reasons = set(apt_reasons(view, action))
    spares_a_trump = any(card.is_spade and card.rank >= Rank.TEN for card in view.legal_cards)
    is_thrift = spares_a_trump and not reasons.isdisjoint((Reason.CANNOT_WIN, Reason.PARTNER_IS_WINNING))
    ducks_for_nil = Reason.NIL_DUCK in reasons and bool(Situation(view).winners)
    needs_tricks = view.phase is Phase.PLAYING and Situation(view).can_make
    wins_cheaply = needs_tricks and not reasons.isdisjoint(
        (Reason.WIN_CHEAPLY, Reason.RUFF_LOW, Reason.OVERRUFF)
    )
    return is_thrift or wins_cheaply or ducks_for_nil or Reason.LEAVE_NIL_WINNING in reasons


def _is_better_unsaid(view: View, action: Action, account: Account) -> bool:
    """A gain with no known cause only raises the question how. It gives way if slight, or to a maxim."""
    if account.is_close and PURPOSE_OF[account.gains[0].stake] is Purpose.BAGS and _is_far_short(view):
        return True
    has_maxim = any(apt_reasons(view, action))
    is_served = has_maxim and maxim(view, action, account) is not None
    has_cause = account.merit or not isinstance(action, Card) or is_served
    if not has_cause and (account.is_close or has_maxim):
        return True
    return has_maxim and _obscures_a_maxim(view, action, account, is_served)


def _is_far_short(view: View) -> bool:
    """Whether the team needs most of the tricks that are left, so that a word on bags would mislead."""
    return view.phase is Phase.PLAYING and 2 * view.tricks_needed(view.seat.team) > view.tricks_left


def _obscures_a_maxim(view: View, action: Action, account: Account, is_served: bool) -> bool:
    """Whether a move's ordinary reason would give way to a side gain, a doubtful one or one too deep."""
    if not isinstance(action, Card):
        stake = account.gains[0].stake
        if stake is Stake.PARTNERS_NIL:
            return not is_served
        return stake in (Stake.SET, Stake.MATCH) and not is_teachable(view, action, account)
    if view.has_live_nil(view.seat) and account.gains[0].stake is not Stake.OWN_NIL:
        return True
    if is_served:
        return False
    is_slight = account.is_close and all(PURPOSE_OF[gain.stake] is Purpose.BAGS for gain in account.gains)
    return is_slight or (action == club.choose(view) and not is_teachable(view, action, account))


def _is_near(other: Action, bid: int) -> bool:
    return isinstance(other, int) and (other == NIL or abs(other - bid) <= NEAR_BIDS)


def _is_absurd(view: View, other: Action, card: Card) -> bool:
    """Nobody trumps on their own nil, or weighs a discard against a high ruff or a wasted honour."""
    now = Situation(view)
    if view.has_live_nil(view.seat):
        return now.is_void and other in now.winners
    if now.is_void and card in now.losers and other in now.winners:
        return other != min(now.winners)
    if not (isinstance(other, Card) and now.is_void and now.can_make and other in now.losers):
        return False
    return is_big(now, other) and not now.is_lowest(other, now.legal)


def _looks_like_a_nil(view: View) -> bool:
    return count_hand(view.rules, view.hand).tricks < 1 and not view.has_live_nil(view.seat.partner)


def _points_apart(analysis: Analysis, action: Action, other: Action) -> float:
    first, second = analysis.on_same_deals(action, other)
    return abs(first.worth - second.worth)


def _usual(view: View) -> Action:
    return counted_bid(view) if view.phase is Phase.BIDDING else club.choose(view)

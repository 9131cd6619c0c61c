"""Why one action beats another: both on the same deals, and where the points between them come from."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import fsum, sqrt
from typing import Any

from tutorial.bots import club
from tutorial.bots.prices import bag_cost
from tutorial.bots.reasons import PURPOSES, Purpose, Reason, counted_bid, reasons_over
from tutorial.bots.search import Analysis, Loss, Prospect
from tutorial.bots.search.analysis import same_action
from tutorial.bots.situation import Situation
from tutorial.coach.aptness import apt_reasons
from tutorial.coach.chances import Risk, Stake, stake_in_deal
from tutorial.coach.findings import Finding, finding, nils_aside
from tutorial.coach.merits import merit
from tutorial.coach.notes import is_a_race
from tutorial.spades import NIL, Action, Card, Phase, Rules, Seat, Team, Total, View, is_nil, tricks_bid
from tutorial.spades.notation import action_text, read_action
from tutorial.spades.scoring import contract_points, nil_points, score_team

# A loss is in doubt up to this many standard errors.
NOISE_MARGIN = 2.0
# Its cause takes more to be sure of, so a rival beyond this many is preferred.
SURE_MARGIN = 3.0
# Actions within these points of each other are equal.
NEGLIGIBLE = 1.0
# A choice is close if the loss is in doubt, and seems under these points.
CLOSE = 5.0
# Within this chance of a sure result the match hides what a move costs, so the deal's points count too.
LOPSIDED = 0.1
# The score can decide only if the chance to win moves this much.
NOTABLE_WIN = 0.02
# Points of the deal that differ by less are the same result.
SAME_RESULT = 0.05
# Smaller differences would not show in a sentence.
LEAST_CHANCE, LEAST_BAGS = 0.011, 0.11
# The chance of the bag penalty is a gain from the first change on, and a price from the second.
NOTABLE_PENALTY, TELLING_PENALTY = 0.1, 0.25
# In standard errors: a part of the difference is real beyond the first, and leads another beyond the second.
REAL_MARGIN, LEAD_MARGIN = 2.5, 1.5
# Parts that cannot be told apart are all named, unless there are more than this.
MOST_PURPOSES = 2
# A price is told if it is this share of the main gain, and moves a chance this much.
WORTH_TELLING, NOTABLE_CHANCE = 0.35, 0.05
# Between two chances to win, a smaller gap convinces nobody, unless one is this many times the other.
TELLING_WIN, TELLING_RATIO = 0.035, 1.5
USUAL_BID = 3
LIKELY_NIL = 0.6
WITHIN_A_DEAL = 170
# Our own bags are the plainer reason, unless theirs count this many times as much.
OWN_BAGS_FIRST = 2

PURPOSE_OF = {
    Stake.CONTRACT: Purpose.OUR_CONTRACT,
    Stake.LOW_BID: Purpose.OUR_CONTRACT,
    Stake.SET: Purpose.THEIR_CONTRACT,
    Stake.OWN_NIL: Purpose.OWN_NIL,
    Stake.RASH_NIL: Purpose.OWN_NIL,
    Stake.MISSED_NIL: Purpose.OWN_NIL,
    Stake.PARTNERS_NIL: Purpose.PARTNERS_NIL,
    Stake.THEIR_NIL: Purpose.THEIR_NIL,
    Stake.BAGS: Purpose.BAGS,
    Stake.BAG_PENALTY: Purpose.BAGS,
    Stake.THEIR_BAGS: Purpose.BAGS,
    Stake.OVERTRICKS: Purpose.BAGS,
    Stake.MATCH: Purpose.MATCH,
}

Parts = dict[Purpose, float]


@dataclass(frozen=True)
class Account:
    """An action beside a rival: the usual move if that is clearly worse, or else the next best."""

    rival: Action | None = None
    gains: tuple[Risk, ...] = ()  # the largest, and any other that is level with it
    price: Risk | None = None  # where the rival does better
    equals: tuple[Action, ...] = ()
    is_indifferent: bool = False  # every action gives the same result
    is_close: bool = False  # all in all, the rival is not clearly worse; with no rival, nothing is
    finding: Finding | None = None  # how the main gain comes about
    asides: tuple[Risk, ...] = ()  # the nils in play that are neither a gain nor the price

    def to_json(self) -> dict[str, Any]:
        return {
            "rival": None if self.rival is None else action_text(self.rival),
            "gains": [gain.to_json() for gain in self.gains],
            "price": self.price and self.price.to_json(),
            "equals": [action_text(action) for action in self.equals],
            "is_indifferent": self.is_indifferent,
            "is_close": self.is_close,
            "finding": self.finding and self.finding.to_json(),
            "asides": [aside.to_json() for aside in self.asides],
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Account":
        return cls(
            data["rival"] and read_action(data["rival"]),
            tuple(map(Risk.from_json, data["gains"])),
            data["price"] and Risk.from_json(data["price"]),
            tuple(map(read_action, data["equals"])),
            data["is_indifferent"],
            data.get("is_close", False),
            Finding.from_json(data["finding"]) if data.get("finding") else None,
            tuple(map(Risk.from_json, data.get("asides", ()))),
        )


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

    def is_close(loss: Loss) -> bool:
        return loss.points < CLOSE and not is_clear(loss)

    rivals = [other for other in others if other not in equals]
    if isinstance(action, int):
        # Beating a bid that nobody would make explains nothing.
        near = () if action == NIL else (max(action - 1, 1), action + 1)
        rivals = [other for other in rivals if other in (rivals[0], usual, *near)]
        if isinstance(usual, int) and NIL < action < usual:
            # The reader asks why not more.
            rivals = [other for other in rivals if isinstance(other, int) and other > action]
    rivals.sort(key=preference)
    for rival in rivals:
        account = replace(compare(analysis, action, rival), equals=equals, is_close=is_close(losses[rival]))
        if account.gains and not _obscures_a_maxim(analysis.view, action, account):
            return account
    beaten = [rival for rival in rivals if is_clear(losses[rival])]
    if beaten and not any(apt_reasons(analysis.view, action)):
        # With no maxim to fall back on, the largest part says more than nothing.
        account = compare(analysis, action, beaten[0], is_graded=True)
        if account.gains:
            return replace(account, equals=equals)
    is_indifferent = len(equals) == len(others) and all(gap < SAME_RESULT for gap in gaps.values())
    return Account(equals=equals, is_indifferent=is_indifferent, is_close=all(map(is_close, losses.values())))


def compare(analysis: Analysis, action: Action, rival: Action, is_graded: bool = False) -> Account:
    """There are no gains unless the search is sure which one or two things set the actions apart.

    A graded loss is beyond doubt, so its largest parts are named even if their order is not.
    """
    view, better, worse = analysis.view, analysis.option(action), analysis.option(rival)
    first, second = analysis.on_same_deals(action, rival)
    parts = points_by_purpose(view, first, second)
    slices = list(zip(first.slices(), second.slices(), strict=True))
    runs = [points_by_purpose(view, *pair) for pair in slices]
    figures = [_figure(view, purpose, better, worse) for purpose in _leading(parts, runs)]
    if isinstance(action, Card) and Situation(view).is_top(action):
        # A top card does not attack a nil: it is no second reason, whatever follows from it later.
        figures[1:] = [gain for gain in figures[1:] if not gain or gain.stake is not Stake.THEIR_NIL]
    gains = list(filter(None, figures)) if all(figures) else []
    wins_more = _is_beyond(
        SURE_MARGIN, first.win - second.win, [one.win - other.win for one, other in slices]
    )
    is_for_the_match = wins_more and score_decides(view, first, second) and _wins_notably(better, worse)
    # A gain that costs more points than it brings cannot be the whole reason.
    is_dear = fsum(parts.values()) < -NEGLIGIBLE
    is_for_the_match |= is_dear and is_pressing(view) and better.win - worse.win >= LEAST_CHANCE
    if is_dear and not (is_for_the_match or is_graded):
        return Account(rival)
    if is_graded and not gains:
        gains = _largest(view, parts, better, worse)
        is_for_the_match |= not gains and _wins_notably(better, worse)
    gains = _explained_first(view, action, rival, gains)
    if is_for_the_match:
        gains = [Risk(Stake.MATCH, better.win, worse.win), *_way_to_the_match(view, better, worse, gains)]
    if not (gains := gains[:MOST_PURPOSES]):
        return Account(rival)
    dearest, price = min(parts, key=parts.__getitem__), None
    is_real = _is_beyond(REAL_MARGIN, -parts[dearest], [-run[dearest] for run in runs])
    if is_real and -parts[dearest] > max(NEGLIGIBLE, WORTH_TELLING * max(parts.values())):
        price = _price(_figure(view, dearest, worse, better))
    if not price and better.penalty - worse.penalty >= TELLING_PENALTY:
        price = Risk(Stake.BAG_PENALTY, better.penalty, worse.penalty)
    named = [risk.stake for risk in (*gains, price) if risk]
    return Account(
        rival,
        tuple(gains),
        price,
        finding=finding(analysis, action, rival, stake_in_play(view, gains)),
        asides=tuple(nils_aside(analysis, action, rival, named)),
    )


def stake_in_play(view: View, gains: Sequence[Risk]) -> Stake:
    """What the cards are played for. A match that only the opponents' bags can save is played for those."""
    stake = stake_in_deal(gains)
    return Stake.THEIR_BAGS if gains and stake is Stake.MATCH and their_bags_can_stop_them(view) else stake


def points_by_purpose(view: View, better: Prospect, worse: Prospect) -> Parts:
    """The points of the deal that the first action gains, by where they come from."""
    if (better.nil is None) != (worse.nil is None):
        # A nil changes everything else in the deal, so it is weighed whole.
        return {Purpose.OWN_NIL: better.worth - worse.worth}
    seat, theirs = view.seat, view.seat.team.other
    their_nils = [each for each in theirs.seats if view.has_live_nil(each)]
    made, missed = _contract_prices(view, theirs)
    parts = {
        purpose: (good - bad) * swing
        for purpose, good, bad, swing in (
            (Purpose.THEIR_CONTRACT, better.set, worse.set, made - missed),
            (Purpose.OWN_NIL, better.nil, worse.nil, _nil_swing(view, seat)),
            (Purpose.PARTNERS_NIL, better.partner_nil, worse.partner_nil, _nil_swing(view, seat.partner)),
            (Purpose.THEIR_NIL, better.their_nil, worse.their_nil, -_nil_swing(view, *their_nils)),
            (
                Purpose.BAGS,
                worse.bags - worse.their_bags,
                better.bags - better.their_bags,
                bag_cost(view.rules),
            ),
        )
        if good is not None and bad is not None
    }
    return parts | {Purpose.OUR_CONTRACT: _contract_worth(view, better) - _contract_worth(view, worse)}


def loss_beside(analysis: Analysis, action: Action, other: Action) -> Loss:
    """In the chance to win the match, or in the deal's points where those teach more."""
    own, others = analysis.option(action), analysis.option(other)
    for_match = Loss(max(0.0, own.loss - others.loss), max(own.noise, others.noise))
    # Far ahead, a timid bid gives up points that nobody needs.
    is_ahead = others.win > 1 - LOPSIDED and analysis.view.phase is Phase.PLAYING
    if not (is_ahead or others.win < LOPSIDED) or others.loss - own.loss > NEGLIGIBLE:
        return for_match
    played, better = analysis.on_same_deals(action, other)
    for_deal = Loss(max(0.0, better.worth - played.worth), max(own.worth_noise, others.worth_noise))
    return max(for_match, for_deal, key=lambda loss: max(0.0, beyond_doubt(loss)))


def beyond_doubt(loss: Loss) -> float:
    """The points that are lost even if the search has erred."""
    return loss.points - NOISE_MARGIN * loss.noise


def is_clear(loss: Loss) -> bool:
    return loss.points >= max(NEGLIGIBLE, NOISE_MARGIN * loss.noise)


def maxim(view: View, action: Action, account: Account) -> Reason | None:
    """A rule of thumb that serves a gain, and is not just as true of the rival."""
    if account.rival is None:
        is_moot = account.is_indifferent and len(view.legal_cards or view.legal_bids) != 1
        return None if is_moot else next(apt_reasons(view, action), None)
    own = apt_reasons(view, action, account.rival)
    if not account.gains or account.gains[0].stake is Stake.POINTS:
        return next(own, None)
    if any(gain.stake is Stake.MISSED_NIL and gain.better < LIKELY_NIL for gain in account.gains):
        own = (reason for reason in own if reason not in (Reason.NIL_HAND, Reason.NIL_WITH_GUARDS))
    served = {PURPOSE_OF[gain.stake] for gain in account.gains}
    if view.has_live_nil(view.seat):
        # Whatever else it gains, a nil bidder's card is chosen for the nil.
        served.add(Purpose.OWN_NIL)
    if view.phase is Phase.BIDDING and all(gain.stake is Stake.THEIR_BAGS for gain in account.gains):
        return None
    if view.phase is Phase.BIDDING and served <= {Purpose.OUR_CONTRACT, Purpose.BAGS}:
        # The right number is one purpose: a trick more risks the contract, and a trick less is a bag.
        served = {Purpose.OUR_CONTRACT, Purpose.BAGS}
    return next((reason for reason in own if not served.isdisjoint(PURPOSES[reason])), None)


def score_decides(view: View, better: Prospect, worse: Prospect) -> bool:
    """Whether the score's own maxim fits, or the move gains no points and is not the usual card anyway."""
    if not is_pressing(view) or better.win - worse.win < NOTABLE_WIN:
        return False
    if any(map(is_about_the_score, reasons_over(view, better.action, worse.action))):
        return True
    if better.worth > worse.worth:
        return False
    at_level_scores = replace(view, before=dict.fromkeys(Team, Total(0, 0)))
    return not (isinstance(better.action, Card) and better.action == club.choose(at_level_scores))


def their_bags_can_stop_them(view: View) -> bool:
    """Whether the opponents reach the target with their contract, but not with every trick that is left."""
    them = view.seat.team.other
    if view.phase is not Phase.PLAYING or any(is_nil(view.bids[seat]) for seat in them.seats):
        return False
    taker, needed = them.seats[0], max(0, view.tricks_needed(them))

    def points_with(more: int) -> int:
        tricks = {**view.tricks_won, taker: view.tricks_won[taker] + more}
        return score_team(view.rules, them, view.bids, tricks, view.before[them]).after.points

    return needed < view.tricks_left and points_with(view.tricks_left) < view.rules.target <= points_with(
        needed
    )


def is_about_the_score(reason: Reason | None) -> bool:
    return reason is not None and PURPOSES[reason] == {Purpose.MATCH}


def is_pressing(view: View) -> bool:
    rules, points = view.rules, [total.points for total in view.before.values()]
    return (
        rules.target - max(points) <= WITHIN_A_DEAL
        or (rules.floor is not None and min(points) - rules.floor <= WITHIN_A_DEAL)
        or max(points) - min(points) >= WITHIN_A_DEAL
        or view.number >= rules.deal_limit
    )


def _wins_notably(better: Prospect, worse: Prospect) -> bool:
    gap = better.win - worse.win
    is_telling = better.win >= TELLING_RATIO * worse.win or 1 - worse.win >= TELLING_RATIO * (1 - better.win)
    return gap >= (LEAST_CHANCE if is_telling else TELLING_WIN)


def _way_to_the_match(view: View, better: Prospect, worse: Prospect, gains: list[Risk]) -> list[Risk]:
    if better.their_bags - worse.their_bags >= LEAST_BAGS and their_bags_can_stop_them(view):
        return [Risk(Stake.THEIR_BAGS, better.their_bags, worse.their_bags)]
    if view.phase is not Phase.PLAYING:
        # Any higher bid saves bags, but that is not how it wins the match.
        ways = (gain for gain in gains if gain.stake not in (Stake.BAGS, Stake.MISSED_NIL))
        return [gain for gain in ways if abs(gain.better - gain.played) >= NOTABLE_CHANCE]
    if not gains and view.rules.bag_value > 0 and better.bags - worse.bags >= LEAST_BAGS and is_a_race(view):
        return [Risk(Stake.OVERTRICKS, better.bags, worse.bags)]
    return gains or _largest(view, points_by_purpose(view, better, worse), better, worse)


def _largest(view: View, parts: Parts, better: Prospect, worse: Prospect) -> list[Risk]:
    order = sorted(parts, key=parts.__getitem__, reverse=True)
    least = max(NEGLIGIBLE, parts[order[0]] / 2)
    large = (purpose for purpose in order if parts[purpose] >= least or len(parts) == 1)
    return list(filter(None, (_figure(view, purpose, better, worse) for purpose in large)))[:MOST_PURPOSES]


def _explained_first(view: View, action: Action, rival: Action, gains: list[Risk]) -> list[Risk]:
    """Of two level gains, the one that a maxim serves comes first, or else the one that a merit does."""
    if len(gains) < MOST_PURPOSES:
        return gains
    reason = maxim(view, action, Account(rival, tuple(gains)))
    if reason:
        return sorted(gains, key=lambda gain: PURPOSE_OF[gain.stake] not in PURPOSES[reason])
    return sorted(gains, key=lambda gain: not merit(view, action, rival, gain.stake))


def _price(rivals_gain: Risk | None) -> Risk | None:
    """Nobody weighs part of a bag against a contract or a nil, or a chance that hardly moves."""
    if rivals_gain is None or rivals_gain.stake in (Stake.BAGS, Stake.THEIR_BAGS, Stake.OVERTRICKS):
        return None
    stake, rivals, own = rivals_gain
    return Risk(stake, own, rivals) if stake is Stake.LOW_BID or abs(own - rivals) >= NOTABLE_CHANCE else None


def _obscures_a_maxim(view: View, action: Action, account: Account) -> bool:
    """Whether a doubtful gain in bags, or a nil bidder's side gain, would displace the ordinary reason."""
    if view.has_live_nil(view.seat) and account.gains[0].stake is not Stake.OWN_NIL:
        return isinstance(action, Card) and any(apt_reasons(view, action))
    is_slight = account.is_close and all(PURPOSE_OF[gain.stake] is Purpose.BAGS for gain in account.gains)
    return (
        is_slight
        and isinstance(action, Card)
        and not maxim(view, action, account)
        and any(apt_reasons(view, action))
    )


def _points_apart(analysis: Analysis, action: Action, other: Action) -> float:
    first, second = analysis.on_same_deals(action, other)
    return abs(first.worth - second.worth)


def _leading(parts: Parts, runs: list[Parts]) -> list[Purpose]:
    """The largest part and any that is level with it. None if that could be noise."""

    def leads(purpose: Purpose, other: Purpose | None, margin: float) -> bool:
        lead, *in_runs = (each[purpose] - (each[other] if other else 0) for each in (parts, *runs))
        return _is_beyond(margin, lead, in_runs)

    main, *rest = sorted(parts, key=parts.__getitem__, reverse=True)
    level = [main, *(other for other in rest if parts[other] > 0 and not leads(main, other, LEAD_MARGIN))]
    is_real = parts[main] >= NEGLIGIBLE and leads(main, None, REAL_MARGIN)
    return level if is_real and len(level) <= MOST_PURPOSES else []


def _is_beyond(errors: float, mean: float, runs: list[float]) -> bool:
    """Whether the mean of the runs is more than so many standard errors above zero."""
    variance = fsum((run - mean) ** 2 for run in runs) / max(1, len(runs) * (len(runs) - 1))
    return mean > errors * sqrt(variance)


def _usual(view: View) -> Action:
    return counted_bid(view) if view.phase is Phase.BIDDING else club.choose(view)


def _figure(view: View, purpose: Purpose, better: Prospect, worse: Prospect) -> Risk | None:
    """The figure that shows a gain. It is each action's own, so it is the same in every comparison."""
    if (better.nil is None) != (worse.nil is None):
        return Risk(
            Stake.RASH_NIL if better.nil is None else Stake.MISSED_NIL, better.nil or 0, worse.nil or 0
        )
    if purpose is Purpose.BAGS:
        return _bag_figure(view.rules, better, worse)
    stake, good, bad = {
        Purpose.OUR_CONTRACT: (Stake.CONTRACT, better.make, worse.make),
        Purpose.THEIR_CONTRACT: (Stake.SET, better.set, worse.set),
        Purpose.OWN_NIL: (Stake.OWN_NIL, better.nil, worse.nil),
        Purpose.PARTNERS_NIL: (Stake.PARTNERS_NIL, better.partner_nil, worse.partner_nil),
        Purpose.THEIR_NIL: (Stake.THEIR_NIL, better.their_nil, worse.their_nil),
    }[purpose]
    if good is None or bad is None:
        return None
    team = view.seat.team
    if stake is Stake.CONTRACT and _contract(view, team, better.action) > _contract(view, team, worse.action):
        return Risk(Stake.LOW_BID, good, bad)
    gain = bad - good if stake is Stake.THEIR_NIL else good - bad
    return Risk(stake, good, bad) if gain >= LEAST_CHANCE else None


def _bag_figure(rules: Rules, better: Prospect, worse: Prospect) -> Risk | None:
    """A bag that we duck is often one that they take, so the larger of the two stands for both."""
    fewer, given = worse.bags - better.bags, better.their_bags - worse.their_bags
    if bag_cost(rules) < 0:
        return Risk(Stake.OVERTRICKS, better.bags, worse.bags) if -fewer >= LEAST_BAGS else None
    if given > OWN_BAGS_FIRST * fewer:
        return Risk(Stake.THEIR_BAGS, better.their_bags, worse.their_bags) if given >= LEAST_BAGS else None
    if fewer < LEAST_BAGS:
        return None
    if worse.penalty - better.penalty >= NOTABLE_PENALTY:
        return Risk(Stake.BAG_PENALTY, better.penalty, worse.penalty)
    return Risk(Stake.BAGS, better.bags, worse.bags)


def _contract(view: View, team: Team, action: Action | None = None) -> int:
    """With a usual bid for each seat that has yet to make one."""
    bids = {**view.bids, view.seat: action} if isinstance(action, int) else view.bids
    return sum(tricks_bid(bids.get(seat, USUAL_BID)) for seat in team.seats)


def _contract_prices(view: View, team: Team, action: Action | None = None) -> tuple[int, int]:
    """The points for making the contract, and for missing it by a trick."""
    contract = _contract(view, team, action)
    return contract_points(view.rules, contract, contract), contract_points(
        view.rules, contract, contract - 1
    )


def _contract_worth(view: View, option: Prospect) -> float:
    made, missed = _contract_prices(view, view.seat.team, option.action)
    return 0 if option.make is None else missed + option.make * (made - missed)


def _nil_swing(view: View, *seats: Seat) -> int:
    return 2 * max((nil_points(view.rules, view.bids.get(seat, NIL)) for seat in seats), default=0)

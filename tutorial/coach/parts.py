"""Where the points between two actions come from: a contract, a nil or bags."""

from math import fsum, sqrt

from tutorial.bots.outlook import USUAL_BID
from tutorial.bots.prices import bag_cost
from tutorial.bots.reasons import Purpose
from tutorial.bots.search import Prospect
from tutorial.coach.chances import Risk, Stake
from tutorial.coach.losses import NEGLIGIBLE
from tutorial.spades import NIL, Action, Rules, Seat, Team, View, tricks_bid
from tutorial.spades.scoring import contract_points, nil_points

# Smaller differences would not show in a sentence.
LEAST_CHANCE, LEAST_BAGS = 0.011, 0.11
# The chance of the bag penalty is a gain from the first change on, and a price from the second.
NOTABLE_PENALTY, TELLING_PENALTY = 0.1, 0.25
# In standard errors: a part of the difference is real beyond the first, and leads another beyond the second.
REAL_MARGIN, LEAD_MARGIN = 2.5, 1.5
# Parts that cannot be told apart are all named, unless there are more than this.
MOST_PURPOSES = 2
# Our own bags are the plainer reason, unless theirs count this many times as much.
OWN_BAGS_FIRST = 2

Parts = dict[Purpose, float]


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


def largest_gains(view: View, parts: Parts, better: Prospect, worse: Prospect) -> list[Risk]:
    order = sorted(parts, key=parts.__getitem__, reverse=True)
    least = max(NEGLIGIBLE, parts[order[0]] / 2)
    large = (purpose for purpose in order if parts[purpose] >= least or len(parts) == 1)
    return list(filter(None, (figure_for(view, purpose, better, worse) for purpose in large)))[:MOST_PURPOSES]


def leading_purposes(parts: Parts, runs: list[Parts]) -> list[Purpose]:
    """The largest part and any that is level with it. None if that could be noise."""

    def leads(purpose: Purpose, other: Purpose | None, margin: float) -> bool:
        lead, *in_runs = (each[purpose] - (each[other] if other else 0) for each in (parts, *runs))
        return is_beyond(margin, lead, in_runs)

    main, *rest = sorted(parts, key=parts.__getitem__, reverse=True)
    level = [main, *(other for other in rest if parts[other] > 0 and not leads(main, other, LEAD_MARGIN))]
    is_real = parts[main] >= NEGLIGIBLE and leads(main, None, REAL_MARGIN)
    return level if is_real and len(level) <= MOST_PURPOSES else []


def is_beyond(errors: float, mean: float, runs: list[float]) -> bool:
    """Whether the mean of the runs is more than so many standard errors above zero."""
    variance = fsum((run - mean) ** 2 for run in runs) / max(1, len(runs) * (len(runs) - 1))
    return mean > errors * sqrt(variance)


def figure_for(view: View, purpose: Purpose, better: Prospect, worse: Prospect) -> Risk | None:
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

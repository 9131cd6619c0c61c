"""Why one action beats another: both on the same deals, and where the points between them come from."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from tutorial.bots import club
from tutorial.bots.reasons import PURPOSES, Purpose, Reason, counted_bid, reasons_for, reasons_over
from tutorial.bots.search import Analysis, Loss, Prospect
from tutorial.bots.search.analysis import same_action
from tutorial.coach.chances import Risk, Stake
from tutorial.spades import BAG_LIMIT, BLIND, Action, Phase, Seat, Team, View, tricks_bid
from tutorial.spades.notation import action_text, read_action
from tutorial.spades.scoring import BAG_PENALTY, BLIND_NIL_VALUE, NIL_VALUE, POINTS_PER_TRICK

# A loss is in doubt up to this many standard errors.
NOISE_MARGIN = 2.0
# Its cause takes more to be sure of, so a rival beyond this many is preferred.
SURE_MARGIN = 3.0
# Actions within these points of each other are equal.
NEGLIGIBLE = 1.0
# Within this chance of a sure result the match hides what a move costs, so the deal's points count too.
LOPSIDED = 0.1
# The score decides if the chance to win moves this much, and the deal's points explain under this share.
NOTABLE_WIN, EXPLAINED = 0.02, 0.4
# Smaller differences would not show in a sentence.
LEAST_CHANCE, LEAST_BAGS = 0.011, 0.11
NOTABLE_PENALTY = 0.1
# A second gain, or a price, is told if it is this share of the main gain.
WORTH_TELLING = 0.35
BAG_COST = BAG_PENALTY / BAG_LIMIT - 1
USUAL_BID = 3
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
    Stake.MATCH: Purpose.MATCH,
}


@dataclass(frozen=True)
class Account:
    """An action beside one that is clearly worse: the usual move if it is, or else the next best."""

    rival: Action | None = None
    gains: tuple[Risk, ...] = ()  # the largest first
    price: Risk | None = None  # where the rival does better
    equals: tuple[Action, ...] = ()
    is_indifferent: bool = False  # every action is among the equals

    def to_json(self) -> dict[str, Any]:
        return {
            "rival": None if self.rival is None else action_text(self.rival),
            "gains": [gain.to_json() for gain in self.gains],
            "price": self.price and self.price.to_json(),
            "equals": [action_text(action) for action in self.equals],
            "is_indifferent": self.is_indifferent,
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Account":
        return cls(
            data["rival"] and read_action(data["rival"]),
            tuple(map(Risk.from_json, data["gains"])),
            data["price"] and Risk.from_json(data["price"]),
            tuple(map(read_action, data["equals"])),
            data["is_indifferent"],
        )


def account_for(analysis: Analysis, action: Action) -> Account:
    others = [option.action for option in analysis.options if not same_action(option.action, action)]
    losses = {other: loss_beside(analysis, other, action) for other in others}
    equals = tuple(
        other
        for other, loss in losses.items()
        if max(*loss, loss_beside(analysis, action, other).points) < NEGLIGIBLE
    )
    worse = [other for other, loss in losses.items() if is_clear(loss)]
    usual = _usual(analysis.view)

    def preference(other: Action) -> tuple[bool, bool, Loss]:
        loss = losses[other]
        return loss.points < SURE_MARGIN * loss.noise, not same_action(other, usual), loss

    for rival in sorted(worse, key=preference):
        if (account := compare(analysis, action, rival)).gains:
            return Account(rival, account.gains, account.price, equals)
    return Account(equals=equals, is_indifferent=len(equals) == len(others))


def compare(analysis: Analysis, action: Action, rival: Action) -> Account:
    """There are no gains if no one thing is seen to set the two apart."""
    view, better, worse = analysis.view, analysis.option(action), analysis.option(rival)
    on_same_deals = analysis.on_same_deals(action, rival)
    paired = _bags_together({risk.stake: points for risk, points in _parts(view, *on_same_deals)})
    # The figures told are each action's own, so that they are the same in every comparison.
    parts = {
        risk: paired[risk.stake]
        for risk, points in _parts(view, better, worse)
        if points * paired.get(risk.stake, 0) > 0 and _shows(risk)
    }
    ranked = sorted(parts, key=parts.__getitem__, reverse=True)
    least = WORTH_TELLING * max([0, *parts.values()])
    gains = [_as_penalty(risk, better, worse) for risk in ranked if parts[risk] > least]
    price = _as_penalty(ranked[-1], better, worse) if gains and -parts[ranked[-1]] > least else None
    if _score_decides(view, *on_same_deals) and better.win - worse.win >= LEAST_CHANCE:
        gains.insert(0, Risk(Stake.MATCH, better.win, worse.win))
    return Account(rival, tuple(gains[:2]), price)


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
    return max(for_match, for_deal, key=lambda loss: max(0.0, loss.points - NOISE_MARGIN * loss.noise))


def is_clear(loss: Loss) -> bool:
    return loss.points >= max(NEGLIGIBLE, NOISE_MARGIN * loss.noise)


def maxim(view: View, action: Action, account: Account) -> Reason | None:
    """A rule of thumb that serves the main gain, and is not just as true of the rival."""
    if account.rival is None or not account.gains:
        is_moot = account.is_indifferent and len(view.legal_cards) != 1
        return None if is_moot else next(reasons_for(view, action), None)
    served = {PURPOSE_OF.get(account.gains[0].stake)}
    if view.phase is Phase.BIDDING and served <= {Purpose.OUR_CONTRACT, Purpose.BAGS}:
        # The right number is one purpose: a trick more risks the contract, and a trick less is a bag.
        served = {Purpose.OUR_CONTRACT, Purpose.BAGS}
    own = reasons_over(view, action, account.rival)
    return next((reason for reason in own if not served.isdisjoint(PURPOSES[reason])), None)


def _score_decides(view: View, better: Prospect, worse: Prospect) -> bool:
    rules, points = view.rules, [total.points for total in view.before.values()]
    is_pressing = (
        rules.target - max(points) <= WITHIN_A_DEAL
        or (rules.floor is not None and min(points) - rules.floor <= WITHIN_A_DEAL)
        or max(points) - min(points) >= WITHIN_A_DEAL
        or view.number >= rules.deal_limit
    )
    is_unexplained = better.worth - worse.worth < EXPLAINED * (worse.loss - better.loss)
    return is_pressing and is_unexplained and better.win - worse.win >= NOTABLE_WIN


def _bags_together(parts: dict[Stake, float]) -> dict[Stake, float]:
    """A bag that we duck is often one that they take, so the larger of the two stands for both."""
    both = [stake for stake in (Stake.BAGS, Stake.THEIR_BAGS) if stake in parts]
    if not both:
        return parts
    total = sum(parts[stake] for stake in both)
    main = max(both, key=lambda stake: parts[stake] * total * (OWN_BAGS_FIRST if stake is Stake.BAGS else 1))
    return parts | dict.fromkeys(both, 0.0) | {main: total}


def _usual(view: View) -> Action:
    return counted_bid(view) if view.phase is Phase.BIDDING else club.choose(view)


def _parts(view: View, better: Prospect, worse: Prospect) -> Iterator[tuple[Risk, float]]:
    """Each figure with both actions, and the points that the first gains by it."""
    seat, team = view.seat, view.seat.team
    if (better.nil is None) != (worse.nil is None):
        # A nil changes everything else in the deal, so it is weighed whole.
        stake = Stake.RASH_NIL if better.nil is None else Stake.MISSED_NIL
        yield Risk(stake, better.nil or 0, worse.nil or 0), better.worth - worse.worth
        return
    if better.make is not None and worse.make is not None:
        ours, rivals = _contract(view, team, better.action), _contract(view, team, worse.action)
        points = POINTS_PER_TRICK * (ours * (2 * better.make - 1) - rivals * (2 * worse.make - 1))
        if ours > rivals and points > 0:
            yield Risk(Stake.LOW_BID, better.make, worse.make), points
        elif points * (better.make - worse.make) > 0:
            yield Risk(Stake.CONTRACT, better.make, worse.make), points
        else:
            yield Risk(Stake.POINTS, 0, 0), points
    their_nils = [each for each in team.other.seats if view.has_live_nil(each)]
    for stake, good, bad, swing in (
        (Stake.SET, better.set, worse.set, 2 * POINTS_PER_TRICK * _contract(view, team.other)),
        (Stake.OWN_NIL, better.nil, worse.nil, _nil_swing(view, seat)),
        (Stake.PARTNERS_NIL, better.partner_nil, worse.partner_nil, _nil_swing(view, seat.partner)),
        (Stake.THEIR_NIL, better.their_nil, worse.their_nil, -_nil_swing(view, *their_nils)),
        (Stake.BAGS, better.bags, worse.bags, -BAG_COST),
        (Stake.THEIR_BAGS, better.their_bags, worse.their_bags, BAG_COST),
    ):
        if good is not None and bad is not None:
            yield Risk(stake, good, bad), (good - bad) * swing


def _contract(view: View, team: Team, action: Action | None = None) -> int:
    """With a usual bid for each seat that has yet to make one."""
    bids = {**view.bids, view.seat: action} if isinstance(action, int) else view.bids
    return sum(tricks_bid(bids.get(seat, USUAL_BID)) for seat in team.seats)


def _nil_swing(view: View, *seats: Seat) -> int:
    return 2 * (BLIND_NIL_VALUE if any(view.bids.get(seat) == BLIND for seat in seats) else NIL_VALUE)


def _shows(risk: Risk) -> bool:
    if risk.stake in (Stake.LOW_BID, Stake.RASH_NIL, Stake.MISSED_NIL):
        return True
    least = LEAST_BAGS if risk.stake in (Stake.BAGS, Stake.THEIR_BAGS) else LEAST_CHANCE
    return abs(risk.better - risk.played) >= least


def _as_penalty(risk: Risk, better: Prospect, worse: Prospect) -> Risk:
    """Bags are told as the penalty where they may bring it in this deal."""
    change = better.penalty - worse.penalty
    if (
        risk.stake is Stake.BAGS
        and abs(change) >= NOTABLE_PENALTY
        and change * (risk.better - risk.played) > 0
    ):
        return Risk(Stake.BAG_PENALTY, better.penalty, worse.penalty)
    return risk

"""Why one action beats another: both on the same deals, and where the points between them come from."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import fsum
from typing import Any, NamedTuple

from tutorial.bots.reasons import PURPOSES, Purpose, Reason
from tutorial.bots.search import Analysis, Prospect
from tutorial.bots.situation import Situation
from tutorial.coach.aptness import apt_reasons, ignores_rival
from tutorial.coach.asides import nils_aside, risk_uncovered
from tutorial.coach.chances import Risk, Stake, stake_in_deal
from tutorial.coach.evidence import shown_merit
from tutorial.coach.key_cards import KeyCard, key_card
from tutorial.coach.losses import NEGLIGIBLE
from tutorial.coach.match_score import (
    NOTABLE_WIN,
    is_pressing,
    score_decides,
    their_bags_can_stop_them,
    wins_notably,
)
from tutorial.coach.merits import HANG_ON_THE_LAYOUT, Merit
from tutorial.coach.notes import is_a_race
from tutorial.coach.parts import (
    LEAST_BAGS,
    LEAST_CHANCE,
    MOST_PURPOSES,
    REAL_MARGIN,
    TELLING_PENALTY,
    figure_for,
    is_beyond,
    largest_gains,
    leading_purposes,
    points_by_purpose,
)
from tutorial.spades import NIL, Action, Card, Phase, View
from tutorial.spades.notation import action_text, read_action

# Its cause takes more to be sure of, so a rival beyond this many is preferred.
SURE_MARGIN = 3.0
# A price is told if it is this share of the main gain, and moves a chance this much.
WORTH_TELLING, NOTABLE_CHANCE = 0.35, 0.05
# A price of this share of the main gain raises the question whether the move pays at all.
NEARLY_EVEN = 0.7
# Of two level gains, one that moves a chance less than this comes second, however dear its stake.
VISIBLE_CHANCE = 0.025
LIKELY_NIL = 0.6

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


class Answer(NamedTuple):
    """Why not another card. With no stake, it would do about as well."""

    other: Action
    stake: Stake | None = None
    merit: Merit | None = None

    def to_json(self) -> list[Any]:
        return [action_text(self.other), self.stake, self.merit]

    @classmethod
    def from_json(cls, data: list[Any]) -> "Answer":
        other, stake, merit = data
        return cls(read_action(other), stake and Stake(stake), merit and Merit(merit))


@dataclass(frozen=True)
class Account:
    """An action beside a rival: the usual move if that is clearly worse, or else the next best."""

    rival: Action | None = None
    gains: tuple[Risk, ...] = ()  # the largest, and any other that is level with it
    price: Risk | None = None  # where the rival does better
    equals: tuple[Action, ...] = ()
    is_indifferent: bool = False  # every action gives the same result
    is_close: bool = False  # all in all, the rival is not clearly worse; with no rival, nothing is
    merit: Merit | None = None  # what the action does for the main gain
    key_card: KeyCard | None = None  # how that gain comes about in the search
    asides: tuple[Risk, ...] = ()  # what a reader would ask after: a nil, or whether the price is worth it
    cover: Merit | None = None  # what the card does for the partner's nil, if that gains on the side
    own_tricks: float | None = None  # those that the seat itself can still expect
    own_chance: float | None = None  # that a bid is made, whether nil or a number
    answer: Answer | None = None
    risk_now: float | None = None  # that a partner's nil, left without cover, falls in this trick

    def to_json(self) -> dict[str, Any]:
        return {
            "rival": None if self.rival is None else action_text(self.rival),
            "gains": [gain.to_json() for gain in self.gains],
            "price": self.price and self.price.to_json(),
            "equals": [action_text(action) for action in self.equals],
            "is_indifferent": self.is_indifferent,
            "is_close": self.is_close,
            "merit": self.merit,
            "key_card": self.key_card and self.key_card.to_json(),
            "asides": [aside.to_json() for aside in self.asides],
            "cover": self.cover,
            "own_tricks": self.own_tricks,
            "own_chance": self.own_chance,
            "answer": self.answer and self.answer.to_json(),
            "risk_now": self.risk_now,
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
            Merit(data["merit"]) if data.get("merit") else None,
            KeyCard.from_json(data["key_card"]) if data.get("key_card") else None,
            tuple(map(Risk.from_json, data.get("asides", ()))),
            Merit(data["cover"]) if data.get("cover") else None,
            data.get("own_tricks"),
            data.get("own_chance"),
            Answer.from_json(data["answer"]) if data.get("answer") else None,
            data.get("risk_now"),
        )


def compare(analysis: Analysis, action: Action, rival: Action, is_graded: bool = False) -> Account:
    """There are no gains unless the search is sure which one or two things set the actions apart.

    A graded loss is beyond doubt, so its largest parts are named even if their order is not.
    """
    view, better, worse = analysis.view, analysis.option(action), analysis.option(rival)
    first, second = analysis.on_same_deals(action, rival)
    parts = points_by_purpose(view, first, second)
    slices = list(zip(first.slices(), second.slices(), strict=True))
    runs = [points_by_purpose(view, *pair) for pair in slices]
    figures = [figure_for(view, purpose, better, worse) for purpose in leading_purposes(parts, runs)]
    if isinstance(action, Card) and Situation(view).is_top(action):
        # A top card does not attack a nil: it is no second reason, whatever follows from it later.
        figures[1:] = [gain for gain in figures[1:] if not gain or gain.stake is not Stake.THEIR_NIL]
    gains = list(filter(None, figures)) if all(figures) else []
    wins_more = is_beyond(SURE_MARGIN, first.win - second.win, [one.win - other.win for one, other in slices])
    is_for_the_match = wins_more and score_decides(view, first, second) and wins_notably(better, worse)
    # A gain that costs more points than it brings cannot be the whole reason.
    is_dear = fsum(parts.values()) < -NEGLIGIBLE
    is_for_the_match |= is_dear and is_pressing(view) and better.win - worse.win >= LEAST_CHANCE
    if is_dear and not (is_for_the_match or is_graded):
        return Account(rival)
    if is_graded and not gains:
        gains = largest_gains(view, parts, better, worse)
        is_for_the_match |= not gains and wins_notably(better, worse)
    if theirs := _bags_that_stop_them(view, better, worse):
        # The bags that we save hardly matter beside the one that would stop them.
        gains = [theirs if gain.stake is Stake.BAGS else gain for gain in gains]
    gains = _explained_first(analysis, action, rival, gains)
    if is_for_the_match:
        gains = [Risk(Stake.MATCH, better.win, worse.win), *_way_to_the_match(view, better, worse, gains)]
    if not (gains := gains[:MOST_PURPOSES]):
        return Account(rival)
    dearest, price = min(parts, key=parts.__getitem__), None
    is_real = is_beyond(REAL_MARGIN, -parts[dearest], [-run[dearest] for run in runs])
    if is_real and -parts[dearest] > max(NEGLIGIBLE, WORTH_TELLING * max(parts.values())):
        # What a bid costs elsewhere rests on how the others react to it, which no learner can follow.
        is_visible = isinstance(action, Card) or dearest in (Purpose.OUR_CONTRACT, Purpose.BAGS)
        price = _price(figure_for(view, dearest, worse, better)) if is_visible else None
    is_a_trade = -parts[dearest] >= NEARLY_EVEN * max(parts.values())
    pays = better.win - worse.win >= NOTABLE_WIN
    if price and is_a_trade and not (pays or is_for_the_match or is_graded):
        # The figures would not show why the move is the better one.
        return Account(rival)
    if not price and better.penalty - worse.penalty >= TELLING_PENALTY:
        price = Risk(Stake.BAG_PENALTY, better.penalty, worse.penalty)
    named = [risk.stake for risk in (*gains, price) if risk]
    asides = list(nils_aside(analysis, action, rival, named))
    if price and pays and Stake.MATCH not in named and (is_a_trade or is_pressing(view)):
        asides.append(Risk(Stake.MATCH, better.win, worse.win))
    return _with_causes(analysis, action, rival, Account(rival, tuple(gains), price, asides=tuple(asides)))


def _with_causes(analysis: Analysis, action: Action, rival: Action, account: Account) -> Account:
    """Adds how the gains come about, as the course of the play shows it."""
    better, stake = analysis.option(action), stake_in_play(analysis.view, account.gains)
    merit = shown_merit(analysis, action, rival, stake)
    is_unexplained = isinstance(action, Card) and (merit is None or merit in HANG_ON_THE_LAYOUT)
    needs_example = is_unexplained and not is_settled_by_maxim(analysis.view, action, rival, account)
    covers = stake is not Stake.PARTNERS_NIL and any(
        map(_helps_partners_nil, (*account.gains, *account.asides))
    )
    return replace(
        account,
        merit=merit,
        key_card=key_card(analysis, action, rival, stake) if needs_example else None,
        cover=shown_merit(analysis, action, rival, Stake.PARTNERS_NIL) if covers else None,
        risk_now=risk_uncovered(analysis, action),
        own_tricks=better.course.own_tricks if better.course else None,
        own_chance=better.nil if action == NIL else better.make if isinstance(action, int) else None,
    )


def stake_in_play(view: View, gains: Sequence[Risk]) -> Stake:
    """What the cards are played for. A match that only the opponents' bags can save is played for those."""
    stake = stake_in_deal(gains)
    return Stake.THEIR_BAGS if gains and stake is Stake.MATCH and their_bags_can_stop_them(view) else stake


def maxim(view: View, action: Action, account: Account) -> Reason | None:
    """A rule of thumb that serves a gain, and is not just as true of the rival."""
    if account.rival is None:
        is_moot = account.is_indifferent and len(view.legal_cards or view.legal_bids) != 1
        return None if is_moot else next(apt_reasons(view, action), None)
    own = apt_reasons(view, action, account.rival, stake_in_deal(account.gains))
    if not account.gains or account.gains[0].stake is Stake.POINTS:
        return next(own, None)
    if any(gain.stake is Stake.MISSED_NIL and gain.better < LIKELY_NIL for gain in account.gains):
        own = (reason for reason in own if reason not in (Reason.NIL_HAND, Reason.NIL_WITH_GUARDS))
    first, *others = account.gains
    # A maxim for a side gain would seem to contradict the main one.
    told = (first, *(gain for gain in others if first.stake is Stake.MATCH or not _hardly_moves(gain)))
    served = {PURPOSE_OF[gain.stake] for gain in told}
    if view.has_live_nil(view.seat):
        # Whatever else it gains, a nil bidder's card is chosen for the nil.
        served.add(Purpose.OWN_NIL)
    if view.phase is Phase.BIDDING and all(gain.stake is Stake.THEIR_BAGS for gain in account.gains):
        return None
    if view.phase is Phase.BIDDING and served <= {Purpose.OUR_CONTRACT, Purpose.BAGS}:
        # The right number is one purpose: a trick more risks the contract, and a trick less is a bag.
        served = {Purpose.OUR_CONTRACT, Purpose.BAGS}
    return next((reason for reason in own if not served.isdisjoint(PURPOSES[reason])), None)


def is_settled_by_maxim(view: View, action: Action, rival: Action, account: Account) -> bool:
    reason = maxim(view, action, account)
    return reason is not None and not ignores_rival(view, action, rival, reason)


def _bags_that_stop_them(view: View, better: Prospect, worse: Prospect) -> Risk | None:
    if better.their_bags - worse.their_bags >= LEAST_BAGS and their_bags_can_stop_them(view):
        return Risk(Stake.THEIR_BAGS, better.their_bags, worse.their_bags)
    return None


def _way_to_the_match(view: View, better: Prospect, worse: Prospect, gains: list[Risk]) -> list[Risk]:
    if theirs := _bags_that_stop_them(view, better, worse):
        return [theirs]
    if view.phase is not Phase.PLAYING:
        # Any higher bid saves bags and covers a nil better, but that is not how it wins the match.
        direct = (
            gain for gain in gains if gain.stake not in (Stake.BAGS, Stake.MISSED_NIL, Stake.PARTNERS_NIL)
        )
        return [gain for gain in direct if abs(gain.better - gain.played) >= NOTABLE_CHANCE]
    if (
        not gains
        and view.rules.bag_value > 0
        and better.bags - worse.bags >= LEAST_BAGS
        and is_a_race(view)
        and view.tricks_needed(view.seat.team) <= 0
    ):
        return [Risk(Stake.OVERTRICKS, better.bags, worse.bags)]
    ways = gains or largest_gains(view, points_by_purpose(view, better, worse), better, worse)
    # A chance that moves far less than the match's cannot be how the match is won.
    return [gain for gain in ways if abs(gain.better - gain.played) >= (better.win - worse.win) / 2]


def _explained_first(analysis: Analysis, action: Action, rival: Action, gains: list[Risk]) -> list[Risk]:
    """Of two level gains, the one that a maxim serves comes first, or else the one that a merit does."""
    if len(gains) < MOST_PURPOSES:
        return gains
    if any(map(_hardly_moves, gains)):
        return sorted(gains, key=_hardly_moves)
    reason = maxim(analysis.view, action, Account(rival, tuple(gains)))
    if reason:
        return sorted(gains, key=lambda gain: PURPOSE_OF[gain.stake] not in PURPOSES[reason])
    return sorted(gains, key=lambda gain: not shown_merit(analysis, action, rival, gain.stake))


def _helps_partners_nil(risk: Risk) -> bool:
    return risk.stake is Stake.PARTNERS_NIL and risk.better - risk.played >= NOTABLE_CHANCE


def _hardly_moves(gain: Risk) -> bool:
    return gain.stake is not Stake.LOW_BID and abs(gain.better - gain.played) < VISIBLE_CHANCE


def _price(rivals_gain: Risk | None) -> Risk | None:
    """Nobody weighs part of a bag against a contract or a nil, or a chance that hardly moves."""
    if rivals_gain is None or rivals_gain.stake in (Stake.BAGS, Stake.THEIR_BAGS, Stake.OVERTRICKS):
        return None
    stake, rivals, own = rivals_gain
    return Risk(stake, own, rivals) if stake is Stake.LOW_BID or abs(own - rivals) >= NOTABLE_CHANCE else None

"""What decided a finished deal, read from its cards, its score and a seat's verdicts. It never searches."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from tutorial.bots.counting import Source, count_hand
from tutorial.bots.prices import bags_are_harmless
from tutorial.coach.reviews import Reviewed
from tutorial.coach.verdicts import Grade
from tutorial.spades import Card, Deal, DealScore, LineKind, Pass, Phase, Rules, Seat, Team, Trick, tricks_bid
from tutorial.spades.scoring import contract_points

# Fewer bags than this are the usual margin of a sound bid.
MANY_BAGS = 3


class Outcome(StrEnum):
    SET = auto()
    NIL_MADE = auto()
    NIL_FAILED = auto()
    BAG_PENALTY = auto()
    BAGS = auto()
    MADE = auto()


class Cause(StrEnum):
    """The seat's own part in the result."""

    UNJUDGED = auto()
    BIDDING = auto()
    EXCHANGE = auto()
    PLAY = auto()
    PARTNERS_BID = auto()
    SLIPS = auto()
    LUCK = auto()


class Fate(StrEnum):
    FELL_TO_PARTNER = auto()
    DISCARDED = auto()
    BEATEN = auto()
    RUFFED = auto()


class DecidingEvent(NamedTuple):
    outcome: Outcome
    team: Team
    points: int
    bidder: Seat | None = None  # of a nil


class LostHonour(NamedTuple):
    card: Card
    fate: Fate
    trick_number: int


class Shortfall(NamedTuple):
    """A player who took fewer tricks than they bid."""

    seat: Seat
    bid: int
    taken: int
    counted: float  # the hand as it was bid
    was_forced: bool  # the rules allowed no lower number
    lost: tuple[LostHonour, ...]


class Story(NamedTuple):
    seat: Seat
    score: DealScore
    event: DecidingEvent
    shortfalls: tuple[Shortfall, ...]  # only if the seat's team was set; its own comes first
    cause: Cause


_OUTCOMES = {
    LineKind.CONTRACT_MISSED: Outcome.SET,
    LineKind.NIL_MADE: Outcome.NIL_MADE,
    LineKind.BLIND_NIL_MADE: Outcome.NIL_MADE,
    LineKind.NIL_FAILED: Outcome.NIL_FAILED,
    LineKind.BLIND_NIL_FAILED: Outcome.NIL_FAILED,
    LineKind.BAG_PENALTY: Outcome.BAG_PENALTY,
}
_HONOURS = (Source.ACE, Source.GUARDED_KING, Source.GUARDED_QUEEN, Source.HIGH_SPADE)


def story_of(deal: Deal, seat: Seat, decisions: Sequence[Reviewed] | None) -> Story:
    """`decisions` is None until the coach has been through the deal."""
    if not (score := deal.score):
        raise ValueError("a deal has no story until it is over")
    shortfalls = tuple(_shortfalls(deal, score, seat))
    return Story(
        seat, score, _event(deal.rules, score, seat), shortfalls, _cause(seat, decisions, shortfalls)
    )


def _event(rules: Rules, score: DealScore, seat: Seat) -> DecidingEvent:
    """Of two that weigh the same, the seat's own team's is told."""
    teams = (seat.team, seat.left.team)
    events = [
        DecidingEvent(_OUTCOMES[line.kind], team, line.points, line.seat)
        for team in teams
        for line in score.teams[team].lines
        if line.kind in _OUTCOMES
    ]
    if events:
        return max(events, key=lambda event: _weight(rules, score, event))
    ours = score.teams[seat.team]
    has_many_bags = ours.new_bags >= MANY_BAGS and not bags_are_harmless(rules)
    return DecidingEvent(Outcome.BAGS if has_many_bags else Outcome.MADE, seat.team, ours.points)


def _weight(rules: Rules, score: DealScore, event: DecidingEvent) -> int:
    """Points beside a plain make. A set also forgoes what the contract would have earned."""
    contract = score.teams[event.team].contract
    return abs(event.points) + (
        contract_points(rules, contract, contract) if event.outcome is Outcome.SET else 0
    )


def _shortfalls(deal: Deal, score: DealScore, seat: Seat) -> Iterator[Shortfall]:
    ours = score.teams[seat.team]
    if ours.contract_tricks >= ours.contract:
        return
    for player in (seat, seat.partner):
        bid, taken = tricks_bid(score.bids[player]), score.tricks[player]
        if taken < bid:
            count = count_hand(deal.rules, deal.dealt[player])
            honours = {each.card for each in count.cards if each.source in _HONOURS}
            lost = tuple(
                LostHonour(card, _fate(trick, player, card), number)
                for number, trick in enumerate(deal.tricks, 1)
                for holder, card in trick.plays
                if holder is player and card in honours and trick.winner is not player
            )
            allowed = next(
                at.view().legal_bids
                for at, _ in deal.history()
                if at.turn is player and at.phase is Phase.BIDDING
            )
            was_forced = bid > 1 and bid - 1 not in allowed
            yield Shortfall(player, bid, taken, count.tricks, was_forced, lost)


def _fate(trick: Trick, player: Seat, card: Card) -> Fate:
    if not card.is_spade and card.suit is not trick.suit_led:
        return Fate.DISCARDED
    if trick.winner is player.partner:
        return Fate.FELL_TO_PARTNER
    return Fate.BEATEN if trick.winning_card.suit is card.suit else Fate.RUFFED


def _cause(seat: Seat, decisions: Sequence[Reviewed] | None, shortfalls: Sequence[Shortfall]) -> Cause:
    if decisions is None:
        return Cause.UNJUDGED
    verdicts = [each.verdict for each in decisions]
    if mistakes := [verdict for verdict in verdicts if verdict.is_mistake]:
        match max(mistakes, key=lambda verdict: verdict.loss).action:
            case Card():
                return Cause.PLAY
            case Pass():
                return Cause.EXCHANGE
        return Cause.BIDDING
    if any(
        each.seat is seat.partner and each.bid >= each.counted + 1 and not each.was_forced
        for each in shortfalls
    ):
        return Cause.PARTNERS_BID
    return Cause.LUCK if all(verdict.grade is Grade.GOOD for verdict in verdicts) else Cause.SLIPS

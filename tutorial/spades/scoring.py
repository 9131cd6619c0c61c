"""The score of a deal, as lines that say where each point comes from."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto

from tutorial.spades.bids import BLIND, Bid, Bids, contract, is_nil, require_legal_bids
from tutorial.spades.cards import HAND_SIZE
from tutorial.spades.errors import MalformedError
from tutorial.spades.rules import PLAIN, Rules
from tutorial.spades.seats import Seat, Team
from tutorial.spades.totals import NO_SCORE, Result, Total, Totals, match_result

POINTS_PER_TRICK = 10
# Under `ten_for_200`, a contract of this size or more is worth a flat sum, won or lost.
BIG_CONTRACT = 10
BIG_CONTRACT_VALUE = 200
# The figures of the plain game. Those of a table are in its `Rules`.
NIL_VALUE = PLAIN.nil_value
BLIND_NIL_VALUE = PLAIN.blind_nil_value
BAG_LIMIT = len(PLAIN.bag_counts)
BAG_PENALTY = PLAIN.bag_penalty

TricksWon = Mapping[Seat, int]


class LineKind(StrEnum):
    CONTRACT_MADE = auto()
    CONTRACT_MISSED = auto()
    OVERTRICKS = auto()
    NIL_MADE = auto()
    NIL_FAILED = auto()
    BLIND_NIL_MADE = auto()
    BLIND_NIL_FAILED = auto()
    NIL_BAGS = auto()
    BAG_PENALTY = auto()
    ADJUSTMENT = auto()  # by hand, on a score sheet


@dataclass(frozen=True)
class ScoreLine:
    """`count` is the contract, the bags, a nil's tricks or the penalties. `seat` is a nil's bidder."""

    kind: LineKind
    points: int
    count: int
    seat: Seat | None = None


@dataclass(frozen=True)
class TeamScore:
    contract: int
    contract_tricks: int
    new_bags: int
    lines: tuple[ScoreLine, ...]
    before: Total
    bag_limit: int | None = BAG_LIMIT

    @property
    def points(self) -> int:
        return sum(line.points for line in self.lines)

    @property
    def after(self) -> Total:
        bags = (self.before.bags + self.new_bags) % self.bag_limit if self.bag_limit else 0
        return Total(self.before.points + self.points, bags)


@dataclass(frozen=True)
class DealScore:
    number: int
    bids: Bids
    tricks: TricksWon
    teams: Mapping[Team, TeamScore]
    result: Result | None

    @property
    def after(self) -> Totals:
        return {team: score.after for team, score in self.teams.items()}


def contract_tricks(rules: Rules, bids: Bids, tricks: TricksWon, team: Team) -> int:
    """The team's tricks that count toward its contract."""
    return sum(
        tricks[seat] for seat in team.seats if rules.nil_tricks == "contract" or not is_nil(bids.get(seat))
    )


def is_big_contract(rules: Rules, contract: int) -> bool:
    return rules.ten_for_200 and contract >= BIG_CONTRACT


def contract_points(rules: Rules, contract: int, tricks: int) -> int:
    """What a contract wins or costs when this many tricks count toward it. Bags are apart."""
    is_made = tricks >= contract
    if is_big_contract(rules, contract):
        return BIG_CONTRACT_VALUE if is_made else -BIG_CONTRACT_VALUE
    if is_made:
        return POINTS_PER_TRICK * contract
    return (
        -POINTS_PER_TRICK * {"contract": contract, "short": contract - tricks, "nothing": 0}[rules.set_price]
    )


def nil_points(rules: Rules, bid: Bid | None) -> int:
    """What a nil wins or costs, and 0 for any other bid."""
    return rules.blind_nil_value if bid == BLIND else rules.nil_value * is_nil(bid)


def score_team(rules: Rules, team: Team, bids: Bids, tricks: TricksWon, before: Total) -> TeamScore:
    """Score one team. Only its own seats need be in `tricks`; one of them may hold the whole team's bid."""
    bid = contract(bids, team)
    counted = contract_tricks(rules, bids, tricks, team)
    overtricks = max(0, counted - bid)
    nil_bags = sum(tricks[seat] for seat in team.seats) - counted if rules.nil_tricks == "bags" else 0
    penalties = (before.bags + overtricks + nil_bags) // rules.bag_limit if rules.bag_limit else 0

    lines = []
    if bid:
        kind = LineKind.CONTRACT_MISSED if counted < bid else LineKind.CONTRACT_MADE
        lines.append(ScoreLine(kind, contract_points(rules, bid, counted), bid))
    if overtricks:
        lines.append(ScoreLine(LineKind.OVERTRICKS, rules.bag_value * overtricks, overtricks))
    lines.extend(_nil_lines(rules, team, bids, tricks))
    if nil_bags:
        lines.append(ScoreLine(LineKind.NIL_BAGS, rules.bag_value * nil_bags, nil_bags))
    if penalties:
        lines.append(ScoreLine(LineKind.BAG_PENALTY, -rules.bag_penalty * penalties, penalties))
    return TeamScore(bid, counted, overtricks + nil_bags, tuple(lines), before, rules.bag_limit)


def score_deal(
    rules: Rules, bids: Bids, tricks: TricksWon, before: Totals = NO_SCORE, number: int = 1
) -> DealScore:
    """Score a whole deal. Raises if the bids or tricks could not have happened under these rules."""
    if not set(bids) == set(tricks) == set(Seat):
        raise MalformedError("every seat needs a bid and a count of tricks")
    if min(tricks.values()) < 0 or sum(tricks.values()) != HAND_SIZE:
        raise MalformedError(f"the tricks must add up to {HAND_SIZE}")
    require_legal_bids(rules, bids, before)
    teams = {team: score_team(rules, team, bids, tricks, before[team]) for team in Team}
    after = {team: score.after for team, score in teams.items()}
    return DealScore(number, dict(bids), dict(tricks), teams, match_result(rules, after, number))


def _nil_lines(rules: Rules, team: Team, bids: Bids, tricks: TricksWon) -> Iterator[ScoreLine]:
    for seat in team.seats:
        if bids.get(seat) == BLIND:
            made, failed = LineKind.BLIND_NIL_MADE, LineKind.BLIND_NIL_FAILED
        elif is_nil(bids.get(seat)):
            made, failed = LineKind.NIL_MADE, LineKind.NIL_FAILED
        else:
            continue
        value, taken = nil_points(rules, bids[seat]), tricks[seat]
        yield ScoreLine(failed, -value, taken, seat) if taken else ScoreLine(made, value, 0, seat)

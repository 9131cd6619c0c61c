"""What are your team's score and bags after this deal?"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from random import Random
from typing import Self

from tutorial.drills.fragments import read_bids
from tutorial.drills.misconceptions import Misconception
from tutorial.drills.question import (
    Answer,
    Kind,
    Question,
    Theme,
    UnreadableAnswerError,
    WrongAnswers,
    has_nil,
)
from tutorial.drills.quick_play import reachable_points
from tutorial.spades import (
    BLIND,
    HAND_SIZE,
    NIL,
    Bid,
    Bids,
    LineKind,
    Rules,
    Seat,
    TeamScore,
    Total,
    is_nil,
    score_team,
    tricks_bid,
)
from tutorial.spades.bids import legal_bids
from tutorial.spades.notation import Json
from tutorial.spades.scoring import BIG_CONTRACT, POINTS_PER_TRICK, contract_points, is_big_contract
from tutorial.spades.totals import TRAILING_MARGIN, is_at_floor

_NUMBER = re.compile(r"-?[0-9]{1,6}")
_NIL_LINES = (LineKind.NIL_MADE, LineKind.NIL_FAILED, LineKind.BLIND_NIL_MADE, LineKind.BLIND_NIL_FAILED)
_FIRST_DEAL = Total()
BAGS_NEAR_PENALTY = 4


@dataclass(frozen=True)
class Scoring(Question):
    """One team's bids and tricks. Answered with two numbers: the team's new points and bags."""

    form = "scoring"
    kind = Kind.SCORING

    bids: Bids
    tricks: Mapping[Seat, int]
    before: Total = _FIRST_DEAL

    @cached_property
    def score(self) -> TeamScore:
        return self._scored(self.rules, self.bids)

    @property
    def choices(self) -> tuple[str, ...]:
        return ()

    @cached_property
    def solution(self) -> Answer:
        return _answer(*self.score.after)

    def read(self, sent: Sequence[str]) -> Answer:
        if len(sent) != len(Total._fields) or not all(map(_NUMBER.fullmatch, sent)):
            raise UnreadableAnswerError("give the points and the bags")
        return _answer(*map(int, sent))

    def wrong_rules(self) -> WrongAnswers:
        yield from self._wrong_nils()
        yield from self._wrong_contracts()
        yield from self._wrong_bags()

    def _wrong_contracts(self) -> WrongAnswers:
        points, bags = self.score.after
        rules, contract = self.rules, self.score.contract
        over = self.score.contract_tricks - contract
        if is_big_contract(rules, contract):
            yield Misconception.BIG_CONTRACT_FORGOTTEN, self._under(replace(rules, ten_for_200=False))
        elif over < 0:
            yield Misconception.SHORTFALL_ONLY, self._under(replace(rules, set_price="short"))
            yield Misconception.MISSED_COSTS_NOTHING, self._under(replace(rules, set_price="nothing"))
            yield Misconception.WHOLE_CONTRACT_LOST, self._under(replace(rules, set_price="contract"))
        if over > 0:
            bare = points - rules.bag_value * over
            swing = contract_points(rules, contract, contract) - contract_points(rules, contract, 0)
            yield Misconception.BAG_SCORED_AS_USUAL, self._under(replace(rules, bag_value=1))
            for kept in bags, self.before.bags:
                yield Misconception.OVERTRICKS_WORTH_TEN, _answer(bare + POINTS_PER_TRICK * over, kept)
                if rules.bag_value:
                    yield Misconception.OVERTRICKS_WORTH_NOTHING, _answer(bare, kept)
                yield Misconception.EXACT_BID, _answer(bare - swing, kept)
        if not any(map(is_nil, self.bids.values())):
            total = self.before
            for seat in self.seat.team.seats:
                # As if one player were the whole team. The idle partner's nil is taken out again.
                bids: Bids = {seat: self.bids[seat], seat.partner: NIL}
                alone = score_team(self.rules, seat.team, bids, {**self.tricks, seat.partner: 0}, total)
                total = Total(alone.after.points - _points_of(alone, *_NIL_LINES), alone.after.bags)
            yield Misconception.PARTNERS_SCORED_APART, _answer(*total)

    def _wrong_nils(self) -> WrongAnswers:
        if not any(map(is_nil, self.bids.values())):
            return
        as_bags, pooled = replace(self.rules, nil_tricks="bags"), replace(self.rules, nil_tricks="contract")
        for other_way in pooled, as_bags:
            if other_way != self.rules:
                yield Misconception.NIL_TRICKS_OTHER_WAY, self._under(other_way)
        plain = self._scored(pooled, self.bids)
        without_nils = plain.after.points - _points_of(plain, *_NIL_LINES)
        yield Misconception.NIL_ADDED_TO_CONTRACT, _answer(without_nils, plain.after.bags)
        sighted = {seat: NIL if bid == BLIND else bid for seat, bid in self.bids.items()}
        yield Misconception.BLIND_NIL_AS_NIL, _answer(*self._scored(self.rules, sighted).after)

    def _wrong_bags(self) -> WrongAnswers:
        points, bags = self.score.after
        if penalty := _points_of(self.score, LineKind.BAG_PENALTY):
            for kept in bags, self.before.bags + self.score.new_bags:
                yield Misconception.BAG_PENALTY_FORGOTTEN, _answer(points - penalty, kept)
            yield Misconception.SPARE_BAGS_DROPPED, _answer(points, 0)
        if points < 0 and _last_digit_shows_bags(self.rules):
            yield Misconception.BAGS_FROM_NEGATIVE_SCORE, _answer(points, -points % POINTS_PER_TRICK)

    def _under(self, rules: Rules) -> Answer:
        return _answer(*self._scored(rules, self.bids).after)

    def _scored(self, rules: Rules, bids: Bids) -> TeamScore:
        return score_team(rules, self.seat.team, bids, self.tricks, self.before)

    def position_json(self) -> Json:
        return {"bids": dict(self.bids), "tricks": dict(self.tricks), "before": self.before._asdict()}

    @classmethod
    def from_position(cls, rules: Rules, seat: Seat, position: Json) -> Self:
        tricks = {Seat(seat): won for seat, won in position["tricks"].items()}
        return cls(rules, seat, read_bids(position["bids"]), tricks, Total(**position["before"]))


def _answer(points: int, bags: int) -> Answer:
    return str(points), str(bags)


def _points_of(score: TeamScore, *kinds: LineKind) -> int:
    return sum(line.points for line in score.lines if line.kind in kinds)


def _deals(
    rules: Rules,
    seat: Seat,
    random: Random,
    level: int,
    *,
    over: Sequence[int] = (-2, -1, 0, 1, 2, 3),
    nil: Bid | None = None,
    nil_tricks: Sequence[int] = (0, 0, 1, 2),
    tens: range = range(-9, 40),
    near_penalty: bool = False,
    least: int = 1,
) -> Iterator[Scoring]:
    """`over` is the tricks beyond the number bids. From level 3 the team already has `tens`, and bags."""
    bags = rules.bag_counts[-BAGS_NEAR_PENALTY:] if near_penalty else rules.bag_counts
    if rules.bidding == "suicide" and nil is None:
        nil, nil_tricks = NIL, (0,)
    while True:
        first, second = random.sample(seat.team.seats, 2)
        bids: dict[Seat, Bid]
        if nil is None:
            one, other = random.randint(least, least + 4), random.randint(least, least + 3)
            bids = {first: one, second: other}
            won = max(0, one + random.randint(-2, 2))
            tricks = {first: won, second: one + other + random.choice(over) - won}
        else:
            bid = random.randint(2 * least, 2 * least + 5)
            bids = {first: nil, second: bid}
            tricks = {first: random.choice(nil_tricks), second: bid + random.choice(over)}
        before = _running_total(rules, random, tens, bags) if level == 3 else _FIRST_DEAL
        could_trail = nil != BLIND or before.points + TRAILING_MARGIN < rules.target
        is_legal = bids[second] in legal_bids(rules, second, {first: bids[first]})
        fits = max(sum(tricks.values()), sum(map(tricks_bid, bids.values()))) <= HAND_SIZE
        if min(tricks.values()) >= 0 and fits and could_trail and is_legal:
            yield Scoring(rules, seat, bids, tricks, before)


def _running_total(rules: Rules, random: Random, tens: range, bags: range) -> Total:
    """A total from which the match goes on, and which the deals so far could have brought."""
    reach = reachable_points(rules.deal_limit - 1)
    for _ in tens:
        held = random.choice(bags)
        points = POINTS_PER_TRICK * random.choice(tens) + rules.bag_value * held
        if abs(points) < reach and points < rules.target and not is_at_floor(rules, points):
            return Total(points, held)
    return _FIRST_DEAL


def _prices_blind_nil_apart(rules: Rules) -> bool:
    is_allowed = rules.blind_nil == "always" or (rules.blind_nil == "trailing" and rules.deal_limit > 1)
    return is_allowed and rules.blind_nil_value != rules.nil_value


def _has_bag_limit(rules: Rules) -> bool:
    return rules.bag_limit is not None


def _last_digit_shows_bags(rules: Rules) -> bool:
    prices = rules.nil_value, rules.blind_nil_value, rules.bag_penalty
    are_round = not any(price % POINTS_PER_TRICK for price in prices)
    return are_round and rules.bag_value == 1 and rules.bag_limit == POINTS_PER_TRICK


def _unless(option: str, value: object) -> Callable[[Rules], bool]:
    return lambda rules: getattr(rules, option) != value


_made = partial(_deals, over=(1, 2, 3))
_missed = partial(_deals, over=(-1, -2, -3))
_exact = partial(_deals, over=(0, 1))
_big = partial(_deals, over=(-1, 0, 0, 1), least=BIG_CONTRACT // 2 - 1)
_nil_made = partial(_deals, nil=NIL, nil_tricks=(0,))
_nil_failed = partial(_deals, nil=NIL, over=(-1, -2), nil_tricks=(1, 2))
_penalised = partial(_deals, over=(1, 2, 3, 4), near_penalty=True)
_negative = partial(_deals, tens=range(-15, 4))

THEMES = (
    Theme((1,), _made, Misconception.OVERTRICKS_WORTH_TEN),
    Theme((1, 2), _missed, Misconception.SHORTFALL_ONLY, _unless("set_price", "short")),
    Theme((1, 2), _exact, Misconception.PARTNERS_SCORED_APART, _unless("bidding", "suicide")),
    Theme((1,), _made, Misconception.OVERTRICKS_WORTH_NOTHING, _unless("bag_value", 0)),
    Theme((1,), _missed, Misconception.MISSED_COSTS_NOTHING, _unless("set_price", "nothing")),
    Theme((1,), _made, Misconception.EXACT_BID),
    Theme((1, 2), _missed, Misconception.WHOLE_CONTRACT_LOST, _unless("set_price", "contract")),
    Theme((1, 2), _made, Misconception.BAG_SCORED_AS_USUAL, _unless("bag_value", 1)),
    Theme((2, 3), _big, Misconception.BIG_CONTRACT_FORGOTTEN, _unless("ten_for_200", False)),
    Theme((2,), _nil_made, Misconception.NIL_ADDED_TO_CONTRACT, has_nil),
    Theme((2, 3), partial(_deals, nil=NIL), applies=has_nil),
    Theme((2, 3), _deals, applies=_unless("nil", True)),
    Theme((2, 3), _nil_failed, Misconception.NIL_TRICKS_OTHER_WAY, has_nil),
    Theme((3,), partial(_deals, nil=BLIND), Misconception.BLIND_NIL_AS_NIL, _prices_blind_nil_apart),
    Theme((3,), _penalised, Misconception.BAG_PENALTY_FORGOTTEN, _has_bag_limit),
    Theme((3,), _penalised, Misconception.SPARE_BAGS_DROPPED, _has_bag_limit),
    Theme((3,), _negative, Misconception.BAGS_FROM_NEGATIVE_SCORE, _last_digit_shows_bags),
)

"""What are your team's score and bags after this deal?"""

import re
from collections.abc import Iterator, Mapping, Sequence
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
)
from tutorial.drills.quick_play import reachable_points
from tutorial.spades import (
    BAG_LIMIT,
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
)
from tutorial.spades.notation import Json
from tutorial.spades.scoring import POINTS_PER_TRICK
from tutorial.spades.totals import TRAILING_MARGIN, is_at_floor

_NUMBER = re.compile(r"-?[0-9]{1,6}")
_NIL_LINES = (LineKind.NIL_MADE, LineKind.NIL_FAILED, LineKind.BLIND_NIL_MADE, LineKind.BLIND_NIL_FAILED)
_FIRST_DEAL = Total()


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
        value = POINTS_PER_TRICK * self.score.contract
        over = self.score.contract_tricks - self.score.contract
        if over < 0:
            shortfall = POINTS_PER_TRICK * -over
            yield Misconception.SHORTFALL_ONLY, _answer(points + value - shortfall, bags)
            yield Misconception.MISSED_COSTS_NOTHING, _answer(points + value, bags)
        if over > 0:
            for kept in bags, self.before.bags:
                yield (
                    Misconception.OVERTRICKS_WORTH_TEN,
                    _answer(points + (POINTS_PER_TRICK - 1) * over, kept),
                )
                yield Misconception.OVERTRICKS_WORTH_NOTHING, _answer(points - over, kept)
                yield Misconception.EXACT_BID, _answer(points - over - 2 * value, kept)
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
        other_way = as_bags if self.rules == pooled else pooled
        yield Misconception.NIL_TRICKS_OTHER_WAY, _answer(*self._scored(other_way, self.bids).after)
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
        if points < 0:
            yield Misconception.BAGS_FROM_NEGATIVE_SCORE, _answer(points, -points % BAG_LIMIT)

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
    bags: range = range(BAG_LIMIT),
) -> Iterator[Scoring]:
    """`over` is the tricks beyond the number bids. From level 3 the team already has `tens` and `bags`."""
    while True:
        first, second = random.sample(seat.team.seats, 2)
        bids: dict[Seat, Bid]
        if nil is None:
            one, other = random.randint(1, 5), random.randint(1, 4)
            bids = {first: one, second: other}
            won = max(0, one + random.randint(-2, 2))
            tricks = {first: won, second: one + other + random.choice(over) - won}
        else:
            bid = random.randint(2, 7)
            bids = {first: nil, second: bid}
            tricks = {first: random.choice(nil_tricks), second: bid + random.choice(over)}
        before = _running_total(rules, random, tens, bags) if level == 3 else _FIRST_DEAL
        could_trail = nil != BLIND or before.points + TRAILING_MARGIN < rules.target
        if min(tricks.values()) >= 0 and sum(tricks.values()) <= HAND_SIZE and could_trail:
            yield Scoring(rules, seat, bids, tricks, before)


def _running_total(rules: Rules, random: Random, tens: range, bags: range) -> Total:
    """A total from which the match goes on, and which the deals so far could have brought."""
    reach = reachable_points(rules.deal_limit - 1)
    for _ in tens:
        held = random.choice(bags)
        points = POINTS_PER_TRICK * random.choice(tens) + held
        if abs(points) < reach and points < rules.target and not is_at_floor(rules, points):
            return Total(points, held)
    return _FIRST_DEAL


def _allows_blind_nil(rules: Rules) -> bool:
    return rules.blind_nil == "always" or (rules.blind_nil == "trailing" and rules.deal_limit > 1)


_made = partial(_deals, over=(1, 2, 3))
_missed = partial(_deals, over=(-1, -2, -3))
_tenth_bag = partial(_deals, over=(1, 2, 3, 4), bags=range(6, BAG_LIMIT))

THEMES = (
    Theme((1,), _made, Misconception.OVERTRICKS_WORTH_TEN),
    Theme((1, 2), _missed, Misconception.SHORTFALL_ONLY),
    Theme((1, 2), partial(_deals, over=(0, 1)), Misconception.PARTNERS_SCORED_APART),
    Theme((1,), _made, Misconception.OVERTRICKS_WORTH_NOTHING),
    Theme((1,), _missed, Misconception.MISSED_COSTS_NOTHING),
    Theme((1,), _made, Misconception.EXACT_BID),
    Theme((2,), partial(_deals, nil=NIL, nil_tricks=(0,)), Misconception.NIL_ADDED_TO_CONTRACT),
    Theme((2, 3), partial(_deals, nil=NIL)),
    Theme(
        (2, 3), partial(_deals, nil=NIL, over=(-1, -2), nil_tricks=(1, 2)), Misconception.NIL_TRICKS_OTHER_WAY
    ),
    Theme((3,), partial(_deals, nil=BLIND), Misconception.BLIND_NIL_AS_NIL, _allows_blind_nil),
    Theme((3,), _tenth_bag, Misconception.BAG_PENALTY_FORGOTTEN),
    Theme((3,), _tenth_bag, Misconception.SPARE_BAGS_DROPPED),
    Theme((3,), partial(_deals, tens=range(-15, 4)), Misconception.BAGS_FROM_NEGATIVE_SCORE),
)

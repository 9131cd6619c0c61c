"""Is the match over, and what must you bid to end it?"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property, partial
from itertools import islice
from random import Random
from typing import Self

from tutorial.drills.fragments import read_bids
from tutorial.drills.misconceptions import Misconception
from tutorial.drills.question import NONE, Answer, Kind, Question, Theme, WrongAnswers, marked
from tutorial.drills.quick_play import SEATS, score_with
from tutorial.spades import (
    HAND_SIZE,
    NO_SCORE,
    Bids,
    DealScore,
    Result,
    Rules,
    Seat,
    Totals,
    contract,
    match_result,
    points_needed,
    score_deal,
)
from tutorial.spades.bids import legal_bids
from tutorial.spades.notation import Json, read_totals, totals_json
from tutorial.spades.scoring import POINTS_PER_TRICK
from tutorial.spades.totals import is_at_floor

PLAY_ON = "play-on"
USUAL_FLOOR = -200
# After this many misses the rules are taken to put the wanted score out of reach.
MAX_TRIES = 60


class Ending(Enum):
    """Why a match ends, or goes on."""

    TARGET = auto()
    FLOOR = auto()
    DEAL_LIMIT = auto()
    LEVEL = auto()
    ON_THE_LINE = auto()
    NOT_YET = auto()


@dataclass(frozen=True)
class MatchOver(Question):
    """The totals after deal `number`. Answered with a `Result` or `PLAY_ON`."""

    form = "match-over"
    kind = Kind.MATCH_END

    totals: Totals
    number: int

    @property
    def ending(self) -> Ending:
        low, high = sorted(total.points for total in self.totals.values())
        at_target = not points_needed(self.rules, high)
        if self.solution == (PLAY_ON,):
            if self._under(replace(self.rules, must_pass=False)) != self.solution:
                return Ending.ON_THE_LINE
            return Ending.LEVEL if at_target or is_at_floor(self.rules, low) else Ending.NOT_YET
        if self.number >= self.rules.deal_limit:
            return Ending.DEAL_LIMIT
        return Ending.TARGET if at_target else Ending.FLOOR

    @property
    def choices(self) -> tuple[str, ...]:
        return (*marked(Result), PLAY_ON)

    @cached_property
    def solution(self) -> Answer:
        return self._under(self.rules)

    def wrong_rules(self) -> WrongAnswers:
        rules = self.rules
        yield Misconception.EXACT_TARGET_OTHER_WAY, self._under(replace(rules, must_pass=not rules.must_pass))
        other_floor = replace(rules, floor=None if rules.floor else USUAL_FLOOR)
        yield Misconception.FLOOR_OTHER_WAY, self._under(other_floor)
        if self.number == rules.max_deals:
            yield Misconception.DEAL_LIMIT_FORGOTTEN, self._under(replace(rules, max_deals=None))
        if not any(points_needed(rules, total.points) for total in self.totals.values()):
            if len({total.points for total in self.totals.values()}) == 1:
                yield Misconception.LEVEL_IS_DRAW, (Result.DRAW.value,)
            else:
                yield Misconception.BOTH_PAST_PLAY_ON, (PLAY_ON,)

    def _under(self, rules: Rules) -> Answer:
        return (str(match_result(rules, self.totals, self.number) or PLAY_ON),)

    def position_json(self) -> Json:
        return {"totals": totals_json(self.totals), "number": self.number}

    @classmethod
    def from_position(cls, rules: Rules, seat: Seat, position: Json) -> Self:
        return cls(rules, seat, read_totals(position["totals"]), position["number"])


@dataclass(frozen=True)
class WinningBid(Question):
    """The other three have bid numbers in deal `number`.

    The answer is the lowest number bid that wins the match if the team then takes exactly its contract.
    """

    form = "winning-bid"
    kind = Kind.MATCH_END

    before: Totals
    bids: Bids
    number: int

    @property
    def open_bids(self) -> range:
        return range(1, HAND_SIZE - contract(self.bids, self.seat.team) + 1)

    @cached_property
    def legal(self) -> tuple[int, ...]:
        """The open bids that make up the board."""
        return tuple(bid for bid in legal_bids(self.rules, self.seat, self.bids) if bid in self.open_bids)

    @property
    def choices(self) -> tuple[str, ...]:
        return marked(self.open_bids)

    @cached_property
    def solution(self) -> Answer:
        return self._lowest(lambda score: score.result is Result(self.seat.team))

    def outcome(self, bid: int) -> DealScore:
        """The deal's score if the learner bids this and the opponents take every other trick."""
        ours = bid + contract(self.bids, self.seat.team)
        tricks = dict.fromkeys(SEATS, 0) | {self.seat: ours, self.seat.left: HAND_SIZE - ours}
        return score_deal(self.rules, {**self.bids, self.seat: bid}, tricks, self.before, self.number)

    def wrong_rules(self) -> WrongAnswers:
        us, other_way = self.seat.team, replace(self.rules, must_pass=not self.rules.must_pass)
        at_target = self._lowest(lambda score: not points_needed(self.rules, score.after[us].points))
        wins_other_way = self._lowest(
            lambda score: match_result(other_way, score.after, self.number) is Result(us)
        )
        yield Misconception.THEIR_SCORE_FORGOTTEN, at_target
        yield Misconception.EXACT_TARGET_OTHER_WAY, wins_other_way
        if self.rules.board:
            yield Misconception.BOARD_FORGOTTEN, replace(self, rules=replace(self.rules, board=0)).solution
        if self.solution != (NONE,):
            whole_contract = str(int(self.solution[0]) + contract(self.bids, self.seat.team))
            if whole_contract in self.choices:
                yield Misconception.PARTNER_BID_FORGOTTEN, (whole_contract,)

    def _lowest(self, is_enough: Callable[[DealScore], bool]) -> Answer:
        return (next((str(bid) for bid in self.legal if is_enough(self.outcome(bid))), NONE),)

    def position_json(self) -> Json:
        return {"before": totals_json(self.before), "bids": dict(self.bids), "number": self.number}

    @classmethod
    def from_position(cls, rules: Rules, seat: Seat, position: Json) -> Self:
        return cls(
            rules, seat, read_totals(position["before"]), read_bids(position["bids"]), position["number"]
        )


Scores = Callable[[Rules, Random], tuple[int, int]]


def _random_deal(rules: Rules, random: Random, before: Totals, number: int) -> DealScore:
    winners = random.choices(SEATS, k=HAND_SIZE)
    tricks = {seat: winners.count(seat) for seat in SEATS}
    bids: dict[Seat, int] = {}
    for seat, won in tricks.items():
        wanted = max(1, won + random.choice((-1, -1, 0, 0, 1)))
        bids[seat] = min(legal_bids(rules, seat, bids), key=lambda bid: abs(bid - wanted))
    return score_deal(rules, bids, tricks, before, number)


def _endings(
    scores: Scores, rules: Rules, seat: Seat, random: Random, level: int, last: bool = False
) -> Iterator[MatchOver]:
    """Work back from the wanted scores through one real deal to totals from which the match went on."""
    misses = 0
    while misses < MAX_TRIES:
        ours, theirs = random.sample(scores(rules, random), 2)
        deal = _random_deal(rules, random, NO_SCORE, 1)
        before = (ours - deal.teams[seat.team].points, theirs - deal.teams[seat.team.other].points)
        if start := score_with(rules, seat.team, random, before, last):
            after = score_deal(rules, deal.bids, deal.tricks, *start).after
            yield MatchOver(rules, seat, after, start[1])
        misses = 0 if start else misses + 1
    while True:
        deal = _random_deal(rules, random, NO_SCORE, 1)
        while not deal.result and random.random() < 0.7:
            deal = _random_deal(rules, random, deal.after, deal.number + 1)
        yield MatchOver(rules, seat, deal.after, deal.number)


def _last_bids(
    margins: range, rules: Rules, seat: Seat, random: Random, level: int, lowest: int = 2
) -> Iterator[Question]:
    """The opponents are `margins` short of the target, and no bid is under `lowest`."""
    for _ in range(MAX_TRIES):
        bids = {other: random.randint(lowest, 4) for other in SEATS if other is not seat}
        if contract(bids, seat.team.other) < rules.board:
            continue
        short = POINTS_PER_TRICK * (bids[seat.partner] + random.randint(1, 6)) - random.choice(
            (0, 0, 2, 4, 7)
        )
        points = (rules.target - short, rules.target - random.choice(margins))
        if start := score_with(rules, seat.team, random, points):
            question = WinningBid(rules, seat, start[0], bids, start[1])
            if question.solution != (NONE,):
                yield question
    yield from _endings(_one_past, rules, seat, random, level)


def _behind(rules: Rules, random: Random) -> int:
    return rules.target - random.randint(20, min(rules.target, 250))


def _one_past(rules: Rules, random: Random) -> tuple[int, int]:
    return rules.target + random.randint(1, 40), _behind(rules, random)


def _just_short(rules: Rules, random: Random) -> tuple[int, int]:
    return rules.target - random.randint(1, 19), _behind(rules, random)


def _exactly_there(rules: Rules, random: Random) -> tuple[int, int]:
    return rules.target, _behind(rules, random)


def _both_past(rules: Rules, random: Random) -> tuple[int, int]:
    return rules.target + random.randint(1, 30), rules.target + random.randint(1, 30)


def _level_past(rules: Rules, random: Random) -> tuple[int, int]:
    return (rules.target + random.randint(1, 30),) * 2


def _under_floor(rules: Rules, random: Random) -> tuple[int, int]:
    return (rules.floor or USUAL_FLOOR) - random.randint(1, 40), _behind(rules, random)


def _both_short(rules: Rules, random: Random) -> tuple[int, int]:
    points = _behind(rules, random)
    return points, points if random.random() < 0.3 else _behind(rules, random)


def _has_deal_limit(rules: Rules) -> bool:
    return rules.max_deals is not None


def _bids_freely(rules: Rules) -> bool:
    return rules.bidding == "free"


def _board_can_bind(rules: Rules) -> bool:
    """Two bids of one already make a board of two."""
    return rules.board > 2


def _under_the_board(rules: Rules, seat: Seat, random: Random, level: int) -> Iterator[Question]:
    while True:
        yield from islice(_last_bids(range(100, 200), rules, seat, random, level, lowest=1), MAX_TRIES // 4)


THEMES = (
    Theme((1,), partial(_endings, _one_past)),
    Theme((1, 2), partial(_endings, _just_short)),
    Theme((1,), partial(_endings, _both_short)),
    Theme((1, 2), partial(_endings, _both_past), Misconception.BOTH_PAST_PLAY_ON),
    Theme((2,), partial(_endings, _exactly_there), Misconception.EXACT_TARGET_OTHER_WAY),
    Theme((2,), partial(_endings, _level_past), Misconception.LEVEL_IS_DRAW),
    Theme((2,), partial(_endings, _under_floor), Misconception.FLOOR_OTHER_WAY),
    Theme(
        (2,), partial(_endings, _both_short, last=True), Misconception.DEAL_LIMIT_FORGOTTEN, _has_deal_limit
    ),
    Theme((3,), partial(_last_bids, range(100, 200)), Misconception.PARTNER_BID_FORGOTTEN, _bids_freely),
    Theme((3,), partial(_last_bids, range(10, 50)), Misconception.THEIR_SCORE_FORGOTTEN, _bids_freely),
    Theme((3,), partial(_last_bids, range(20, 150)), applies=_bids_freely),
    Theme((3,), _under_the_board, Misconception.BOARD_FORGOTTEN, _board_can_bind),
    *(
        Theme((3,), partial(_endings, scores), applies=lambda rules: not _bids_freely(rules))
        for scores in (_both_past, _exactly_there, _level_past, _under_floor)
    ),
)

"""With all cards open, reach a goal against the best defence. The partner plays perfectly too."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from functools import cached_property, partial
from random import Random
from typing import Self

from tutorial.bots.prices import bags_are_harmless
from tutorial.bots.search import Goal, make_contract, make_with_bags, set_contract, solve
from tutorial.drills.club_deals import deal_with, turns_of
from tutorial.drills.judgement import habit_test
from tutorial.drills.older_forms import deal_fields, read_deal_fields
from tutorial.drills.question import Answer, GradedAnswer, Kind, Question, Theme, marked
from tutorial.problems.open_cards import OpenEnding
from tutorial.problems.selfplay import with_contract
from tutorial.spades import (
    HAND_SIZE,
    Cards,
    Deal,
    DealScore,
    Rules,
    Seat,
    Team,
    View,
    is_nil,
)
from tutorial.spades.notation import Json, deal_text, read_deal

TRICKS_LEFT = {1: (3,), 2: (4,), 3: (5, 6)}
MAX_BAGS = 2


class Objective(StrEnum):
    MAKE = auto()
    SET = auto()
    DODGE = auto()  # make the contract with no more than `bags` overtricks


@dataclass(frozen=True, kw_only=True)
class LostEndgame(GradedAnswer):
    """The cards that would have kept the goal, and how the deal ends after the slip and after one of them."""

    winning: Cards
    lost: Deal
    won: Deal


@dataclass(frozen=True)
class Endgame(Question):
    """Answered a card at a time. `line` is every card played since `start`, and is not part of the position.

    A finished answer is a line to the end of the deal, or one that stops at the card that gave the goal away.
    """

    form = "endgame"
    kind = Kind.ENDGAMES
    needs_solver = True

    start: Deal
    aim: Objective
    bags: int = 0
    line: Cards = field(default=(), compare=False)

    @cached_property
    def deal(self) -> Deal:
        return self.start.apply(*self.line)

    @cached_property
    def problem(self) -> OpenEnding:
        return OpenEnding(self.start, self.seat, self._goal)

    @property
    def view(self) -> View:
        return self.deal.view(self.seat)

    @property
    def choices(self) -> tuple[str, ...]:
        return marked(self.view.legal_cards)

    @property
    def solution(self) -> Answer:
        return marked(self.problem.played_out(self.start).cards_played[len(self.start.cards_played) :])

    @property
    def tricks_wanted(self) -> tuple[int, int]:
        """The fewest and the most tricks that the team may take from here, with the trick in play."""
        us, left = self.seat.team, self.deal.tricks_left
        if self.aim is Objective.SET:
            return left - self.deal.tricks_needed(us.other) + 1, left
        needed = self.deal.tricks_needed(us)
        return max(needed, 0), min(needed + self.bags, left) if self.aim is Objective.DODGE else left

    def tricks_taken(self, later: Deal) -> int:
        """By the team, from here."""
        return self.deal.tricks_needed(self.seat.team) - later.tricks_needed(self.seat.team)

    def at(self, so_far: Answer) -> Self:
        return replace(self, line=tuple(map(self.rules.card, so_far)))

    def looking_back(self, answer: Answer) -> Self:
        return self.at(() if self.accepts(answer) else answer[:-1])

    def respond(self, answer: Answer) -> tuple[Answer, GradedAnswer | None]:
        chosen = self.rules.card(answer[0])
        goes_on = chosen in self.problem.right_moves(self.deal)
        deal = self.problem.after(self.deal, chosen) if goes_on else self.deal.apply(chosen)
        line = marked(deal.cards_played[len(self.start.cards_played) :])
        return line, None if goes_on and not deal.score else GradedAnswer(line, goes_on)

    def grade(self, sent: Sequence[str]) -> GradedAnswer:
        """Takes a finished line."""
        if self.accepts(line := tuple(sent)):
            return GradedAnswer(line, True)
        slip, after = self.at(line[:-1]).deal, self.at(line).deal
        lost, won = self.problem.played_out(after), self.problem.played_out(slip)
        return LostEndgame(line, False, winning=self.problem.right_moves(slip), lost=lost, won=won)

    def accepts(self, answer: Answer) -> bool:
        return self.problem.is_solved(self.at(answer).deal)

    @property
    def _goal(self) -> Goal:
        if self.aim is Objective.DODGE:
            return make_with_bags(self.bags)
        return make_contract if self.aim is Objective.MAKE else set_contract

    def position_json(self) -> Json:
        return {"deal": deal_text(self.start), "aim": self.aim.value, "bags": self.bags}

    def hashed_json(self) -> Json:
        hashed = super().hashed_json() | deal_fields(self.start)
        del hashed["deal"]
        return hashed

    @classmethod
    def from_position(cls, rules: Rules, seat: Seat, position: Json) -> Self:
        start = (
            read_deal(rules, position["deal"]) if "deal" in position else read_deal_fields(rules, position)
        )
        return cls(rules, seat, start, Objective(position["aim"]), position["bags"])


def _tricks_taken(score: DealScore, team: Team) -> float:
    return score.teams[team].contract_tricks


def _tricks_shed(score: DealScore, team: Team) -> float:
    return -_tricks_taken(score, team)


def _task(aim: Objective, deal: Deal, tricks: int) -> Endgame | None:
    """A goal that hangs on the team's taking `tricks`, the most or the fewest that it can."""
    us = deal.turn.team
    if aim is Objective.SET:
        start = with_contract(deal, us.other, HAND_SIZE - tricks + 1)
    else:
        start = with_contract(deal, us, min(tricks, deal.contract(us)) if aim is Objective.DODGE else tricks)
    if not start or (aim is Objective.DODGE and not 0 <= tricks - start.contract(us) <= MAX_BAGS):
        return None
    bags = tricks - start.contract(us) if aim is Objective.DODGE else 0
    return Endgame(deal.rules, deal.turn, start, aim, bags)


def _suits(aim: Objective, rules: Rules) -> bool:
    return aim is not Objective.DODGE or not bags_are_harmless(rules)


def _questions(aim: Objective, rules: Rules, seat: Seat, random: Random, level: int) -> Iterator[Endgame]:
    # The bids are moved to suit the ending, which only free bidding allows.
    if rules.bidding != "free":
        rules = replace(rules.in_effect, bidding="free")
    left, defies_habit = random.choice(TRICKS_LEFT[level]), habit_test(random)

    def is_pointed(deal: Deal, right: Cards) -> bool:
        legal = deal.view().legal_cards
        return 0 < 3 * len(right) <= 2 * len(legal) and defies_habit(legal, right)

    while True:
        for deal in turns_of(seat, deal_with(rules, random, seat)):
            if deal.tricks_left < left or any(map(is_nil, deal.bids.values())):
                break
            if deal.tricks_left == left and len(deal.view().legal_cards) > 2:
                values = solve(deal, _tricks_shed if aim is Objective.DODGE else _tricks_taken)
                best = max(values.values())
                if is_pointed(deal, tuple(each for each in values if values[each] == best)):
                    task = _task(aim, deal, round(abs(best)))
                    # The opponents may answer a dodge by letting the contract fail, so prove the goal itself.
                    if task and is_pointed(deal, task.problem.right_moves(task.start)):
                        yield task


THEMES = tuple(Theme((1, 2, 3), partial(_questions, aim), applies=partial(_suits, aim)) for aim in Objective)

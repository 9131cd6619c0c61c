"""Problems as questions: fresh from the miner for the drill, or from the problems' pages for Review."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import Self

from tutorial.drills.club_deals import between_steps
from tutorial.drills.question import LEVELS, Answer, GradedAnswer, Kind, Question, Theme, marked
from tutorial.problems.mining import finds
from tutorial.problems.problem import Attempt, Debrief
from tutorial.problems.selfplay import played_deal
from tutorial.problems.tasks import Task
from tutorial.problems.themes import Motif
from tutorial.problems.written import Posed, problem_fields, read_problem, seated
from tutorial.spades import Deal, Rules, Seat, View, parse_action
from tutorial.spades.notation import Json

TRICKS_LEFT = {1: 3, 2: 4, 3: 5}


@dataclass(frozen=True, kw_only=True)
class GradedTry(GradedAnswer):
    debrief: Debrief


@dataclass(frozen=True, eq=False)
class BestPlay(Question):
    """Answered a move at a time. An answer is the learner's own moves. `so_far` is not stored."""

    form = "best-play"
    kind = Kind.BEST_PLAY
    needs_solver = True

    problem: Posed
    motif: Motif
    name: str | None = None  # of a problem from the content, whose words then explain it
    so_far: Attempt | None = None

    def __eq__(self, other: object) -> bool:
        """By position: a problem itself is compared by identity, so that it can be a cache's key."""
        return isinstance(other, BestPlay) and self.fingerprint == other.fingerprint

    def __hash__(self) -> int:
        return hash(self.fingerprint)

    @property
    def attempt(self) -> Attempt:
        return self.so_far or self.problem.attempt()

    @property
    def view(self) -> View:
        return self.attempt.deal.view(self.seat)

    @property
    def choices(self) -> tuple[str, ...]:
        return marked(self.view.legal_cards or self.view.legal_bids)

    @property
    def solution(self) -> Answer:
        return marked(self.problem.right_line(self.problem.start).moves)

    def at(self, so_far: Answer) -> Self:
        return replace(self, so_far=self.problem.attempt(parse_action(move, self.rules) for move in so_far))

    def respond(self, answer: Answer) -> tuple[Answer, GradedAnswer | None]:
        attempt = self.problem.attempt([parse_action(answer[0], self.rules)], self.attempt)
        whole, is_over = marked(attempt.moves), self.problem.is_over(attempt.deal)
        return whole, GradedAnswer(whole, self.problem.is_solved(attempt.deal)) if is_over else None

    def grade(self, sent: Sequence[str]) -> GradedAnswer:
        """Takes a finished try."""
        debrief = self.problem.debrief(self.at(tuple(sent)).attempt)
        return GradedTry(tuple(sent), not debrief.slip, debrief=debrief)

    def accepts(self, answer: Answer) -> bool:
        return self.grade(answer).right

    def position_json(self) -> Json:
        return {**problem_fields(self.problem), "motif": self.motif.value, "name": self.name}

    @classmethod
    def from_position(cls, rules: Rules, seat: Seat, position: Json) -> Self:
        return cls(rules, seat, read_problem(rules, position), Motif(position["motif"]), position["name"])


def _questions(
    tasks: tuple[Task, ...], rules: Rules, seat: Seat, random: Random, level: int
) -> Iterator[BestPlay]:
    needs_nil = set(tasks) <= {Task.KEEP_NIL, Task.COVER_NIL, Task.BREAK_NIL}

    def is_hopeless(deal: Deal) -> bool:
        has_no_nil = needs_nil and deal.tricks and not any(map(deal.has_live_nil, Seat))
        return has_no_nil or deal.tricks_left < TRICKS_LEFT[level]

    while True:
        for deal in played_deal(rules, random, is_last=tasks == (Task.WIN_MATCH,)):
            between_steps.get()()
            if is_hopeless(deal):
                break
            for find in finds(deal, tasks) if deal.tricks_left == TRICKS_LEFT[level] else ():
                if find.is_sound:
                    yield BestPlay(rules, seat, seated(find.problem, rules.order_from(seat)), find.motif)


def _has_nils(rules: Rules) -> bool:
    """A Mirror nil needs a hand with no spade, which is too rare to wait for."""
    return rules.in_effect.nil and rules.bidding != "mirror"


def _has_plain_deals(rules: Rules) -> bool:
    return rules.bidding != "suicide"


def _theme(topic: str, applies: Callable[[Rules], bool], *tasks: Task) -> Theme:
    return Theme(LEVELS, partial(_questions, tasks), applies=applies, topic=topic)


THEMES = (
    Theme(LEVELS, partial(_questions, tuple(Task))),
    _theme("tricks", _has_plain_deals, Task.MAKE, Task.SET),
    _theme("bags", lambda rules: _has_plain_deals(rules) and bool(rules.bag_limit), Task.DODGE_PENALTY),
    _theme("own-nil", _has_nils, Task.KEEP_NIL),
    _theme("partners-nil", _has_nils, Task.COVER_NIL),
    _theme("their-nil", _has_nils, Task.BREAK_NIL),
    _theme("match", _has_plain_deals, Task.WIN_MATCH),
)

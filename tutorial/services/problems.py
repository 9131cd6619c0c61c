"""A learner's try at a problem, with the defence's search done before the transaction."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from sqlalchemy.orm import Session

from tutorial.drills.kinds.best_play import BestPlay
from tutorial.lessons.problem_book import ListedProblem
from tutorial.problems.hidden import HiddenEnding
from tutorial.problems.problem import Attempt, Debrief
from tutorial.problems.written import Posed
from tutorial.spades import Action, IllegalActionError, Refusal, Rules, parse_action
from tutorial.store.database import transaction
from tutorial.store.drills.reviews import queue_mistake
from tutorial.store.problems import Tries, save_tries, tries_of
from tutorial.table.searching import searching

# Each request replays its try. This spares the search for the latest steps of as many.
_STEPS_KEPT = 512


class Sitting(NamedTuple):
    """One learner at one problem."""

    listed: ListedProblem
    problem: Posed
    tries: Tries

    @property
    def moves(self) -> tuple[Action, ...]:
        return tuple(map(parse_action, self.tries.moves.split()))

    @property
    def may_have_hints(self) -> bool:
        return not self.listed.test or self.tries.first_try is not None

    def attempt(self) -> Attempt:
        """Raises `TableError` while the prover cannot search."""
        return _attempt(self.problem, self.moves)

    def debrief(self) -> Debrief | None:
        """None until the try is over. Raises `TableError`."""
        return _debrief(self.problem, self.moves) if self.problem.is_over(self.attempt().deal) else None


class Standing(NamedTuple):
    """How a learner stands with some problems: a level's, a lesson's, or a stage's test."""

    problems: Sequence[ListedProblem]
    tries: Mapping[str, Tries]

    def of(self, listed: ListedProblem) -> Tries:
        return self.tries.get(listed.name, Tries())

    def among(self, **wanted: object) -> "Standing":
        """Such as `level=2`."""
        kept = [
            it for it in self.problems if all(getattr(it, name) == value for name, value in wanted.items())
        ]
        return Standing(kept, self.tries)

    @property
    def solved(self) -> int:
        return sum(self.of(each).is_solved for each in self.problems)

    @property
    def solved_at_once(self) -> int:
        """The score of a test, in which only the first try counts."""
        return sum(bool(self.of(each).first_try) for each in self.problems)

    def next_untried(self, after: ListedProblem | None = None) -> ListedProblem | None:
        """None once each has had a try."""
        place = self.problems.index(after) + 1 if after in self.problems else 0
        in_turn = (*self.problems[place:], *self.problems[:place])
        return next((each for each in in_turn if self.of(each).first_try is None), None)


def standing(session: Session, learner: str | None, problems: Sequence[ListedProblem]) -> Standing:
    return Standing(problems, tries_of(session, learner) if problems else {})


def sit_down(session: Session, learner: str | None, listed: ListedProblem, rules: Rules) -> Sitting:
    tries = tries_of(session, learner, listed.name).get(listed.name, Tries())
    return Sitting(listed, listed.under(rules), tries)


def move(session: Session, learner: str, sitting: Sitting, action: Action) -> None:
    """Raises `IllegalActionError` and `TableError`. A failure also goes into the Review queue."""
    listed, problem, tries = sitting
    so_far = sitting.attempt()
    if problem.is_over(so_far.deal):
        raise IllegalActionError(Refusal.WRONG_MOMENT)
    so_far.deal.view().require_legal(action)
    attempt = _attempt(problem, (*so_far.moves, action))
    tries = tries._replace(moves=" ".join(map(str, attempt.moves)))
    is_over = problem.is_over(attempt.deal)
    is_solved = is_over and problem.is_solved(attempt.deal)
    if is_over:
        first_try = is_solved and not tries.hints if tries.first_try is None else tries.first_try
        tries = tries._replace(is_solved=tries.is_solved or is_solved, first_try=first_try)
    with transaction(session):
        if save_tries(session, learner, listed.name, tries) and is_over and not is_solved:
            question = BestPlay(problem.start.rules, problem.seat, problem, listed.motif, listed.name)
            queue_mistake(session, learner, question)


def change(session: Session, learner: str, sitting: Sitting, tries: Tries) -> None:
    with transaction(session):
        save_tries(session, learner, sitting.listed.name, tries)


@lru_cache(maxsize=_STEPS_KEPT)
def _attempt(problem: Posed, moves: tuple[Action, ...]) -> Attempt:
    if not moves or not isinstance(problem, HiddenEnding):
        return problem.attempt(moves)
    so_far = _attempt(problem, moves[:-1])
    with searching():
        return so_far if so_far.refusal else problem.attempt(moves[-1:], so_far)


@lru_cache(maxsize=_STEPS_KEPT)
def _debrief(problem: Posed, moves: tuple[Action, ...]) -> Debrief:
    return problem.debrief(_attempt(problem, moves))

"""The steps of a round of drills, each with its thinking done before its transaction."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from typing import NamedTuple

from sqlalchemy.orm import Session

from tutorial.bots.search import is_ready, warm_up
from tutorial.drills.question import LEVELS, Answer, Kind, Question
from tutorial.drills.rounds import Asked, Mode, daily_orders, fresh_question, streak_level
from tutorial.drills.stock import STOCK, Order
from tutorial.drills.suggestions import Suggestion, suggest
from tutorial.services.insights import leaks_of
from tutorial.services.judging import review_queue
from tutorial.spades import Rules, Seat
from tutorial.store.base import now
from tutorial.store.database import transaction
from tutorial.store.drills import questions, reviews, rounds, skills
from tutorial.store.drills.questions import Posed
from tutorial.store.drills.rounds import Round

# A request that is stuck holds the others up for no longer than this.
_LONGEST_WAIT_FOR_TURN = 2.0
_turn = threading.Lock()


class Stage(NamedTuple):
    """Where a round stands: its latest question, and whether the next one is awaited."""

    round: Round
    posed: Posed | None
    awaits_next: bool = False

    @property
    def is_waiting(self) -> bool:
        return self.awaits_next or not self.posed or (self.posed.question.needs_solver and not _can_search())


class Overview(NamedTuple):
    masteries: dict[Kind, skills.Mastery]
    suggestion: Suggestion
    queue: reviews.Queue


@contextmanager
def in_turn() -> Iterator[None]:
    """A class presses together. Taken one at a time, it leaves a table its share of the GIL and the store."""
    is_held = _turn.acquire(timeout=_LONGEST_WAIT_FOR_TURN)
    try:
        yield
    finally:
        if is_held:
            _turn.release()


def overview(session: Session, learner: str | None, rules: Rules) -> Overview:
    masteries = skills.masteries(session, learner)
    queue = review_queue(session, learner)  # first, since it judges the latest deals
    skill_in = {kind: mastery.skill for kind, mastery in masteries.items()}
    return Overview(masteries, suggest(skill_in, rules, leaks_of(session, learner)), queue)


def begin(
    session: Session, learner: str, rules: Rules, kind: Kind, mode: Mode, level: int | None, topic: str | None
) -> Round:
    with in_turn(), transaction(session):
        round_ = rounds.start_drill(session, learner, rules, kind, mode, level, topic)
    return go_on(session, round_, after=0).round


def begin_daily(session: Session, learner: str, rules: Rules) -> Round:
    with in_turn(), transaction(session):
        round_ = rounds.start_daily(session, learner, rules, now().date())
    return go_on(session, round_, after=0).round


def begin_review(session: Session, learner: str, rules: Rules) -> Round | None:
    if not (length := review_queue(session, learner).round_length):
        return None
    with in_turn(), transaction(session):
        round_ = rounds.start_review(session, learner, rules, length)
    return go_on(session, round_, after=0).round


def begin_shared(session: Session, learner: str, question: Question) -> Stage:
    with in_turn(), transaction(session):
        round_ = rounds.start_shared(session, learner, question.rules, question.fingerprint)
        if round_.awaits_question:
            questions.pose(session, round_, Asked(question), question.fingerprint)
    return reload(session, round_)


def stage_of(session: Session, round_: Round) -> Stage:
    return Stage(round_, questions.find_question(session, round_.id, len(round_.asked)))


def reload(session: Session, round_: Round) -> Stage:
    return stage_of(session, rounds.find_round(session, round_.learner_id, round_.id) or round_)


def go_on(session: Session, round_: Round, after: int | None) -> Stage:
    """Ask the question that follows number `after`, unless that has been done."""
    if after != len(round_.asked) or not round_.awaits_question:
        return stage_of(session, round_)
    if round_.mode is Mode.REVIEW:
        return _ask_due(session, round_)
    if not (asked := _choose(session, round_)):
        return stage_of(session, round_)._replace(awaits_next=True)
    return _pose(session, round_, asked, asked.question.fingerprint)


def submit(session: Session, round_: Round, posed: Posed, answer: Answer) -> Stage | None:
    """None if another request was quicker."""
    whole, verdict = posed.current.respond(answer)
    with in_turn(), transaction(session):
        answered = questions.record_answer(session, round_, posed, whole, verdict)
    return answered and Stage(*answered)


def _can_search() -> bool:
    warm_up()
    return is_ready()


def _pose(session: Session, round_: Round, asked: Asked, fingerprint: str) -> Stage:
    with in_turn(), transaction(session):
        posed = questions.pose(session, round_, asked, fingerprint)
    return Stage(*posed) if posed else reload(session, round_)


def _ask_due(session: Session, round_: Round) -> Stage:
    if due := reviews.next_due(session, round_.learner_id, but=round_.asked):
        fingerprint, question = due
        return _pose(session, round_, Asked(question), fingerprint)
    with in_turn(), transaction(session):
        questions.end_early(session, round_)
    return reload(session, round_)


def _choose(session: Session, round_: Round) -> Asked | None:
    """None if the question is not ready yet."""
    # A round seats its learner where the lessons' diagrams do.
    seat, kind = Seat.SOUTH, round_.kind
    if not kind:
        order, *later = daily_orders(round_.day or now().date(), round_.rules, seat)[len(round_.asked) :]
        return _ordered(round_, order, [each for each in reversed(later) if each.kind.needs_search])
    skill = skills.mastery(session, round_.learner_id, kind).skill
    level = streak_level(round_.right) if round_.mode is Mode.STREAK else round_.level
    if not kind.needs_search:
        return fresh_question(kind, round_.rules, seat, skill, level, round_.asked, Random())
    order = Order(kind, level or skill.level, round_.rules, seat, topic=round_.topic)
    # The rating or a streak may take the learner one level up or down.
    neighbours = [order._replace(level=each) for each in LEVELS if abs(each - order.level) == 1]
    return _ordered(round_, order, [*neighbours, order])


def _ordered(round_: Round, order: Order, ahead: list[Order]) -> Asked | None:
    """The last of `ahead` is made first."""
    if not _can_search():
        return None if order.kind.needs_search else Asked(order.make(), order.level)
    place = f"{round_.id} {len(round_.asked)}"
    question = STOCK.take(order, round_.learner_id, place) if order.kind.needs_search else order.make()
    STOCK.prepare(ahead)
    return Asked(question, order.level) if question else None

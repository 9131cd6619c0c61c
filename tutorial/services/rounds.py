"""The steps of a round of drills, each with its thinking done before its transaction."""

from contextlib import nullcontext
from random import Random
from typing import NamedTuple

from sqlalchemy.orm import Session

from tutorial.bots.search import is_ready, search_slot, warm_up
from tutorial.drills.question import Answer, Kind, Question
from tutorial.drills.rounds import DAILY_SET, Asked, Mode, daily_question, fresh_question, streak_level
from tutorial.drills.suggestions import Suggestion, suggest
from tutorial.services.judging import review_queue
from tutorial.spades import Rules, Seat
from tutorial.store.base import now
from tutorial.store.database import transaction
from tutorial.store.drills import questions, reviews, rounds, skills
from tutorial.store.drills.questions import Posed
from tutorial.store.drills.rounds import Round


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


def overview(session: Session, learner: str | None) -> Overview:
    masteries = skills.masteries(session, learner)
    suggestion = suggest({kind: mastery.skill for kind, mastery in masteries.items()})
    return Overview(masteries, suggestion, review_queue(session, learner))


def begin(session: Session, learner: str, rules: Rules, kind: Kind, mode: Mode, level: int | None) -> Round:
    with transaction(session):
        round_ = rounds.start_drill(session, learner, rules, kind, mode, level)
    return go_on(session, round_, after=0).round


def begin_daily(session: Session, learner: str, rules: Rules) -> Round:
    with transaction(session):
        round_ = rounds.start_daily(session, learner, rules, now().date())
    return go_on(session, round_, after=0).round


def begin_review(session: Session, learner: str, rules: Rules) -> Round | None:
    if not (due := review_queue(session, learner).due):
        return None
    with transaction(session):
        round_ = rounds.start_review(session, learner, rules, due)
    return go_on(session, round_, after=0).round


def begin_shared(session: Session, learner: str, question: Question) -> Stage:
    with transaction(session):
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
    if _needs_search(round_) and not _can_search():
        return stage_of(session, round_)._replace(awaits_next=True)
    chosen = _choose(session, round_)
    with transaction(session):
        if not chosen:
            questions.end_early(session, round_)
        elif posed := questions.pose(session, round_, *chosen):
            return Stage(*posed)
    return reload(session, round_)


def submit(session: Session, round_: Round, posed: Posed, answer: Answer) -> Stage | None:
    """None if another request was quicker."""
    whole, verdict = posed.current.respond(answer)
    with transaction(session):
        answered = questions.record_answer(session, round_, posed, whole, verdict)
    return answered and Stage(*answered)


def _can_search() -> bool:
    warm_up()
    return is_ready()


def _needs_search(round_: Round) -> bool:
    kind = DAILY_SET[len(round_.asked)][0] if round_.day else round_.kind
    return bool(kind and kind.needs_search)


def _choose(session: Session, round_: Round) -> tuple[Asked, str] | None:
    # A round seats its learner where the lessons' diagrams do.
    learner, seat = round_.learner_id, Seat.SOUTH
    if round_.kind:
        skill = skills.mastery(session, learner, round_.kind).skill
        level = streak_level(round_.right) if round_.mode is Mode.STREAK else round_.level
        asked = fresh_question(round_.kind, round_.rules, seat, skill, level, round_.asked, Random())
    elif round_.day:
        # Those who queue for the same question then find it made.
        with search_slot() if _needs_search(round_) else nullcontext():
            asked = daily_question(round_.day, round_.rules, seat, len(round_.asked))
    else:
        due = reviews.next_due(session, learner, but=round_.asked)
        return due and (Asked(due[1]), due[0])
    return asked, asked.question.fingerprint

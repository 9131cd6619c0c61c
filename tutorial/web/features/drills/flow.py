"""The two steps of a round, each with its thinking done before its transaction."""

from contextlib import nullcontext
from random import Random

from tutorial.bots.search import is_ready, search_slot, warm_up
from tutorial.drills.question import Answer
from tutorial.drills.rounds import DAILY_SET, Asked, Mode, daily_question, fresh_question, streak_level
from tutorial.spades import Seat
from tutorial.store.drills import questions, reviews, skills
from tutorial.store.drills.questions import Posed
from tutorial.store.drills.rounds import Round
from tutorial.web.core.db import db, writing


def is_waiting(round_: Round) -> bool:
    """Whether the round's next question needs a search kernel that is still loading."""
    return round_.awaits_question and _needs_search(round_) and not kernel_is_ready()


def kernel_is_ready() -> bool:
    warm_up()
    return is_ready()


def ask_next(round_: Round) -> tuple[Round, Posed] | None:
    """None if no question was added: the kernel is loading, none is left, or another request was quicker."""
    if not round_.awaits_question or is_waiting(round_):
        return None
    chosen = _choose(round_)
    with writing() as store:
        if chosen:
            return questions.pose(store, round_, *chosen)
        questions.end_early(store, round_)
    return None


def submit(round_: Round, posed: Posed, answer: Answer) -> tuple[Round, Posed] | None:
    """None if another request was quicker."""
    whole, verdict = posed.current.respond(answer)
    with writing() as store:
        return questions.record_answer(store, round_, posed, whole, verdict)


def _needs_search(round_: Round) -> bool:
    kind = DAILY_SET[len(round_.asked)][0] if round_.day else round_.kind
    return bool(kind and kind.needs_search)


def _choose(round_: Round) -> tuple[Asked, str] | None:
    learner = round_.learner_id
    if round_.kind:
        skill = skills.mastery(db(), learner, round_.kind).skill
        level = streak_level(round_.right) if round_.mode is Mode.STREAK else round_.level
        asked = fresh_question(round_.kind, round_.rules, Seat.SOUTH, skill, level, round_.asked, Random())
    elif round_.day:
        # Those who queue for the same question then find it made.
        with search_slot() if _needs_search(round_) else nullcontext():
            asked = daily_question(round_.day, round_.rules, Seat.SOUTH, len(round_.asked))
    else:
        due = reviews.next_due(db(), learner, but=round_.asked)
        return due and (Asked(due[1]), due[0])
    return asked, asked.question.fingerprint

"""A learner's way through the course, and their latest go at a lesson's questions."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy.orm import Session

from tutorial.drills.question import GradedAnswer, UnreadableAnswerError
from tutorial.lessons.course import CourseProgress
from tutorial.lessons.document import Document, Exercise
from tutorial.lessons.outline import PLACEMENT, Outline
from tutorial.lessons.questions import question_about
from tutorial.spades import Rules
from tutorial.store.course import LessonAnswer, answers_in, progress_of, record_answer
from tutorial.store.database import transaction


def course_progress(session: Session, learner: str | None, outline: Outline) -> CourseProgress:
    rows = progress_of(session, learner) if learner else []
    best = {row.lesson: row.best for row in rows if row.best is not None}
    return CourseProgress(outline, [row.lesson for row in rows], best, rows[0].track if rows else None)


@dataclass(frozen=True)
class Quiz:
    lesson: Document
    answers: Mapping[str, LessonAnswer]

    @property
    def right(self) -> int:
        return len(self.rightly_answered)

    @property
    def rightly_answered(self) -> list[str]:
        return [name for name, answer in self.answers.items() if answer.is_right]

    @property
    def upcoming(self) -> Exercise | None:
        return next((each for name, each in self.lesson.exercises.items() if name not in self.answers), None)

    def graded(self, name: str) -> tuple[Exercise, Rules, GradedAnswer] | None:
        """A stored answer and the rules that it was given under, unless the question has been rewritten."""
        if stored := self.answers.get(name):
            exercise, rules = self.lesson.exercises[name], Rules.from_json(stored.rules)
            with suppress(UnreadableAnswerError):
                return exercise, rules, question_about(exercise.position.under(rules)).grade(stored.answer)
        return None


def latest_quiz(session: Session, learner: str | None, lesson: Document) -> Quiz:
    stored = answers_in(session, learner, lesson.slug) if learner else {}
    return Quiz(lesson, {name: stored[name] for name in lesson.exercises if name in stored})


def track_after_answer(progress: CourseProgress, quiz: Quiz, name: str, right: bool) -> str:
    """Where the learner goes on. The last answer of the placement quiz moves them to the stage it advises."""
    if quiz.lesson.slug != PLACEMENT or quiz.lesson.exercises.keys() - quiz.answers.keys() != {name}:
        return progress.track
    return progress.outline.placed([*quiz.rightly_answered, *([name] if right else [])])


def save_answer(
    session: Session,
    learner: str,
    lesson: Document,
    track: str,
    name: str,
    rules: Rules,
    graded: GradedAnswer,
) -> bool:
    """False if the question has an answer already, which stands."""
    given = LessonAnswer(learner_id=learner, lesson=lesson.slug, question=name, rules=rules.to_json())
    given.answer, given.is_right = list(graded.answer), graded.right
    with transaction(session):
        return record_answer(session, given, lesson.exercises, track)

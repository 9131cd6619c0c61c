"""What the visitor has done in the course, read from the store."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from tutorial.drills.question import UnreadableAnswerError
from tutorial.lessons.course import CourseProgress
from tutorial.lessons.document import Document
from tutorial.spades import Rules
from tutorial.store.course import LessonAnswer, answers_in, progress_of
from tutorial.web.core.db import db
from tutorial.web.core.visitor import current_rules, learner_id
from tutorial.web.ui.reading.attempts import Attempt
from tutorial.web.ui.reading.reader import library


def current_standing() -> CourseProgress:
    learner = learner_id()
    rows = progress_of(db(), learner) if learner else []
    best = {row.lesson: row.best for row in rows if row.best is not None}
    return CourseProgress(library().outline, [row.lesson for row in rows], best)


@dataclass(frozen=True)
class Quiz:
    """The visitor's latest go at a lesson's questions."""

    lesson: Document
    answers: Mapping[str, LessonAnswer]

    @classmethod
    def of(cls, lesson: Document) -> "Quiz":
        learner = learner_id()
        stored = answers_in(db(), learner, lesson.slug) if learner else {}
        return cls(lesson, {name: stored[name] for name in lesson.exercises if name in stored})

    @property
    def right(self) -> int:
        return sum(answer.is_right for answer in self.answers.values())

    @property
    def upcoming(self) -> Attempt | None:
        waiting = (exercise for name, exercise in self.lesson.exercises.items() if name not in self.answers)
        return next((Attempt(exercise, current_rules()) for exercise in waiting), None)

    def graded(self, name: str) -> Attempt | None:
        """A stored answer with its verdict, unless the question has since been rewritten."""
        if stored := self.answers.get(name):
            attempt = Attempt(self.lesson.exercises[name], Rules.from_json(stored.rules))
            with suppress(UnreadableAnswerError):
                return replace(attempt, verdict=attempt.question.grade(stored.answer))
        return None

"""An exercise as a page shows it: unanswered, asked again, or graded."""

from dataclasses import dataclass, replace
from functools import cached_property

from werkzeug.datastructures import MultiDict

from tutorial.drills.question import GradedAnswer, Question, UnreadableAnswerError
from tutorial.lessons.diagrams import AdviceDiagram, Diagram
from tutorial.lessons.document import Exercise
from tutorial.lessons.questions import Pick, question_about
from tutorial.spades import Rules
from tutorial.web.ui.answers import UnreadableError, choose_again, read_answer


@dataclass(frozen=True)
class Attempt:
    exercise: Exercise
    rules: Rules
    verdict: GradedAnswer | None = None
    error: str | None = None
    typed: MultiDict[str, str] | None = None

    @property
    def name(self) -> str:
        return self.exercise.position.name

    @cached_property
    def diagram(self) -> Diagram:
        return self.exercise.position.under(self.rules)

    @cached_property
    def question(self) -> Question | Pick:
        return question_about(self.diagram)

    @property
    def is_pick(self) -> bool:
        return isinstance(self.question, Pick)

    def answered(self, fields: MultiDict[str, str]) -> "Attempt":
        question = self.question
        try:
            sent = fields.getlist("answer") if isinstance(question, Pick) else read_answer(question, fields)
            return replace(self, verdict=question.grade(sent))
        except UnreadableError as error:
            return replace(self, error=error.message, typed=fields)
        except UnreadableAnswerError:
            view = self.diagram.view if isinstance(self.diagram, AdviceDiagram) else None
            return replace(self, error=choose_again(view, fields.getlist("answer")[:1]))

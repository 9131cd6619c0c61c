"""The one next step in the course, which the home page and the course page both offer."""

from typing import NamedTuple

from tutorial.lessons.course import CourseProgress
from tutorial.lessons.problem_book import ListedProblem
from tutorial.services import problems
from tutorial.services.course import course_progress
from tutorial.web.core.db import db
from tutorial.web.core.visitor import learner_id
from tutorial.web.ui.reading.reader import library


class NextStep(NamedTuple):
    standing: CourseProgress
    at_table: ListedProblem | None = None  # of a test whose questions have just been answered


def next_step() -> NextStep:
    standing = course_progress(db(), learner_id(), library().outline)
    latest = next(iter(standing.visited), "")
    stage = standing.outline.stage_ended_by(latest)
    if stage and latest in standing.best and (untried := table_test_of(stage).next_untried()):
        return NextStep(standing, untried)
    return NextStep(standing.onward())


def table_test_of(stage: str) -> problems.Standing:
    """The problems that end the stage's test, which are played at the table."""
    return problems.standing(db(), learner_id(), library().problems.test_of(stage))

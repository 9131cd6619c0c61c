from flask import Blueprint, render_template

from tutorial.coach.insights import Habit
from tutorial.lessons.course import CourseProgress
from tutorial.services.insights import leaks_of
from tutorial.web.core.db import db
from tutorial.web.core.visitor import learner_id
from tutorial.web.ui.next_step import next_step
from tutorial.web.ui.reading.reader import Reader, library
from tutorial.web.wording import leak_lesson

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
def index() -> str:
    reader = Reader(explain_terms=False)
    cover = library().positions["cover"].under(reader.rules)
    step = next_step()
    habit = None if step.at_table else _leak_to_mend(step.standing)
    return render_template("home/index.html", reader=reader, cover=cover, habit=habit, **step._asdict())


def _leak_to_mend(standing: CourseProgress) -> Habit | None:
    """The lesson for a leak comes before the rest of the course, and its drill after."""
    leaks = leaks_of(db(), learner_id())
    untaught = [each for each in leaks if leak_lesson(each.leak) not in standing.best]
    return next(iter(untaught if untaught or standing.next_lesson else leaks), None)

from typing import Any

from flask import Blueprint, abort, render_template, request, url_for
from werkzeug import Response

from tutorial.lessons.course import CourseProgress
from tutorial.lessons.document import Document
from tutorial.lessons.outline import PLACEMENT
from tutorial.services import problems
from tutorial.services.course import course_progress, latest_quiz, save_answer, track_after_answer
from tutorial.spades import BadOptionError
from tutorial.spades.notation import read_rules
from tutorial.store.course import clear_answers
from tutorial.web.core.db import db, writing
from tutorial.web.core.replies import is_htmx, page_or_fragment, see_other
from tutorial.web.core.visitor import ensure_learner, learner_id
from tutorial.web.ui.next_step import next_step, table_test_of
from tutorial.web.ui.reading.attempts import Attempt
from tutorial.web.ui.reading.reader import Reader, library

blueprint = Blueprint("course", __name__, url_prefix="/course")


@blueprint.get("/")
def index() -> str:
    reader = Reader(explain_terms=False)
    tests = {stage: table_test_of(stage) for stage in reader.outline.stages}
    return render_template("course/index.html", reader=reader, tests=tests, **next_step()._asdict())


@blueprint.get("/<slug>/")
def lesson(slug: str) -> Response:
    return _show(slug, request.args.get("answered", ""), repeated="repeated" in request.args)


@blueprint.post("/<slug>/")
def answer(slug: str) -> Response:
    exercises, name = _lesson(slug).exercises, request.form.get("question", "")
    try:
        # The rules that the question was asked under, which another tab may have changed since.
        attempt = Attempt(exercises[name], read_rules(request.form.get("asked_under", "")))
    except (KeyError, BadOptionError):
        abort(400)
    attempt = attempt.answered(request.form)
    if not attempt.verdict:
        return _show(slug, asked_again=attempt)
    quiz = latest_quiz(db(), learner_id(), _lesson(slug))
    track = track_after_answer(_progress_at(slug), quiz, name, attempt.verdict.right)
    repeated = not save_answer(
        db(), ensure_learner(), _lesson(slug), track, name, attempt.rules, attempt.verdict
    )
    if is_htmx():
        return _show(slug, name, repeated=repeated)
    return see_other(_quiz_url(slug, answered=name, repeated=repeated or None))


@blueprint.post("/<slug>/again")
def again(slug: str) -> Response:
    _lesson(slug)
    learner = ensure_learner()
    with writing() as session:
        clear_answers(session, learner, slug)
    return _show(slug) if is_htmx() else see_other(_quiz_url(slug))


def _lesson(slug: str) -> Document:
    return Reader().book.lessons.get(slug) or abort(404)


def _progress_at(slug: str) -> CourseProgress:
    return course_progress(db(), learner_id(), library().outline).at(slug, request.args.get("track"))


def _quiz_url(slug: str, **query: Any) -> str:
    return url_for(".lesson", slug=slug, track=request.args.get("track"), _anchor="quiz", **query)


def _show(
    slug: str, answered: str = "", repeated: bool = False, asked_again: Attempt | None = None
) -> Response:
    reader, quiz = Reader(), latest_quiz(db(), learner_id(), _lesson(slug))
    lesson, graded = reader.open(quiz.lesson), quiz.graded(answered)
    shown = Attempt(*graded) if graded else quiz.upcoming and Attempt(quiz.upcoming, reader.rules)
    return page_or_fragment(
        "course/lesson.html",
        "course/_quiz.html",
        status=422 if asked_again else 200,
        no_store=True,
        reader=reader,
        lesson=lesson,
        quiz=quiz,
        attempt=asked_again or shown,
        repeated=repeated,
        standing=_progress_at(slug),
        problems=problems.standing(
            db(), learner_id(), [it for it in library().problems.listed if it.motif == slug]
        ),
        test=table_test_of(stage) if (stage := reader.outline.stage_ended_by(slug)) else None,
        is_placement=slug == PLACEMENT,
    )

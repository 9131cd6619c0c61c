from flask import Blueprint, abort, render_template, request, url_for
from werkzeug import Response

from tutorial.lessons.document import Document
from tutorial.spades import BadOptionError
from tutorial.spades.notation import read_rules
from tutorial.store.course import LessonAnswer, clear_answers, record_answer
from tutorial.web.core.db import writing
from tutorial.web.core.replies import is_htmx, page_or_fragment, see_other
from tutorial.web.core.visitor import ensure_learner
from tutorial.web.ui.reading.attempts import Attempt
from tutorial.web.ui.reading.progress import Quiz, current_standing
from tutorial.web.ui.reading.reader import Reader

blueprint = Blueprint("course", __name__, url_prefix="/course")


@blueprint.get("/")
def index() -> str:
    return render_template(
        "course/index.html", reader=Reader(explain_terms=False), standing=current_standing()
    )


@blueprint.get("/<slug>/")
def lesson(slug: str) -> Response:
    return _show(slug, request.args.get("answered", ""), repeated="repeated" in request.args)


@blueprint.post("/<slug>/")
def answer(slug: str) -> Response:
    exercises = _lesson(slug).exercises
    name = request.form.get("question", "")
    try:
        # The rules that the question was asked under, which another tab may have changed since.
        attempt = Attempt(exercises[name], read_rules(request.form.get("asked_under", "")))
    except (KeyError, BadOptionError):
        abort(400)
    attempt = attempt.answered(request.form)
    if not attempt.verdict:
        return _show(slug, asked_again=attempt)
    given = LessonAnswer(
        learner_id=ensure_learner(),
        lesson=slug,
        question=name,
        rules=attempt.rules.to_json(),
        answer=list(attempt.verdict.answer),
        is_right=attempt.verdict.right,
    )
    with writing() as session:
        repeated = not record_answer(session, given, exercises)
    if is_htmx():
        return _show(slug, name, repeated=repeated)
    return see_other(url_for(".lesson", slug=slug, answered=name, repeated=repeated or None, _anchor="quiz"))


@blueprint.post("/<slug>/again")
def again(slug: str) -> Response:
    _lesson(slug)
    learner = ensure_learner()
    with writing() as session:
        clear_answers(session, learner, slug)
    return _show(slug) if is_htmx() else see_other(url_for(".lesson", slug=slug, _anchor="quiz"))


def _lesson(slug: str) -> Document:
    return Reader().book.lessons.get(slug) or abort(404)


def _show(
    slug: str, answered: str = "", repeated: bool = False, asked_again: Attempt | None = None
) -> Response:
    quiz = Quiz.of(_lesson(slug))
    return page_or_fragment(
        "course/lesson.html",
        "course/_quiz.html",
        status=422 if asked_again else 200,
        no_store=True,
        reader=Reader(),
        lesson=quiz.lesson,
        quiz=quiz,
        attempt=asked_again or quiz.graded(answered) or quiz.upcoming,
        repeated=repeated,
        standing=current_standing().at(slug),
    )

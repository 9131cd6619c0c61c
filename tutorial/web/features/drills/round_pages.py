"""A round: its question, the feedback on an answer, and its result."""

from flask import abort, flash, request, url_for
from flask_babel import gettext as _
from werkzeug import Response

from tutorial.drills.suggestions import suggest
from tutorial.store.drills import reviews, skills
from tutorial.store.drills.questions import Posed, find_question
from tutorial.store.drills.rounds import Round, find_round
from tutorial.web.core.db import db
from tutorial.web.core.replies import is_htmx, page_or_fragment, see_other
from tutorial.web.core.visitor import learner_id
from tutorial.web.features.drills import flow
from tutorial.web.features.drills.routes import blueprint
from tutorial.web.features.drills.share_links import share_url
from tutorial.web.ui.answers import UnreadableError, read_answer


@blueprint.get("/round/<round_id>/")
def round_page(round_id: str) -> Response:
    round_ = _own_round(round_id)
    if round_.is_over and not round_.asked:
        return see_other(url_for(".review"))
    return _stage(round_, _latest(round_), waiting="wait" in request.args and flow.is_waiting(round_))


@blueprint.get("/round/<round_id>/<int(max=99999):number>/")
def round_question(round_id: str, number: int) -> Response:
    """Look back at a question."""
    round_ = _own_round(round_id)
    posed = find_question(db(), round_.id, number) or abort(404)
    return _stage(round_, posed) if posed.is_answered else _to_round(round_)


@blueprint.post("/round/<round_id>/")
def round_step(round_id: str) -> Response:
    """The form's `at` says where the round stood when it was drawn, so a stale form changes nothing."""
    round_ = _own_round(round_id)
    if "go" in request.form:
        return _go_on(round_)
    posed = _latest(round_)
    if not posed or posed.is_answered or request.form.get("at") != _place(posed):
        return already_answered(round_)
    return answer_with_form(round_, posed)


@blueprint.get("/round/<round_id>/result/")
def round_result(round_id: str) -> Response:
    round_ = _own_round(round_id)
    if not round_.is_over or not round_.asked:
        return _to_round(round_)
    masteries = skills.masteries(db(), learner_id())
    return page_or_fragment(
        "drills/result.html",
        "drills/result_fragment.html",
        no_store=True,
        round=round_,
        mastery=round_.kind and masteries[round_.kind],
        advice=suggest({kind: mastery.skill for kind, mastery in masteries.items()}),
        queue=reviews.queue(db(), learner_id()),
    )


def answer_with_form(round_: Round, posed: Posed) -> Response:
    if _is_unsolvable(posed):
        return _after_post(round_, posed)
    try:
        answer = read_answer(posed.current, request.form)
    except UnreadableError as error:
        return _stage(round_, posed, status=422, error=error.message, typed=request.form)
    if answered := flow.submit(round_, posed, answer):
        return _after_post(*answered)
    return already_answered(_own_round(round_.id))


def already_answered(round_: Round) -> Response:
    notice = _("That question was answered already, and only the first answer counts.")
    if is_htmx():
        return _stage(round_, _latest(round_), notice=notice)
    flash(notice)
    return _to_round(round_)


def _go_on(round_: Round) -> Response:
    if request.form["go"] == str(len(round_.asked)) and (asked := flow.ask_next(round_)):
        return _after_post(*asked)
    round_ = _own_round(round_.id)
    if round_.is_over:
        return see_other(url_for(".round_result", round_id=round_.id))
    if flow.is_waiting(round_):
        waiting_page = url_for(".round_page", round_id=round_.id, wait=1)
        return _stage(round_, _latest(round_), waiting=True) if is_htmx() else see_other(waiting_page)
    return _after_post(round_, _latest(round_))


def _own_round(round_id: str) -> Round:
    return find_round(db(), learner_id(), round_id) or abort(404)


def _latest(round_: Round) -> Posed | None:
    return find_question(db(), round_.id, len(round_.asked))


def _is_unsolvable(posed: Posed) -> bool:
    return posed.question.needs_solver and not flow.kernel_is_ready()


def _place(posed: Posed) -> str:
    return f"{posed.number}.{len(posed.answer)}"


def _to_round(round_: Round) -> Response:
    return see_other(url_for(".round_page", round_id=round_.id))


def _after_post(round_: Round, posed: Posed | None) -> Response:
    return _stage(round_, posed) if is_htmx() else _to_round(round_)


def _stage(
    round_: Round, posed: Posed | None, *, status: int = 200, waiting: bool = False, **more: object
) -> Response:
    is_answered = posed and posed.is_answered
    return page_or_fragment(
        "drills/round.html",
        "drills/stage.html",
        status=status,
        no_store=True,
        round=round_,
        posed=posed,
        question=posed and posed.current,
        waiting=waiting or not posed or _is_unsolvable(posed),
        place=posed and _place(posed),
        verdict=posed.question.grade(posed.answer) if posed and is_answered else None,
        share=share_url(posed) if posed and is_answered else None,
        **more,
    )

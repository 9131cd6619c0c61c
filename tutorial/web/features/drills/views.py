"""The list of drills, a round from its start to its result, and a question that someone has sent."""

from flask import Blueprint, abort, flash, render_template, request, url_for
from flask_babel import gettext as _
from werkzeug import Response

from tutorial.drills.catalog import topics_of
from tutorial.drills.question import LEVELS, Kind
from tutorial.services import rounds
from tutorial.services.judging import review_queue
from tutorial.services.rounds import Stage
from tutorial.store.base import now
from tutorial.store.drills import skills
from tutorial.store.drills.questions import Posed, find_question
from tutorial.store.drills.rounds import Round, find_daily, find_round, unfinished_round
from tutorial.web.core.db import db
from tutorial.web.core.errors import refuse
from tutorial.web.core.limits import rate_limit
from tutorial.web.core.replies import is_htmx, page_or_fragment, see_other
from tutorial.web.core.visitor import current_rules, ensure_learner, learner_id
from tutorial.web.features.drills.forms import StartRoundForm
from tutorial.web.features.drills.presenters import (
    question_link,
    read_question_link,
    result_text,
    stage_context,
)
from tutorial.web.ui.answers import UnreadableError, read_answer

blueprint = Blueprint("drills", __name__, url_prefix="/drills")


@blueprint.get("/")
def index() -> str:
    daily = find_daily(db(), learner_id(), now().date())
    return render_template(
        "drills/index.html", daily=daily, **rounds.overview(db(), learner_id(), current_rules())._asdict()
    )


@blueprint.get("/<kind>/")
def start(kind: str) -> str:
    drill = _kind(kind)
    if not drill.exists_under(current_rules()):
        return render_template("drills/absent.html", kind=drill)
    mastery = skills.mastery(db(), learner_id(), drill)
    last = unfinished_round(db(), learner_id(), drill)
    topics = topics_of(drill, current_rules())
    return render_template(
        "drills/start.html", kind=drill, levels=LEVELS, topics=topics, mastery=mastery, unfinished=last
    )


@blueprint.post("/<kind>/")
@rate_limit("new_round")
def begin(kind: str) -> Response:
    drill, form = _kind(kind), StartRoundForm(request.form)
    if not drill.exists_under(current_rules()):
        return see_other(url_for(".start", kind=drill))
    if not form.validate():
        refuse(400, _("This drill has no such level. Choose one from its page."))
    rules, topic = current_rules(), request.form.get("topic")
    if topic and topic not in topics_of(drill, rules):
        refuse(400, _("Under your rules this drill has no such theme. Choose one from its page."))
    return _enter(
        rounds.begin(db(), _learner(), rules, drill, form.mode.data, form.fixed_level, topic or None)
    )


@blueprint.get("/daily/")
def daily() -> str:
    today = now().date()
    round_ = find_daily(db(), learner_id(), today)
    return render_template("drills/daily.html", day=today, round=round_)


@blueprint.post("/daily/")
@rate_limit("new_round")
def begin_daily() -> Response:
    return _enter(rounds.begin_daily(db(), _learner(), current_rules()))


@blueprint.get("/review/")
def review() -> str:
    return render_template("drills/review.html", queue=review_queue(db(), learner_id()), now=now())


@blueprint.post("/review/")
@rate_limit("new_round")
def begin_review() -> Response:
    round_ = rounds.begin_review(db(), _learner(), current_rules())
    return _enter(round_) if round_ else see_other(url_for(".review"))


@blueprint.get("/round/<round_id>/")
def round_page(round_id: str) -> Response:
    round_ = _own_round(round_id)
    if round_.is_over and not round_.asked:
        return see_other(url_for(".review"))
    awaits_next = "wait" in request.args and round_.awaits_question
    return _show(rounds.stage_of(db(), round_)._replace(awaits_next=awaits_next))


@blueprint.get("/round/<round_id>/<int(max=99999):number>/")
def round_question(round_id: str, number: int) -> Response:
    """Look back at a question."""
    round_ = _own_round(round_id)
    posed = find_question(db(), round_.id, number) or abort(404)
    return _show(Stage(round_, posed)) if posed.is_answered else _to_round(round_)


@blueprint.post("/round/<round_id>/")
def round_step(round_id: str) -> Response:
    """`go` and `at` say where the round stood when the form was drawn, so a stale one changes nothing."""
    round_ = _own_round(round_id)
    if "go" not in request.form:
        return _answer(rounds.stage_of(db(), round_), request.form.get("at"))
    stage = rounds.go_on(db(), round_, request.form.get("go", type=int))
    return _enter(stage.round) if stage.round.is_over else _after_post(stage)


@blueprint.get("/round/<round_id>/result/")
def round_result(round_id: str) -> Response:
    round_ = _own_round(round_id)
    if not round_.is_over or not round_.asked:
        return _to_round(round_)
    context = {
        "round": round_,
        "to_send": result_text(round_),
        **rounds.overview(db(), learner_id(), current_rules())._asdict(),
    }
    return page_or_fragment("drills/result.html", "drills/result_fragment.html", no_store=True, **context)


@blueprint.get("/q/<token>/")
def shared(token: str) -> str:
    posed = _shared_question(token)
    own = find_round(db(), learner_id(), posed.round_id)
    return render_template("drills/shared.html", posed=posed, own_round=own, link=question_link(posed))


@blueprint.post("/q/<token>/")
@rate_limit("new_round")
def answer_shared(token: str) -> Response:
    question = _shared_question(token).question
    return _answer(rounds.begin_shared(db(), _learner(), question), place="1.0")


def _learner() -> str:
    with rounds.in_turn():
        return ensure_learner()


def _kind(slug: str) -> Kind:
    return Kind(slug) if slug in list(Kind) else abort(404)


def _own_round(round_id: str) -> Round:
    return find_round(db(), learner_id(), round_id) or abort(404)


def _shared_question(token: str) -> Posed:
    link = read_question_link(token)
    posed = link and find_question(db(), *link)
    gone = _("This question is gone. The link may be cut short, or its sender may have deleted their data.")
    return posed or refuse(404, gone, way_on=(url_for(".index"), _("All drills")))


def _answer(stage: Stage, place: str | None) -> Response:
    posed = stage.posed
    if posed and not posed.is_answered and place == posed.place:
        if stage.is_waiting:
            return _after_post(stage)
        try:
            answer = read_answer(posed.current, request.form)
        except UnreadableError as error:
            return _show(stage, 422, error=error.message, typed=request.form)
        if answered := rounds.submit(db(), stage.round, posed, answer):
            return _after_post(answered)
    notice = _("That question was answered already, and only the first answer counts.")
    if is_htmx():
        return _show(rounds.reload(db(), stage.round), notice=notice)
    flash(notice)
    return _to_round(stage.round)


def _enter(round_: Round) -> Response:
    return see_other(url_for(".round_result" if round_.is_over else ".round_page", round_id=round_.id))


def _to_round(round_: Round, wait: bool = False) -> Response:
    return see_other(url_for(".round_page", round_id=round_.id, wait=1 if wait else None))


def _after_post(stage: Stage) -> Response:
    return _show(stage) if is_htmx() else _to_round(stage.round, stage.awaits_next)


@rounds.in_turn()
def _show(stage: Stage, status: int = 200, **more: object) -> Response:
    context = stage_context(stage) | more
    return page_or_fragment("drills/round.html", "drills/stage.html", status=status, no_store=True, **context)

"""The list of drills, and the pages from which a round starts."""

from flask import render_template, request, url_for
from flask_babel import gettext as _
from werkzeug import Response

from tutorial.drills.question import LEVELS
from tutorial.drills.rounds import DAILY_SET, Mode
from tutorial.drills.suggestions import suggest
from tutorial.store.base import now
from tutorial.store.drills import reviews, rounds, skills
from tutorial.web.core.db import db, writing
from tutorial.web.core.errors import refuse
from tutorial.web.core.limits import rate_limit
from tutorial.web.core.replies import see_other
from tutorial.web.core.visitor import current_rules, ensure_learner, learner_id
from tutorial.web.features.drills import flow
from tutorial.web.features.drills.routes import blueprint, kind_or_404

_LEVEL_CHOICES = {skills.AUTO: None, **{str(level): level for level in LEVELS}}
_MODE_CHOICES = {mode.value: mode for mode in Mode if mode.is_rated}


@blueprint.get("/")
def index() -> str:
    masteries = skills.masteries(db(), learner_id())
    return render_template(
        "drills/index.html",
        masteries=masteries,
        advice=suggest({kind: mastery.skill for kind, mastery in masteries.items()}),
        queue=reviews.queue(db(), learner_id()),
        daily=rounds.find_daily(db(), learner_id(), current_rules(), now().date()),
    )


@blueprint.get("/<kind>/")
def start(kind: str) -> str:
    drill = kind_or_404(kind)
    return render_template(
        "drills/start.html",
        kind=drill,
        levels=LEVELS,
        mastery=skills.mastery(db(), learner_id(), drill),
        unfinished=rounds.unfinished_round(db(), learner_id(), drill, current_rules()),
    )


@blueprint.post("/<kind>/")
@rate_limit("new_round")
def begin(kind: str) -> Response:
    drill = kind_or_404(kind)
    mode = _MODE_CHOICES.get(request.form.get("mode", Mode.PRACTICE))
    level = request.form.get("level", skills.AUTO)
    if not mode or level not in _LEVEL_CHOICES:
        refuse(400, _("This drill has no such level. Choose one from its page."))
    learner = ensure_learner()
    with writing() as store:
        round_ = rounds.start_drill(store, learner, current_rules(), drill, mode, _LEVEL_CHOICES[level])
    return _enter(round_)


@blueprint.get("/daily/")
def daily() -> str:
    today = now().date()
    round_ = rounds.find_daily(db(), learner_id(), current_rules(), today)
    return render_template("drills/daily.html", day=today, round=round_, length=len(DAILY_SET))


@blueprint.post("/daily/")
@rate_limit("new_round")
def begin_daily() -> Response:
    learner = ensure_learner()
    with writing() as store:
        round_ = rounds.start_daily(store, learner, current_rules(), now().date())
    return _enter(round_)


@blueprint.get("/review/")
def review() -> str:
    queue = reviews.queue(db(), learner_id())
    wait = queue.next_due_at and queue.next_due_at - now()
    return render_template("drills/review.html", queue=queue, wait=wait)


@blueprint.post("/review/")
@rate_limit("new_round")
def begin_review() -> Response:
    learner = ensure_learner()
    if not (due := reviews.queue(db(), learner).due):
        return see_other(url_for(".review"))
    with writing() as store:
        round_ = rounds.start_review(store, learner, current_rules(), due)
    return _enter(round_)


def _enter(round_: rounds.Round) -> Response:
    if not round_.asked:
        flow.ask_next(round_)
    return see_other(url_for(".round_result" if round_.is_over else ".round_page", round_id=round_.id))
